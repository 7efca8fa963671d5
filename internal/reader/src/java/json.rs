//! What Jackson and Gson write and read at their defaults, going by an enum's annotations.

use std::collections::{HashMap, HashSet};

use super::annotation::{Annotation, GSON, JACKSON, PACKAGES, Target};
use super::description::{Column, Description};
use super::table::KeyType;
use super::value::{ClassRef, Known, Unknown, Value};
use crate::printable;

/// A JSON library of Java's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Library {
    /// It writes `name()`.
    Jackson2,
    /// It writes `toString()`.
    Jackson3,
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
    /// The method with `@JsonCreator`, which then does all the reading.
    pub creator: Option<Creator>,
    /// For each constant, its text as a map's key, unless `written` or `aliases` has that already.
    pub keys: Vec<Option<String>>,
    /// Why map keys may not be read or written as Java's are. It is safe to print.
    pub key_problem: Option<String>,
}

/// A static method with `@JsonCreator`.
pub struct Creator {
    /// As Java spells it.
    pub name: String,
    /// Its position among the finders, if Jackson uses it as one.
    pub finder: Option<usize>,
    /// Whether Jackson, in any of the library's versions, may call it only for a JSON object.
    pub needs_object: bool,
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
    /// The simple names of the annotations that it acts on.
    pub fn annotations(self) -> &'static [&'static str] {
        if self == Self::Gson { &GSON } else { &JACKSON }
    }

    /// Whether an annotation is this library's, or a copy's in another package.
    fn has(self, annotation: &Annotation) -> bool {
        let vendor = if self == Self::Gson { "gson" } else { "jackson" };
        // A bundle of Jackson's has a name of the user's.
        let is_gsons = GSON.contains(&annotation.name.as_str());
        annotation.package.contains(vendor) && is_gsons == (self == Self::Gson)
    }

    /// The first annotation of this name, which hides any inherited one.
    fn find<'a>(self, annotations: &'a [Annotation], name: &str) -> Option<&'a Annotation> {
        annotations.iter().find(|annotation| annotation.name == name && self.has(annotation))
    }
}

impl Description {
    /// The simple names of the annotations that either library would act on.
    pub fn json_annotations(&self) -> impl Iterator<Item = &str> {
        self.all_annotations()
            .filter(|annotation| Library::Jackson2.has(annotation) || Library::Gson.has(annotation))
            .map(|annotation| annotation.name.as_str())
    }

    /// Whether either library's annotation of this simple name is anywhere in the enum.
    pub fn has_json_annotation(&self, name: &str) -> bool {
        self.json_annotations().any(|found| found == name)
    }

    /// How a library writes and reads the enum. If that is unknown, the reason names an annotation.
    pub fn json(&self, library: Library) -> Known<Json> {
        if self.pattern.is_some() {
            return Err(Unknown::new("it is no enum in Java, which writes each `value` as it is"));
        }
        if let Some(reason) = &self.doubt_of_supertypes {
            return Err(reason.clone());
        }
        for annotation in self.all_annotations() {
            if library.has(annotation) {
                check_modelled(annotation)?;
            }
        }

        match library {
            Library::Jackson2 | Library::Jackson3 => self.by_jackson(library),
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
            self.fields.iter().zip(0..).map(|(field, at)| (JsonForm::Field(at), &field.column));
        let methods = self.methods.iter().zip(0..);
        fields.chain(methods.map(|(method, at)| (JsonForm::Method(at), &method.column)))
    }

    fn by_gson(&self) -> Known<Json> {
        let mut json = self.by_text(Library::Gson)?;
        let aliases = json.aliases.iter().flatten().map(|alias| Value::text(alias));
        check_distinct(json.written.iter().cloned().chain(aliases), "`@SerializedName`")?;
        self.add_gson_keys(&mut json);
        Ok(json)
    }

    /// Gson writes a map's keys by `toString()`, whatever the annotations say.
    fn add_gson_keys(&self, json: &mut Json) {
        let mut owners = HashMap::new();
        for (ordinal, written) in json.written.iter().enumerate() {
            let texts = written.to_text().into_iter().chain(json.aliases[ordinal].iter().cloned());
            owners.extend(texts.map(|text| (text, ordinal)));
        }
        let named: HashMap<&str, usize> = self.names().zip(0..).collect();

        for ordinal in 0..self.constants.len() {
            let problem = match self.to_string_of(ordinal) {
                Err(_) => "which is not known",
                Ok(key) if owners.get(&key) == Some(&ordinal) => continue,
                Ok(key)
                    if owners.contains_key(&key)
                        || named.get(key.as_str()).is_some_and(|&other| other != ordinal) =>
                {
                    "which gives one constant another's text"
                }
                Ok(key) => {
                    owners.insert(key.clone(), ordinal);
                    json.keys[ordinal] = Some(key.clone());
                    if !key.is_empty() && key.trim() == key {
                        continue;
                    }
                    "which no `alias` can spell"
                }
            };
            json.key_problem = Some(format!("they are written by `toString()`, {problem}"));
        }
    }

    /// What `toString()` returns.
    fn to_string_of(&self, ordinal: usize) -> Known<String> {
        let text =
            self.method("toString").map(|method| method.column.value(ordinal)).transpose()?;
        text.and_then(Value::to_text).ok_or_else(|| Unknown::new("it gives no text"))
    }

    fn by_jackson(&self, jackson: Library) -> Known<Json> {
        for interface in &self.interfaces {
            if has_serializer(interface, jackson) {
                let name = interface.simple_name();
                return Err(Unknown::new(format!(
                    "`{name}` acts as `@JsonSerialize`, which runs code"
                )));
            }
        }

        let is_numeric = self.has_numeric_shape()?;
        let mut json = match self.json_value()? {
            Some((form, column)) => {
                let values = self.values_of(form, column).map_err(|problem| {
                    because("JsonValue", &format!("is on `{}`, {problem}", printable(&column.name)))
                })?;
                Json::plain(form, values)
            }
            None if is_numeric && self.has_json_annotation("JsonProperty") => {
                return Err(because(
                    "JsonFormat",
                    "has a numeric shape, but the enum also has `@JsonProperty`",
                ));
            }
            None if is_numeric => {
                let ordinals = (0..self.constants.len()).map(|ordinal| Value::Int(ordinal as i32));
                Json::plain(JsonForm::Ordinal, ordinals.collect())
            }
            None => self.by_text(jackson)?,
        };

        let source = match (json.form, jackson) {
            (JsonForm::Text, Library::Jackson3) => "`@JsonProperty` or `toString()`",
            (JsonForm::Text, _) => "`@JsonProperty`",
            _ => "`@JsonValue`",
        };
        check_distinct(json.written.iter().cloned(), source)?;

        json.creator = self.creator(jackson);
        if self.has_json_annotation("JsonKey") {
            json.key_problem = Some("they are written by `@JsonKey`".to_owned());
        } else if json.form == JsonForm::Ordinal {
            json.key_problem = Some("they stay text, though `@JsonFormat` is numeric".to_owned());
        }

        // A name wins over an alias. Of two aliases, version 2 takes the earlier, and 3 the later.
        let mut taken: HashSet<String> = json.written.iter().filter_map(Value::to_text).collect();
        let mut by_priority = Vec::from_iter(&mut json.aliases);
        if jackson == Library::Jackson3 {
            by_priority.reverse();
        }
        for aliases in by_priority {
            aliases.retain(|alias| json.creator.is_none() && taken.insert(alias.clone()));
        }
        Ok(json)
    }

    fn creator(&self, jackson: Library) -> Option<Creator> {
        let mut creator = None;
        for annotation in &self.annotations {
            let Target::Factory { ref name, finder, has_named_parameter } = annotation.target
            else {
                continue;
            };
            let mode = texts(annotation, "mode").unwrap_or_default().pop().unwrap_or_default();
            if annotation.name != "JsonCreator" || !jackson.has(annotation) || mode == "DISABLED" {
                continue;
            }

            let takes_text = finder.is_some_and(|at| self.finders[at].key_type == KeyType::Text);
            let needs_object = match mode.as_str() {
                "DELEGATING" => false,
                // Jackson 2.21 passes it a plain text too, but 2.14 doesn't.
                _ if has_named_parameter && takes_text => jackson == Library::Jackson2,
                "PROPERTIES" => true,
                _ => has_named_parameter,
            };
            if needs_object {
                return Some(Creator { name: name.clone(), finder: None, needs_object });
            }
            // Which of several is used depends on the version.
            let finder = if creator.is_none() { finder } else { None };
            creator = Some(Creator { name: name.clone(), finder, needs_object });
        }
        creator
    }

    /// Each constant is written as its name, unless an annotation renames it.
    fn by_text(&self, library: Library) -> Known<Json> {
        let (aliasing, alias_element) = match library {
            Library::Gson => ("SerializedName", "alternate"),
            Library::Jackson2 | Library::Jackson3 => ("JsonAlias", "value"),
        };

        let mut written = Vec::new();
        let mut aliases = Vec::new();
        for (ordinal, constant) in self.constants.iter().enumerate() {
            written.push(Value::text(&self.written_text(library, ordinal)?));
            aliases.push(match library.find(&constant.annotations, aliasing) {
                Some(annotation) => texts(annotation, alias_element)?,
                None => Vec::new(),
            });
        }
        Ok(Json { aliases, ..Json::plain(JsonForm::Text, written) })
    }

    fn written_text(&self, library: Library, ordinal: usize) -> Known<String> {
        let constant = &self.constants[ordinal];
        let renaming = if library == Library::Gson { "SerializedName" } else { "JsonProperty" };
        if let Some(annotation) = library.find(&constant.annotations, renaming) {
            return match &texts(annotation, "value")?[..] {
                [text] if library == Library::Gson || !text.is_empty() => Ok(text.clone()),
                _ => Err(because(
                    renaming,
                    "is empty, and Jackson's versions treat that differently",
                )),
            };
        }

        if library != Library::Jackson3 {
            return Ok(constant.name.clone());
        }
        self.to_string_of(ordinal).map_err(|reason| {
            Unknown::new(format!("without `@JsonProperty` it writes `toString()`, and {reason}"))
        })
    }

    /// Whether `@JsonFormat` on the enum asks for the ordinal.
    fn has_numeric_shape(&self) -> Known<bool> {
        let format = self.annotations.iter().find(|annotation| {
            annotation.name == "JsonFormat"
                && Library::Jackson2.has(annotation)
                && !matches!(annotation.target, Target::Factory { .. })
        });
        let Some(format) = format else { return Ok(false) };

        match texts(format, "shape")?.first().map_or("ANY", String::as_str) {
            "ANY" | "NATURAL" | "SCALAR" | "STRING" => Ok(false),
            "ARRAY" | "NUMBER" | "NUMBER_FLOAT" | "NUMBER_INT" => Ok(true),
            other => Err(because("JsonFormat", &format!("has the shape `{}`", printable(other)))),
        }
    }

    /// The field or method with `@JsonValue`.
    fn json_value(&self) -> Known<Option<(JsonForm, &Column)>> {
        let mut found = None;
        for (form, column) in self.accessors() {
            let Some(annotation) = Library::Jackson2.find(&column.annotations, "JsonValue") else {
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

    /// What `@JsonValue` writes for each constant, or else a clause that says why that is unknown.
    fn values_of(&self, form: JsonForm, column: &Column) -> Result<Vec<Value>, String> {
        match form {
            JsonForm::Field(at) if self.fields[at].may_change => {
                return Err("which may change".into());
            }
            JsonForm::Method(at) if self.methods[at].throws => return Err("which may throw".into()),
            _ => {}
        }

        let mut values = Vec::new();
        for ordinal in 0..self.constants.len() {
            match column.value(ordinal) {
                Ok(Value::Float(_) | Value::Double(_)) => {
                    return Err("which is a floating-point number".into());
                }
                Ok(Value::Array(_) | Value::Constant(_)) => return Err("which is an object".into()),
                Ok(value) => values.push(value.clone()),
                Err(reason) => return Err(format!("and {reason}")),
            }
        }
        Ok(values)
    }
}

impl Json {
    fn plain(form: JsonForm, written: Vec<Value>) -> Self {
        let aliases = vec![Vec::new(); written.len()];
        let keys = vec![None; written.len()];
        Self { form, written, aliases, creator: None, keys, key_problem: None }
    }
}

/// Whether Jackson writes whatever has this interface in some other way than an enum.
fn has_serializer(interface: &ClassRef, jackson: Library) -> bool {
    let name = interface.simple_name();
    match name {
        "JsonSerializable" | "JacksonSerializable" => true,
        "Collection" | "List" | "Map" | "Set" => interface.is(&format!("java.util.{name}")),
        _ => jackson == Library::Jackson3 && interface.is("java.util.Map.Entry"),
    }
}

/// Fails for an annotation whose effect can't be told from the annotation itself.
fn check_modelled(annotation: &Annotation) -> Known<()> {
    if !PACKAGES.contains(&annotation.package.as_str()) {
        let problem = format!("is a copy in the package `{}`", printable(&annotation.package));
        return Err(because(&annotation.name, &problem));
    }

    let problem = match (annotation.name.as_str(), &annotation.target) {
        ("JsonKey", _) => return Ok(()),
        ("JsonValue", Target::Factory { .. }) | (_, Target::Elsewhere) => {
            "is inherited, or is in a place where its effect is not known"
        }
        ("JsonAdapter", Target::Inherited) | (_, Target::Factory { .. }) => return Ok(()),
        ("JsonAdapter" | "JsonDeserialize" | "JsonSerialize" | "EnumNaming", _)
        | ("JsonDeserializeAs" | "JsonSerializeAs", _) => "lets another class decide the JSON",
        ("JsonRawValue" | "JsonTypeInfo", _) => "gives JSON that no `serde` key can produce",
        _ => return Ok(()),
    };
    Err(because(&annotation.name, problem))
}

fn check_distinct(values: impl Iterator<Item = Value>, source: &str) -> Known<()> {
    let mut seen = HashSet::new();
    for value in values {
        if let Some(twice) = seen.replace(value.spell()) {
            return Err(Unknown::new(format!("{source} gives {} twice", printable(&twice))));
        }
    }
    Ok(())
}

/// An element that is one text, an array of them, or absent.
fn texts(annotation: &Annotation, element: &str) -> Known<Vec<String>> {
    let value = annotation.element(element).map_err(|reason| unknown_in(annotation, &reason))?;
    let mut texts = Vec::new();
    for leaf in value.into_iter().flat_map(Value::leaves) {
        if let Some(reason) = leaf.unconfirmed() {
            return Err(unknown_in(annotation, &reason));
        }
        texts.push(leaf.to_text().ok_or_else(|| because(&annotation.name, "has no valid text"))?);
    }
    Ok(texts)
}

fn unknown_in(annotation: &Annotation, reason: &Unknown) -> Unknown {
    because(&annotation.name, &format!("has a value that is not known: {reason}"))
}

fn because(annotation: &str, problem: &str) -> Unknown {
    Unknown::new(format!("`@{}` {problem}", printable(annotation)))
}
