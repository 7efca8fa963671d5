//! Comments, in which Java's text stays text.

use java_enum_reader::{Run, printable};

use crate::plan::PlannedEnum;

/// What was left out of an enum: one list of members, and then any notes.
pub(super) fn not_ported(ported: &PlannedEnum<'_>, width: usize) -> String {
    if ported.is_complete() {
        return String::new();
    }

    let mut parts = vec![ported.left_out.join(", ")];
    parts.extend(ported.notes.iter().cloned());
    parts.retain(|part| !part.is_empty());
    let text = format!("Not ported: {}.", parts.join("; "));
    wrapped(text.split(' ').map(str::to_owned).collect(), "// ", width, |line| line)
}

/// Markdown that shows the sentence as it is, with no link, tag, list or code block.
pub(crate) fn doc(summary: &[Run], width: usize) -> String {
    let mut words = vec![String::new()];
    for run in summary {
        let (Run::Prose(text) | Run::Code(text)) = run;
        let text: String = text
            .chars()
            .map(|character| if character.is_whitespace() { ' ' } else { character })
            .filter(is_visible)
            .collect();
        let mut parts: Vec<String> = match run {
            Run::Code(_) => vec![code_span(&text)],
            Run::Prose(_) => text.split(' ').map(prose).collect(),
        };
        // A run can start in the middle of a word, as in `{@code int}s`.
        parts[0].insert_str(0, &words.pop().unwrap_or_default());
        words.extend(parts);
    }
    words.retain(|word| !word.is_empty());
    wrapped(words, "/// ", width, without_block_marker)
}

/// For a member that had to take another name.
pub(super) fn java_name(name: &str) -> String {
    format!("/// Java's {}.\n", code_span(&printable(name)))
}

fn is_visible(character: &char) -> bool {
    // `escape_debug` escapes what doesn't print, and also a combining mark that comes first.
    "\"'\\".contains(*character) || format!("a{character}").escape_debug().count() == 2
}

fn code_span(code: &str) -> String {
    if code.trim().is_empty() {
        String::new()
    } else {
        format!("`{}`", code.trim().replace('`', "'"))
    }
}

/// Escapes the characters that Markdown would interpret.
fn prose(word: &str) -> String {
    if word.contains("://") {
        let address = word.trim_end_matches(['.', ',', ';']);
        return code_span(address) + &word[address.len()..];
    }

    let mut escaped = String::new();
    for (offset, character) in word.char_indices() {
        let is_markup = match character {
            '\\' | '`' | '*' | '[' | ']' | '<' | '~' => true,
            '&' => word.contains(';'),
            '_' => {
                !word[..offset].ends_with(char::is_alphanumeric)
                    || !word[offset + 1..].starts_with(char::is_alphanumeric)
            }
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Escapes what would start a list, a heading, a quotation or a table.
fn without_block_marker(mut line: String) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let is_marker = match (digits, &line.as_bytes()[digits..]) {
        (0, [first, ..]) => b"#+-:=>|".contains(first),
        (_, rest) => matches!(rest, [b'.' | b')'] | [b'.' | b')', b' ', ..]),
    };
    if is_marker {
        line.insert(digits, '\\');
    }
    line
}

fn wrapped(words: Vec<String>, prefix: &str, width: usize, finish: fn(String) -> String) -> String {
    let room = width.saturating_sub(prefix.len() + 1);
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }

    let mut text = String::new();
    for line in lines {
        text += format!("{prefix}{}", finish(line)).trim_end();
        text.push('\n');
    }
    text
}
