//! What Jackson 2 and Gson 2 write and read at their defaults, going by an enum's annotations.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};

use super::annotation::{Annotation, GSON, JACKSON, Place};
use super::description::{Column, Description, Member, Property};
use super::value::{Known, Unknown, Value};
use crate::printable;

/// The packages that have the libraries' annotations.
pub(crate) const PACKAGES: [&str; 3] = [
    "com.fasterxml.jackson.annotation",
    "com.fasterxml.jackson.databind.annotation",
    "com.google.gson.annotations",
];

/// A JSON library of Java's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Library {
    /// Jackson 2
    Jackson,
    /// Gson 2
    Gson,
}

/// How a library writes and reads an enum.
pub struct Json {
    /// Where the values come from.
    pub form: JsonForm,
    /// For each constant: text, a character, an integer, a `boolean` or `null`. No two are alike.
    pub written: Vec<Value>,
    /// For each constant, the other texts that are read as it.
    pub aliases: Vec<Vec<String>>,
    /// The ordinal of the constant with `@JsonEnumDefaultValue`.
    pub fallback: Option<usize>,
    /// The name of the method with `@JsonCreator`, which then does all the reading.
    pub creator: Option<String>,
}

/// What stands for a constant in JSON.
#[derive(Clone, Copy, PartialEq)]
pub enum JsonForm {
    /// Its name, or the text that an annotation gives it.
    Text,
    /// Its ordinal.
    Ordinal,
    /// The field at this position.
    Field(usize),
    /// What the method at this position returns.
    Method(usize),
}

impl Library {
    /// As `--json` and `mirror_json` spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Jackson => "jackson",
            Self::Gson => "gson",
        }
    }

    /// The first of its annotations that a source or class file mentions.
    pub fn mentioned_in(self, file: &[u8]) -> Option<&'static str> {
        let names = if self == Self::Gson { &GSON[..] } else { &JACKSON[..] };
        let text = String::from_utf8_lossy(file);
        names.iter().copied().find(|name| text.contains(name))
    }

    /// Whether an annotation is this library's, or a copy's in another package.
    fn has(self, annotation: &Annotation) -> bool {
        annotation.package.contains(self.key())
            && GSON.contains(&annotation.name.as_str()) == (self == Self::Gson)
    }

    /// The first annotation of this name, which hides any inherited one.
    fn find<'a>(self, annotations: &'a [Annotation], name: &str) -> Option<&'a Annotation> {
        annotations.iter().find(|annotation| annotation.name == name && self.has(annotation))
    }
}

impl Display for Library {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Jackson => "Jackson",
            Self::Gson => "Gson",
        })
    }
}

impl Description {
    /// The simple names of the annotations that either library would act on.
    pub fn json_annotations(&self) -> impl Iterator<Item = &str> {
        let all = self.all_annotations();
        let ours = all.filter(|own| Library::Jackson.has(own) || Library::Gson.has(own));
        ours.map(|annotation| annotation.name.as_str())
    }

    /// An unknown result names the annotation that is the cause.
    pub fn json(&self, library: Library) -> Known<Json> {
        self.all_annotations().filter(|own| library.has(own)).try_for_each(check_modelled)?;
        match library {
            Library::Jackson => self.by_jackson(),
            Library::Gson => self.by_gson(),
        }
    }

    fn all_annotations(&self) -> impl Iterator<Item = &Annotation> {
        let of_constants = self.constants.iter().flat_map(|constant| &constant.annotations);
        let of_columns = self.accessors().flat_map(|(_, column)| &column.annotations);
        self.annotations.iter().chain(of_constants).chain(of_columns)
    }

    fn accessors(&self) -> impl Iterator<Item = (JsonForm, &Column)> {
        let fields =
            self.fields.iter().zip(0..).map(|(own, at)| (JsonForm::Field(at), &own.column));
        let methods = self.methods.iter().zip(0..);
        fields.chain(methods.map(|(own, at)| (JsonForm::Method(at), &own.column)))
    }

    fn by_gson(&self) -> Known<Json> {
        let json =
            self.by_text(Library::Gson, "SerializedName", ("SerializedName", "alternate"))?;
        let aliases = json.aliases.iter().flatten().map(|alias| Value::text(alias));
        check_distinct(json.written.iter().cloned().chain(aliases), "SerializedName")?;
        Ok(json)
    }

    fn by_jackson(&self) -> Known<Json> {
        let jackson = Library::Jackson;
        if self.others.contains(&Member::Interface("JsonSerializable".to_owned())) {
            return Err(Unknown::new(
                "`JsonSerializable` acts as `@JsonSerialize`, which runs code",
            ));
        }
        let is_numeric = self.has_numeric_shape()?;
        let is_renamed = || self.json_annotations().any(|own| own == "JsonProperty");
        let mut json = match self.json_value()? {
            Some((form, column)) => Json::plain(form, self.values_of(form, column)?),
            None if is_numeric && is_renamed() => {
                return Err(because("JsonFormat", "is numeric beside `@JsonProperty`"));
            }
            None if is_numeric => {
                let ordinals = (0..self.constants.len()).map(|ordinal| Value::Int(ordinal as i32));
                Json::plain(JsonForm::Ordinal, ordinals.collect())
            }
            None => self.by_text(jackson, "JsonProperty", ("JsonAlias", "value"))?,
        };
        let source = if json.form == JsonForm::Text { "JsonProperty" } else { "JsonValue" };
        check_distinct(json.written.iter().cloned(), source)?;

        let is_default = |own: &[Annotation]| jackson.find(own, "JsonEnumDefaultValue").is_some();
        json.fallback =
            self.constants.iter().position(|constant| is_default(&constant.annotations));
        json.creator = self.annotations.iter().find_map(|annotation| match &annotation.place {
            Place::Factory(name) if annotation.name == "JsonCreator" && jackson.has(annotation) => {
                let is_off = annotation.element("mode") == Ok(Some(&Value::text("DISABLED")));
                (!is_off).then(|| name.clone())
            }
            _ => None,
        });
        // A name wins over an alias, and an earlier alias over a later one.
        let mut taken: HashSet<String> = json.written.iter().filter_map(Value::to_text).collect();
        for aliases in &mut json.aliases {
            aliases.retain(|alias| json.creator.is_none() && taken.insert(alias.clone()));
        }
        Ok(json)
    }

    /// `renaming` is the annotation that replaces a name, and `aliasing` an annotation and its
    /// element that add more.
    fn by_text(&self, library: Library, renaming: &str, aliasing: (&str, &str)) -> Known<Json> {
        let mut json = Json::plain(JsonForm::Text, Vec::new());
        for (ordinal, constant) in self.constants.iter().enumerate() {
            let find = |name: &str| library.find(&constant.annotations, name);
            let text = match find(renaming).map(|own| texts(own, "value")).transpose()?.as_deref() {
                None => self.value_of(Property::Name, ordinal)?,
                Some([text]) if library == Library::Gson || !text.is_empty() => Value::text(text),
                Some(_) => {
                    return Err(because(renaming, "is empty, which versions read differently"));
                }
            };
            json.written.push(text);
            let aliases = find(aliasing.0).map(|own| texts(own, aliasing.1)).transpose()?;
            json.aliases.push(aliases.unwrap_or_default());
        }
        Ok(json)
    }

    fn has_numeric_shape(&self) -> Known<bool> {
        let on_enum = self.annotations.iter().filter(|own| !matches!(own.place, Place::Factory(_)));
        let mut formats =
            on_enum.filter(|own| own.name == "JsonFormat" && Library::Jackson.has(own));
        let shape = formats.next().map(|format| texts(format, "shape")).transpose()?;
        match shape.iter().flatten().next().map_or("ANY", String::as_str) {
            "ANY" | "NATURAL" | "SCALAR" | "STRING" => Ok(false),
            "ARRAY" | "NUMBER" | "NUMBER_FLOAT" | "NUMBER_INT" => Ok(true),
            other => Err(because("JsonFormat", &format!("has the shape `{}`", printable(other)))),
        }
    }

    /// The field or method with `@JsonValue`.
    fn json_value(&self) -> Known<Option<(JsonForm, &Column)>> {
        let mut found = None;
        for (form, column) in self.accessors() {
            let Some(annotation) = Library::Jackson.find(&column.annotations, "JsonValue") else {
                continue;
            };
            let switch =
                annotation.element("value").map_err(|reason| unknown_in(annotation, &reason))?;
            // A class file has a `boolean` as an `int`.
            let is_on = !matches!(switch, Some(Value::Boolean(false) | Value::Int(0)));
            if is_on && found.replace((form, column)).is_some() {
                return Err(because("JsonValue", "is given twice"));
            }
        }
        Ok(found)
    }

    fn values_of(&self, form: JsonForm, column: &Column) -> Known<Vec<Value>> {
        let problem = |problem: &str| {
            because("JsonValue", &format!("is on `{}`, {problem}", printable(&column.name)))
        };
        match form {
            JsonForm::Field(at) if self.fields[at].may_change => Err(problem("which may change")),
            JsonForm::Method(at) if self.methods[at].throws => Err(problem("which may throw")),
            _ => (0..self.constants.len())
                .map(|ordinal| match column.value(ordinal) {
                    Ok(Value::Float(_) | Value::Double(_)) => Err(problem("which is floating")),
                    Ok(Value::Array(_) | Value::Constant(_)) => Err(problem("which is an object")),
                    Ok(value) => Ok(value.clone()),
                    Err(reason) => Err(problem(&format!("and {reason}"))),
                })
                .collect(),
        }
    }
}

impl Json {
    fn plain(form: JsonForm, written: Vec<Value>) -> Self {
        let aliases = vec![Vec::new(); written.len()];
        Self { form, written, aliases, fallback: None, creator: None }
    }
}

/// Fails for an annotation whose effect can't be told from the annotation itself.
fn check_modelled(annotation: &Annotation) -> Known<()> {
    let problem = match (annotation.name.as_str(), &annotation.place) {
        _ if !PACKAGES.contains(&annotation.package.as_str()) => {
            &format!("is a copy in the package `{}`", printable(&annotation.package))
        }
        ("JsonValue", Place::Factory(_)) | (_, Place::Elsewhere) => {
            "stands where its effect is not worked out"
        }
        ("JsonAdapter", Place::Inherited) | (_, Place::Factory(_)) => return Ok(()),
        ("JsonAdapter" | "JsonDeserialize" | "JsonSerialize" | "EnumNaming", _) => {
            "leaves the form to a class"
        }
        ("JsonRawValue" | "JsonTypeInfo", _) => "gives a form that serde's keys can't",
        _ => return Ok(()),
    };
    Err(because(&annotation.name, problem))
}

fn check_distinct(values: impl Iterator<Item = Value>, annotation: &str) -> Known<()> {
    let mut seen = HashSet::new();
    match values.map(|value| value.spell()).find(|spelled| !seen.insert(spelled.clone())) {
        Some(twice) => Err(because(annotation, &format!("gives {} twice", printable(&twice)))),
        None => Ok(()),
    }
}

/// An element that is one text, an array of them, or absent.
fn texts(annotation: &Annotation, element: &str) -> Known<Vec<String>> {
    let value = annotation.element(element).map_err(|reason| unknown_in(annotation, &reason))?;
    let text = |leaf: &Value| match leaf.unconfirmed() {
        Some(reason) => Err(unknown_in(annotation, &reason)),
        None => leaf.to_text().ok_or_else(|| because(&annotation.name, "has no valid text")),
    };
    value.into_iter().flat_map(Value::leaves).map(text).collect()
}

fn unknown_in(annotation: &Annotation, reason: &Unknown) -> Unknown {
    because(&annotation.name, &format!("has a value that is not known: {reason}"))
}

fn because(annotation: &str, problem: &str) -> Unknown {
    Unknown::new(format!("`@{}` {problem}", printable(annotation)))
}
