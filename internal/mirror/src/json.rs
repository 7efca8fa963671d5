//! Compares what serde writes with what Jackson or Gson writes and reads back.

use std::fmt::{self, Display, Formatter};

use java_enum_reader::{Description, Json, Library, Unknown, printable};
use java_enum_syntax::model::{Constant, SerdeForm, Subject, folded};
use java_enum_syntax::{JsonLibrary, Literal, RustType};
use syn::spanned::Spanned;

use crate::diff::{Cause, ComputedValue, ComputedValues, Diff, Finding, FindingId, Kind};
use crate::json_input;
use crate::sides::{Shared, Sides, abridged};
use crate::table::{JavaTable, in_json};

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
                // Its creator may read less.
                return Ok(second);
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

/// Each constant that Java's own `@JsonCreator` doesn't read back, by its ordinal there, with a
/// clause that says so.
pub fn not_read_back(java: &Description, json: &Json) -> Vec<(usize, String)> {
    let Some(creator) = &json.creator else { return Vec::new() };
    let lost = if creator.needs_object {
        Vec::from_iter((0..json.written.len()).map(|ordinal| (ordinal, None)))
    } else {
        JavaTable::of_json(java, json, false).not_read_back()
    };

    let mut all = Vec::new();
    for (ordinal, found) in lost {
        let outcome = match found {
            Some(other) => format!("reads as `{}`", java.constants[other].label()),
            None if creator.needs_object => {
                "may refuse, since it asks for an object and lacks `mode = DELEGATING`".to_owned()
            }
            None => "refuses".to_owned(),
        };
        let clause = format!(
            "`{}` is written as {}, which the `@JsonCreator` on `{}` {outcome}",
            java.constants[ordinal].label(),
            spell(&in_json(&json.written[ordinal])),
            printable(&creator.name),
        );
        all.push((ordinal, clause));
    }
    all
}

/// Compares what a `JavaEnum` writes.
struct OutputComparison<'a> {
    sides: &'a Sides<'a>,
    library: JsonLibrary,
    form: &'a SerdeForm,
    json: &'a Json,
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
    let comparison = OutputComparison { sides, library, form: &serde.form, json: &json };

    let mut values = Vec::new();
    for shared in sides.shared() {
        // After a mistake, it may lack its arguments.
        if shared.constant.args.len() == sides.model.fields.len() {
            values.extend(comparison.compare_written(shared, diff));
        }
    }
    for java in sides.added() {
        comparison.edit_written(java, diff);
    }
    comparison.check_read_back(diff);
    json_input::compare(sides, library, &serde.form, &json, diff);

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

impl OutputComparison<'_> {
    /// Returns the value that is left to the compiler, if any.
    fn compare_written(&self, shared: Shared<'_>, diff: &mut Diff) -> Option<ComputedValue> {
        let sides = self.sides;
        let field = sides.serialized_field();
        let expected = in_json(&self.json.written[shared.java]);
        let written = written_in_rust(sides, self.form, shared.constant, shared.java);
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
        let id = FindingId::Written { java: shared.java };
        diff.findings.push(shared.finding(field, text, kind).with_id(id));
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
                if !is_needed {
                    self.remove_name_as_alias(java, diff);
                }
            }
            _ => return false,
        }
        true
    }

    /// Only beside a `serde_name` may an alias repeat the name.
    fn remove_name_as_alias(&self, java: usize, diff: &mut Diff) {
        let Some(rust) = self.sides.rust_ordinals[java] else { return };
        let (constant, case) = (&self.sides.model.constants[rust], self.sides.model.case);
        for alias in &constant.aliases {
            if folded(&alias.value, case) == folded(&constant.name.value, case) {
                diff.edits[java].stale_aliases.push(alias.value.clone());
            }
        }
    }

    fn check_read_back(&self, diff: &mut Diff) {
        for (java, clause) in not_read_back(self.sides.java, self.json) {
            let Some(rust) = self.sides.rust_ordinals[java] else { continue };
            let ident = self.sides.model.constants[rust].ident;
            let text = format!("changed: {clause}; mend the Java, or remove `mirror_json`");
            let finding = Finding::of_enum(ident, text, Kind::Manual);
            let cause = Some(Cause::NotReadBack);
            diff.findings.push(Finding { constant: Some(rust), cause, ..finding });
        }
    }
}

/// What serde writes for a variant with this ordinal, unless only the compiler can compute it.
pub(crate) fn written_in_rust(
    sides: &Sides<'_>,
    form: &SerdeForm,
    constant: &Constant<'_>,
    ordinal: usize,
) -> Option<Literal> {
    match *form {
        SerdeForm::Field { position, .. } => sides.written(constant, position).map(plain),
        SerdeForm::Ordinal => Some(Literal::Integer(ordinal as i128)),
        SerdeForm::Name | SerdeForm::Variant => {
            Some(Literal::Str(constant.serialized_name().value.clone()))
        }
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

pub(crate) fn spell(json: &Literal) -> String {
    match json {
        Literal::Str(text) => abridged(&format!("{text:?}")),
        other => other.shown().unwrap_or_default(),
    }
}
