//! Compares what serde writes and reads with what Jackson or Gson does.

use std::fmt::{self, Display, Formatter};

use java_enum_reader::{Description, Json, Library, Unknown, Value};
use java_enum_syntax::model::{SerdeForm, Subject, folded};
use java_enum_syntax::{JsonLibrary, Literal, RustType};
use quote::ToTokens;
use syn::spanned::Spanned;

use crate::finding::{ComputedValue, ComputedValues, Edit, Finding, Outcome};
use crate::pairs::Pair;
use crate::sides::{Shared, Sides, abridged};

const WAY_OUT: &str = "to leave the JSON unchecked, remove `mirror_json`";

/// Why it is not known what a library does with an enum.
pub enum JsonError {
    Unknown(Unknown),
    /// The version of Jackson was left open, and it matters or may.
    NeedsVersion,
}

impl Display for JsonError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(reason) => reason.fmt(formatter),
            Self::NeedsVersion => formatter.write_str(
                "Jackson 2 writes `name()` and Jackson 3 writes `toString()`, which may differ here; \
                 choose `jackson2` or `jackson3`",
            ),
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
    if key == JsonLibrary::Jackson {
        let second = java.json(Library::Jackson2).ok().map(|json| json.written);
        if second.as_ref() != json.as_ref().ok().map(|json| &json.written) {
            return Err(JsonError::NeedsVersion);
        }
    }
    json.map_err(JsonError::Unknown)
}

pub(crate) fn compare(sides: &Sides<'_>, pairs: &[Pair<'_>], outcome: &mut Outcome) {
    let (Some((key, library)), Some(serde)) = (sides.mirror.json, &sides.model.serde) else {
        return;
    };
    let json = match json_of(sides.java, library) {
        Ok(json) => json,
        Err(reason) => {
            let text = format!(
                "can't tell what {library} writes ({}): {reason}",
                sides.place(sides.java.line)
            );
            let (place, way_out) = (key.to_token_stream(), Some(WAY_OUT));
            return outcome.findings.push(Finding {
                constant: None,
                place,
                text,
                way_out,
                fixes: Vec::new(),
            });
        }
    };
    let field = match serde.form {
        SerdeForm::Field { position, .. } => {
            Some((position, RustType::of(&sides.model.fields[position].ty)))
        }
        _ => None,
    };
    let position = field.as_ref().map(|(position, _)| *position);
    let is_free =
        pairs.iter().all(|pair| Some(pair.pairing.subject) != position.map(Subject::Field));
    let mut values = Vec::new();
    for shared in sides.shared().filter(|own| own.constant.args.len() == sides.model.fields.len()) {
        let expected = in_json(&json.written[shared.java]);
        let (written, edit) = match (&serde.form, &field, &expected) {
            (_, Some((position, ty)), _) => {
                let edit = as_field(&expected, ty).map(|value| Edit::Argument(*position, value));
                (sides.written(shared.constant, *position).map(plain), edit)
            }
            (SerdeForm::Ordinal, ..) => (Some(Literal::Integer(shared.java as i128)), None),
            (_, _, java) => {
                let edit = match java {
                    Literal::Str(text) => Some(Edit::SerdeName(
                        Some(text.clone()).filter(|own| *own != shared.constant.name.value),
                    )),
                    _ => None,
                };
                (Some(Literal::Str(shared.constant.serialized_name().value.clone())), edit)
            }
        };
        let drift = |rust: &str| {
            format!(
                "`{}` is written {rust} in Rust, but as {} by {library} ({})",
                shared.name(),
                spell(&expected),
                sides.place_of(shared)
            )
        };
        match (written, edit) {
            (Some(written), _) if written == expected => {}
            (None, Some(Edit::Argument(_, expected))) => {
                let (message, span) = (drift("otherwise"), shared.tokens(position).span());
                values.push(ComputedValue { constant: shared.rust, expected, message, span });
            }
            (written, edit) => {
                let rust = written
                    .map_or("as another type".to_owned(), |own| format!("as {}", spell(&own)));
                outcome.findings.push(shared.finding(
                    position,
                    format!("changed: {}", drift(&rust)),
                    edit.filter(|_| is_free),
                ));
            }
        }
        if let Some(key) = json.keys[shared.java]
            .as_ref()
            .filter(|key| !serde.form.is_by_name() || !reads(sides, shared, key))
        {
            let text = format!(
                "changed: {library} writes `{}` as the map key {} ({}), which Rust doesn't read; add it as an `alias`",
                shared.name(),
                abridged(&format!("{key:?}")),
                sides.place_of(shared)
            );
            let edit = serde.form.is_by_name().then(|| Edit::NewAlias(key.clone()));
            outcome.findings.push(shared.finding(None, text, edit));
        }
        let unread = json.aliases[shared.java]
            .iter()
            .filter(|alias| !serde.form.is_by_name() || !reads(sides, shared, alias));
        outcome
            .findings
            .extend(unread.map(|alias| unread_alias(sides, shared, alias, library, &serde.form)));
    }
    if let Some((position, ty)) = field.filter(|_| !values.is_empty()) {
        let getter = sides.model.fields[position].ident.clone();
        outcome.computed_values.push(ComputedValues { getter, field: Some(position), ty, values });
    }
}

fn reads(sides: &Sides<'_>, shared: Shared<'_>, text: &str) -> bool {
    let case = sides.model.case;
    let mut spellings = shared.constant.aliases.iter().chain([shared.constant.serialized_name()]);
    spellings.any(|spelling| folded(&spelling.value, case) == folded(text, case))
}

fn unread_alias(
    sides: &Sides<'_>,
    shared: Shared<'_>,
    alias: &str,
    library: JsonLibrary,
    form: &SerdeForm,
) -> Finding {
    let text = format!(
        "changed: {library} reads {} as `{}` ({}), and Rust doesn't",
        abridged(&format!("{alias:?}")),
        shared.name(),
        sides.place_of(shared)
    );
    let can_be_alias = form.is_by_name() && !alias.is_empty() && alias.trim() == alias;
    shared.finding(None, text, can_be_alias.then(|| Edit::NewAlias(alias.to_owned())))
}

/// JSON has `null`, `true` and `false`, numbers of no width, and text.
fn in_json(value: &Value) -> Literal {
    match *value {
        Value::Null => Literal::None,
        Value::Boolean(truth) => Literal::Bool(truth),
        Value::Char(unit) => Literal::Str(String::from_utf16_lossy(&[unit])),
        Value::Text(ref units) => Literal::Str(String::from_utf16_lossy(units)),
        _ => Literal::Integer(value.integer().unwrap_or_default().into()),
    }
}

fn plain(written: Literal) -> Literal {
    match written {
        Literal::Some(inner) => plain(*inner),
        Literal::Char(character) => Literal::Str(character.to_string()),
        other => other,
    }
}

/// The value of a field's type that is written so.
fn as_field(json: &Literal, ty: &RustType) -> Option<Literal> {
    match (json, ty) {
        (Literal::None, RustType::Option(_)) => Some(Literal::None),
        (_, RustType::Option(inner)) => Some(Literal::Some(as_field(json, inner)?.into())),
        _ => ty.shown_as(&json.shown()?).filter(|own| plain(own.clone()) == *json),
    }
}

fn spell(json: &Literal) -> String {
    match json {
        Literal::Str(text) => abridged(&format!("{text:?}")),
        other => other.shown().unwrap_or_default(),
    }
}
