//! Compares what serde writes and reads with what Jackson or Gson does.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter};

use java_enum_reader::{Description, FinderKey, Json, KeyType, Library, Unknown, Value, printable};
use java_enum_syntax::model::{SerdeForm, Subject, folded};
use java_enum_syntax::{JsonLibrary, Literal, RustType};
use java_enum_table::Case;

use syn::spanned::Spanned;

use crate::diff::{ComputedValue, ComputedValues, Diff, Finding, Kind};
use crate::reading::{Reading, creator_table};
use crate::sides::{Shared, Sides, abridged};
use crate::spelling::{EntryText, is_valid_name};

const HELP: &str = "to leave the JSON unchecked, remove `mirror_json`";

/// Why it is not known what a library does with an enum.
pub enum JsonError {
    Unknown(Unknown),
    /// The key is plain `jackson`, and the two versions may differ in this.
    NeedsVersion(&'static str),
}

impl Display for JsonError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(reason) => reason.fmt(formatter),
            Self::NeedsVersion(difference) => {
                write!(formatter, "{difference}; choose `jackson2` or `jackson3`")
            }
        }
    }
}

/// For plain Jackson, version 3 stands for both.
pub fn library(key: JsonLibrary) -> Library {
    match key {
        JsonLibrary::Jackson2 => Library::Jackson2,
        JsonLibrary::Jackson | JsonLibrary::Jackson3 => Library::Jackson3,
        JsonLibrary::Gson => Library::Gson,
    }
}

/// How a library writes and reads Java's enum.
pub fn json_of(java: &Description, key: JsonLibrary) -> Result<Json, JsonError> {
    let json = java.json(library(key));
    if key != JsonLibrary::Jackson {
        return json.map_err(JsonError::Unknown);
    }

    let difference = match (java.json(Library::Jackson2), json) {
        (Err(_), Err(reason)) => return Err(JsonError::Unknown(reason)),
        (Ok(second), Ok(third)) if second.written == third.written => {
            if second.aliases == third.aliases {
                return Ok(third);
            }
            "Jackson 2 gives a repeated alias to the earlier constant, and Jackson 3 to the later"
        }
        _ => {
            "Jackson 2 writes `name()`, and Jackson 3 writes `toString()` or a `Map.Entry`, which \
             may differ here"
        }
    };
    Err(JsonError::NeedsVersion(difference))
}

/// What `mirror_json` compares.
struct JsonComparison<'a> {
    sides: &'a Sides<'a>,
    library: JsonLibrary,
    form: &'a SerdeForm,
    json: Json,
    reading: Reading,
    /// The constant that each text is, which the library writes or has as an alias.
    owners: HashMap<String, usize>,
}

/// What the previous release read, beyond what it wrote.
#[derive(Default)]
struct Leniency {
    aliases: HashSet<String>,
    /// By its name.
    fallback: Option<String>,
    ignores_case: bool,
}

pub(crate) fn compare(sides: &Sides<'_>, diff: &mut Diff) {
    let Some((key, library)) = sides.mirror.json else { return };
    let json = match json_of(sides.java, library) {
        Ok(json) => json,
        Err(error) => {
            let text = format!(
                "can't tell what {library} writes ({}): {error}",
                sides.place(sides.java.line)
            );
            let kind = match error {
                JsonError::Unknown(_) => Kind::Unknown { help: HELP },
                JsonError::NeedsVersion(_) => Kind::Manual,
            };
            diff.findings.push(Finding::of_enum(key, text, kind));
            return;
        }
    };

    let Some(serde) = &sides.model.serde else {
        diff.left_to_test += sides.shared().count();
        return;
    };
    let reading = Reading::new(sides.java, &json, serde.form.is_by_name());
    let mut owners = HashMap::new();
    for (java, written) in json.written.iter().enumerate() {
        for text in reading.aliases[java].iter().cloned().chain(written.to_text()) {
            owners.insert(text, java);
        }
    }
    let comparison = JsonComparison { sides, library, form: &serde.form, json, reading, owners };
    let previous = comparison.previous_leniency(diff);
    comparison.compare_case(&previous, diff);

    let mut values = Vec::new();
    for shared in sides.shared() {
        // After a mistake, it may lack its arguments.
        if shared.constant.args.len() == sides.model.fields.len() {
            values.extend(comparison.compare_written(shared, diff));
            comparison.find_missing_aliases(shared, diff);
            comparison.find_stale_aliases(shared, &previous, diff);
            comparison.compare_fallback(shared, &previous, diff);
        }
    }
    for java in sides.added() {
        comparison.edit_written(java, diff);
        for text in &comparison.reading.aliases[java] {
            comparison.add_alias(java, text, diff);
        }
        diff.edits[java].switch("fallback", comparison.reading.fallback == Some(java));
    }

    if values.is_empty() {
        return;
    }
    if let Some(field) = sides.serialized_field() {
        let getter = sides.model.fields[field].ident.clone();
        diff.computed_values.push(ComputedValues {
            getter,
            ty: sides.types[field].clone(),
            values,
        });
    }
}

impl JsonComparison<'_> {
    /// Returns the value that is left to the compiler, if any.
    fn compare_written(&self, shared: Shared<'_>, diff: &mut Diff) -> Option<ComputedValue> {
        let sides = self.sides;
        let field = sides.serialized_field();
        let expected = in_json(&self.json.written[shared.java]);
        let written = match (field, self.form) {
            (Some(field), _) => sides.written(shared.constant, field).map(plain),
            (None, SerdeForm::Ordinal) => Some(Literal::Integer(shared.java as i128)),
            (None, _) => Some(Literal::Str(shared.constant.serialized_name().value.clone())),
        };
        let in_java =
            format!("as {} by {} ({})", spell(&expected), self.library, sides.place_of(shared));

        let in_rust = match written {
            Some(written) if written == expected => return None,
            Some(written) => spell(&written),
            // The field's value is computed.
            None => match field.and_then(|field| as_field(&expected, &sides.types[field])) {
                Some(expected) => {
                    let message = format!(
                        "`{}` is written {in_java}, but differently in Rust",
                        shared.name()
                    );
                    let span = shared.tokens(field).span();
                    return Some(ComputedValue { constant: shared.rust, expected, message, span });
                }
                None => "another type".to_owned(),
            },
        };
        let text =
            format!("changed: `{}` is written as {in_rust} in Rust, but {in_java}", shared.name());
        let kind = Kind::fixable_if(self.edit_written(shared.java, diff));
        diff.findings.push(shared.finding(field, text, kind));
        None
    }

    /// Returns whether an edit can make serde write what Java does.
    fn edit_written(&self, java: usize, diff: &mut Diff) -> bool {
        let sides = self.sides;
        match (sides.serialized_field(), in_json(&self.json.written[java])) {
            (Some(field), expected) if !sides.is_paired(Subject::Field(field)) => {
                let Some(value) = as_field(&expected, &sides.types[field]) else { return false };
                diff.set_argument(java, field, value);
            }
            (None, Literal::Str(text)) if self.form.is_by_name() => {
                let is_needed = text != sides.java.constants[java].name;
                diff.edits[java].texts.insert("serde_name", is_needed.then_some(text));
            }
            _ => return false,
        }
        true
    }

    fn previous_leniency(&self, diff: &mut Diff) -> Leniency {
        let mut leniency = Leniency::default();
        let Some(java) = self.sides.previous else { return leniency };
        let Ok(json) = json_of(java, self.library) else { return leniency };
        let reading = Reading::new(java, &json, self.form.is_by_name());

        // The build lets such a creator pass, so this is the one chance to tell of it.
        if let (Some(creator), None) = (&self.reading.unread_creator, &reading.unread_creator) {
            let text = format!(
                "can't tell how to read as the `@JsonCreator` on `{}` now does",
                printable(creator)
            );
            diff.findings.push(Finding::of_enum(self.sides.model.ident, text, Kind::Manual));
            return leniency;
        }

        leniency.aliases.extend(reading.aliases.into_iter().flatten());
        leniency.fallback = reading.fallback.map(|ordinal| java.constants[ordinal].name.clone());
        leniency.ignores_case = reading.ignores_case;
        leniency
    }

    fn compare_case(&self, previous: &Leniency, diff: &mut Diff) {
        let model = self.sides.model;
        let in_java = self.reading.ignores_case;
        let (case, kind) = match *self.form {
            SerdeForm::Field { lookup, .. } => (model.lookups[lookup].case, "look-up"),
            _ => (model.case, "enum"),
        };
        let in_rust = case == Case::IgnoreAscii;
        if in_rust == in_java || in_rust && !previous.ignores_case {
            return;
        }

        let (verb, fix) = if in_java { ("ignores", "needs") } else { ("minds", "must lose") };
        let text =
            format!("changed: {} {verb} case, so the {kind} {fix} `ignore_case`", self.library);
        diff.findings.push(Finding::of_enum(model.ident, text, Kind::Stricter));
        if self.form.is_by_name() {
            diff.head.switch("ignore_case", in_java);
        }
    }

    fn compare_fallback(&self, shared: Shared<'_>, previous: &Leniency, diff: &mut Diff) {
        let in_java = self.reading.fallback;
        let has_key = shared.constant.fallback.is_some();
        let is_javas = in_java == Some(shared.java);
        // Without a creator, a setting of the user's `ObjectMapper` may give Java one too.
        let is_users = in_java.is_none() && previous.fallback.as_deref() != Some(shared.name);
        if has_key == is_javas || is_users {
            return;
        }

        let (library, name) = (self.library, shared.name());
        let (text, kind) = if has_key {
            (
                format!("changed: Rust reads what is unknown as `{name}`, and {library} doesn't"),
                Kind::Fixable,
            )
        } else {
            (
                format!("changed: {library} reads what is unknown as `{name}`, and Rust doesn't"),
                Kind::Stricter,
            )
        };
        diff.findings.push(shared.finding(None, text, kind));
        diff.edits[shared.java].switch("fallback", is_javas);
    }

    /// An alias that Java doesn't read at all may be the user's own.
    fn find_stale_aliases(&self, shared: Shared<'_>, previous: &Leniency, diff: &mut Diff) {
        if !self.form.is_by_name() {
            return;
        }
        for alias in &shared.constant.aliases {
            let text = &alias.value;
            let owner = match creator_table(self.sides.java, &self.json) {
                Some((KeyType::Text, table)) => table.get(&FinderKey::Text(text.clone())),
                _ => self.owners.get(text).copied(),
            };
            let in_java = match owner {
                Some(java) if java == shared.java => continue,
                Some(java) => {
                    format!("reads it as `{}`", printable(&self.sides.java.constants[java].name))
                }
                None if previous.aliases.contains(text) => "no longer does".to_owned(),
                None => continue,
            };

            let finding = format!(
                "changed: Rust reads {} as `{}`, but {} {in_java} ({})",
                abridged(&format!("{text:?}")),
                shared.name(),
                self.library,
                self.sides.place_of(shared)
            );
            diff.findings.push(shared.finding(None, finding, Kind::Fixable));
            diff.edits[shared.java].stale_aliases.push(text.clone());
        }
    }

    fn find_missing_aliases(&self, shared: Shared<'_>, diff: &mut Diff) {
        let key = self.json.keys[shared.java].as_ref();
        for text in &self.reading.aliases[shared.java] {
            if self.reads(shared, text) {
                continue;
            }
            let library = self.library;
            let quoted = abridged(&format!("{text:?}"));
            let name = shared.name();
            let place = self.sides.place_of(shared);
            let finding = if Some(text) == key {
                format!(
                    "changed: {library} writes `{name}` as the map key {quoted} ({place}), which \
                     Rust doesn't read; add it as an `alias`"
                )
            } else {
                format!("changed: {library} reads {quoted} as `{name}` ({place}), and Rust doesn't")
            };

            let kind = Kind::fixable_if(self.add_alias(shared.java, text, diff));
            diff.findings.push(shared.finding(None, finding, kind));
        }
    }

    /// Whether serde reads `text` as this constant, once it writes what Java does.
    fn reads(&self, shared: Shared<'_>, text: &str) -> bool {
        let case =
            if self.reading.ignores_case { Case::IgnoreAscii } else { self.sides.model.case };
        let aliases = shared.constant.aliases.iter().map(|alias| alias.value.clone());
        let mut spellings = aliases.chain(self.json.written[shared.java].to_text());
        self.form.is_by_name()
            && spellings.any(|spelling| folded(&spelling, case) == folded(text, case))
    }

    /// Returns whether the text can be one.
    fn add_alias(&self, java: usize, text: &str, diff: &mut Diff) -> bool {
        let can_be_alias = self.form.is_by_name() && is_valid_name(text);
        if can_be_alias {
            diff.edits[java].added.push(EntryText::text("alias", text));
        }
        can_be_alias
    }
}

/// JSON has `null`, `true` and `false`, numbers of no width, and text.
pub fn in_json(value: &Value) -> Literal {
    match *value {
        Value::Null => Literal::None,
        Value::Boolean(truth) => Literal::Bool(truth),
        Value::Char(unit) => Literal::Str(String::from_utf16_lossy(&[unit])),
        Value::Text(ref units) => Literal::Str(String::from_utf16_lossy(units)),
        _ => Literal::Integer(value.integer().unwrap_or_default().into()),
    }
}

/// A field's value as JSON has it.
fn plain(written: Literal) -> Literal {
    match written {
        Literal::Some(inner) => plain(*inner),
        Literal::Char(character) => Literal::Str(character.to_string()),
        other => other,
    }
}

/// The value that a field of this type must have for serde to write `json`.
fn as_field(json: &Literal, ty: &RustType) -> Option<Literal> {
    match (json, ty) {
        (Literal::None, RustType::Option(_)) => Some(Literal::None),
        (_, RustType::Option(inner)) => Some(Literal::Some(as_field(json, inner)?.into())),
        _ => ty.shown_as(&json.shown()?).filter(|literal| plain(literal.clone()) == *json),
    }
}

fn spell(json: &Literal) -> String {
    match json {
        Literal::Str(text) => abridged(&format!("{text:?}")),
        other => other.shown().unwrap_or_default(),
    }
}
