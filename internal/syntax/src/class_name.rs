//! The name of a Java class.

/// A class file stores a name's length in 16 bits.
const MAX_ENCODED_LEN: usize = 65_535;

/// A class's name, as `class` can spell it.
#[derive(Clone)]
pub struct ClassName {
    /// As `Class.getName()` gives it: `a.b.Outer$Inner`.
    binary: String,
}

/// Checks the pattern of a class's `static final` fields.
pub fn constants_pattern(pattern: &str) -> Result<String, String> {
    if pattern.matches('*').count() != 1 {
        return Err("a pattern of constants has exactly one `*`, as in `AXIS_*`".to_owned());
    }
    Ok(pattern.to_owned())
}

impl ClassName {
    /// Takes a binary name on trust.
    pub fn unchecked(name: String) -> Self {
        Self { binary: name }
    }

    /// Reads the spelling of `Class.getName()` or of JNI.
    pub fn parse(text: &str) -> Result<Self, String> {
        if encoded_len(text) > MAX_ENCODED_LEN {
            return Err(
                "this name is longer than the 65,535 bytes that a class file allows".to_owned()
            );
        }

        let separator = if text.contains('/') { '/' } else { '.' };
        let segments: Vec<&str> = text.split(separator).collect();
        if text.ends_with('$') || !segments.iter().all(|segment| is_identifier(segment)) {
            return Err(format!(
                "{text:?} is not a class name; write it as `Class.getName()` does, \
                 \"a.b.Outer$Inner\", or as JNI does, \"a/b/Outer$Inner\""
            ));
        }

        let before_last = &segments[..segments.len() - 1];
        match before_last.iter().position(|segment| segment.starts_with(char::is_uppercase)) {
            Some(outer) if !text.contains(['$', '/']) => Err(ambiguity(&segments, outer)),
            _ => Ok(Self { binary: segments.join(".") }),
        }
    }

    /// `a.b.Outer$Inner`
    pub fn binary(&self) -> &str {
        &self.binary
    }

    /// `a.b.Outer.Inner`
    pub fn canonical(&self) -> String {
        self.binary.replace('$', ".")
    }
}

fn ambiguity(segments: &[&str], outer: usize) -> String {
    let nested = format!("{}${}", segments[..=outer].join("."), segments[outer + 1..].join("$"));
    format!(
        "`{}` could be a class or a package; write \"{nested}\" if the enum is nested in that \
         class, or \"{}\" if it is a package",
        segments[outer],
        segments.join("/"),
    )
}

/// Beyond ASCII this errs on the side of accepting: the JVM takes more than javac does.
fn is_identifier(segment: &str) -> bool {
    segment.starts_with(|first: char| !first.is_ascii_digit())
        && segment.chars().all(is_identifier_part)
}

fn is_identifier_part(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric() || character == '_' || character == '$'
    } else {
        !character.is_whitespace() && !character.is_control()
    }
}

/// In modified UTF-8, where a character outside the basic plane takes six bytes.
fn encoded_len(text: &str) -> usize {
    text.len() + 2 * text.chars().filter(|character| character.len_utf8() == 4).count()
}
