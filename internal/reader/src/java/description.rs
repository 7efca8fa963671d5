//! An enum as it was read, whatever it was read from.

use std::path::PathBuf;
use std::ptr;
use std::time::SystemTime;

use super::annotation::{self, Annotation};
use super::table::{FinderTable, KeyType};
use super::value::{ClassRef, Known, Primitive, Type, Unknown, Value};
use crate::java::arithmetic::concatenate;
use crate::printable;

/// The most values of one enum, which is its constants times its fields, or times its methods.
const MAX_VALUES: usize = 1 << 20;

/// Which enum to read.
#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// By its binary name.
    Class(&'a str),
    /// By its simple name, at any depth.
    SimpleName(&'a str),
}

/// What to read of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail<'a> {
    /// Names and order.
    Names,
    /// Also fields, their values, and documentation.
    Fields,
    /// Also methods, finders and annotations.
    Everything,
    /// It may be any class, whose constants are the `static final` fields that match this pattern.
    Constants(&'a str),
}

/// A Java enum.
#[derive(Debug, Default)]
pub struct Description {
    /// The binary name.
    pub class: String,
    /// If it is no enum, the pattern of the fields that stand for its constants.
    pub pattern: Option<String>,
    /// What it was read from.
    pub origin: Origin,
    /// Where its source declares it.
    pub line: Option<u32>,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// In the order of their ordinals.
    pub constants: Vec<JavaConstant>,
    /// In the order of their declarations.
    pub fields: Vec<Field>,
    /// The instance methods that take nothing and return something, each name once.
    pub methods: Vec<Method>,
    /// The static methods from one key to a constant.
    pub finders: Vec<Finder>,
    /// The other members that are not private. In a class of constants, those that match.
    pub others: Vec<OtherMember>,
    /// The enum's annotations, and then those of its interfaces.
    pub(crate) annotations: Vec<Annotation>,
    /// Those that it implements, directly or not, as far as their files can be found.
    pub(crate) interfaces: Vec<ClassRef>,
    /// The supertypes that no entry of the class path has, but for the platform's.
    pub missing_supertypes: Vec<ClassRef>,
    /// Why it may have a supertype that was not read, though an entry has it.
    pub doubt_of_supertypes: Option<Unknown>,
    /// For a class of constants that has both numbers and text, the same with only the text known.
    pub(crate) as_text: Option<Box<Description>>,
}

/// Where a description came from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The name of the file or of the archive's entry, without folders.
    pub file_name: String,
    /// False for source.
    pub is_compiled: bool,
    /// When the file was written, unless it is in an archive.
    pub(crate) modified: Option<SystemTime>,
    /// Every file on disk that the description depends on.
    pub files: Vec<PathBuf>,
    /// The entries of the class path, besides the enum's own, that those were found in. Each has
    /// its rank.
    pub other_entries: Vec<(usize, PathBuf)>,
    /// Whether those entries show nothing but that its supertypes add nothing.
    pub needs_others_only_for_supertypes: bool,
    /// Whether any of the files is a class file or an archive.
    pub needs_jar: bool,
}

/// One of an enum's constants.
#[derive(Clone, Debug, Default)]
pub struct JavaConstant {
    /// What `name()` returns.
    pub name: String,
    /// The whole name, if `name` is only what a pattern matched.
    pub(crate) field_name: Option<String>,
    /// Whether that field is a `String`.
    pub(crate) is_text: bool,
    /// Where its source declares it.
    pub line: Option<u32>,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// Whether it has a class of its own.
    pub has_body: bool,
    /// The simple names of its annotations that have an element. Any may rename it on the wire.
    pub annotation_names: Vec<String>,
    pub(crate) annotations: Vec<Annotation>,
}

/// A value for each constant: what a field holds, or what a method returns.
#[derive(Debug)]
pub struct Column {
    /// As Java spells it.
    pub name: String,
    /// As it is declared.
    pub ty: Type,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    pub(crate) annotations: Vec<Annotation>,
    /// One for each constant, unless none of them is known.
    pub(crate) values: Known<Vec<Known>>,
}

/// An instance field, or in source a constructor's parameter that no field keeps.
#[derive(Debug)]
pub struct Field {
    /// What the constants hold once their class is initialised.
    pub column: Column,
    /// Whether it is only a parameter.
    pub is_parameter: bool,
    /// Whether the source writes its numbers in hexadecimal.
    pub is_hexadecimal: bool,
    /// Whether some code could assign it later.
    pub(crate) may_change: bool,
}

/// An instance method that takes nothing.
#[derive(Debug)]
pub struct Method {
    /// What it returns at every call. A throw is `null`.
    pub column: Column,
    /// The property that it returns unchanged, if it is a plain getter. For `toString`, that may be
    /// converted to text. This can be known even if the values are not, as when a field may change.
    pub returns: Option<Property>,
    /// Whether the enum or a constant's body declares it, and it is not private.
    pub is_offered: bool,
    /// Whether it throws for some constant.
    pub throws: bool,
}

/// Something that each constant has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Property {
    /// The field at this position.
    Field(usize),
    /// `name()`
    Name,
    /// `ordinal()`
    Ordinal,
}

/// A static method that takes one key, and returns a constant or an `Optional` of one.
#[derive(Debug)]
pub struct Finder {
    /// As Java spells it.
    pub name: String,
    /// What it takes.
    pub key_type: KeyType,
    /// The same, with its box. That tells it from its overloads.
    pub(crate) declared_key: Type,
    /// What it finds for every key.
    pub table: Known<FinderTable>,
    /// What it reads of the constants.
    pub reads: Vec<Property>,
}

/// What an enum has besides its constants, fields, [`Method`]s and [`Finder`]s.
#[derive(Debug, PartialEq)]
pub enum OtherMember {
    /// A method that is static, takes arguments or returns nothing.
    Method(String),
    /// A static field, and the ordinal of the constant that it always holds.
    StaticField(String, Option<usize>),
}

/// A sentence without its markup. It is empty where there is no Javadoc.
pub type Summary = Vec<Run>;

/// A part of a [`Summary`].
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    /// Plain words.
    Prose(String),
    /// What was marked as code or as a link.
    Code(String),
}

/// What tells an enum from all others, also from those that are made of the same class.
pub fn identity(class: &str, pattern: Option<&str>) -> String {
    pattern.map_or_else(|| class.to_owned(), |pattern| format!("{class}#{pattern}"))
}

impl Description {
    /// See [`identity`].
    pub fn identity(&self) -> String {
        identity(&self.class, self.pattern.as_deref())
    }

    /// Whether the enum has `@Deprecated`.
    pub fn is_deprecated(&self) -> bool {
        annotation::is_deprecated(&self.annotations)
    }

    /// The names of the constants, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.constants.iter().map(|constant| constant.name.as_str())
    }

    /// The field of this name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.column.name == name)
    }

    /// The method of this name that takes nothing.
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.column.name == name)
    }

    /// The position of the field that one of its columns is, or is the plain getter of.
    pub fn field_behind(&self, column: &Column) -> Option<usize> {
        let position = self.fields.iter().position(|field| ptr::eq(&field.column, column));
        match position.map(Property::Field).or_else(|| self.method(&column.name)?.returns) {
            Some(Property::Field(position)) => Some(position),
            _ => None,
        }
    }

    /// What a constant has for a property.
    pub fn value_of(&self, property: Property, ordinal: usize) -> Known {
        match property {
            Property::Field(position) => self.fields[position].column.value(ordinal).cloned(),
            Property::Name => Ok(Value::text(&self.constants[ordinal].name)),
            Property::Ordinal => Ok(Value::Int(ordinal as i32)),
        }
    }

    /// Adds a method, given its answer for each constant and the properties that it read.
    pub(crate) fn add_method(
        &mut self,
        mut method: Method,
        answers: Known<Vec<Answer>>,
        reads: &[Property],
    ) {
        if let Ok(answers) = &answers {
            method.throws = answers.iter().any(|answer| answer.result == Ok(None));
            if let [only] = *reads {
                if self.is_getter_of(&method, only, answers) {
                    method.returns = Some(only);
                }
            }
        }

        method.column.values = answers.map(|all| all.into_iter().map(Answer::into_value).collect());
        self.methods.push(method);
    }

    /// Whether a method returns the property as it is or, for `toString`, as text.
    fn is_getter_of(&self, method: &Method, property: Property, answers: &[Answer]) -> bool {
        for (ordinal, answer) in answers.iter().enumerate() {
            let Ok(Some(result)) = &answer.result else { return false };
            let Ok(value) = self.value_of(property, ordinal) else { return false };
            let is_its_text =
                method.column.name == "toString" && concatenate([&value]).as_ref() == Ok(result);
            if !value.is_alike(result) && !is_its_text {
                return false;
            }
        }
        true
    }

    /// Adds those of `Enum`'s methods that the enum doesn't override.
    pub(crate) fn add_inherited_methods(&mut self) {
        for (name, ty, property) in [
            ("name", Type::String, Property::Name),
            ("ordinal", Type::Primitive(Primitive::Int), Property::Ordinal),
            ("toString", Type::String, Property::Name),
        ] {
            if self.method(name).is_none() {
                let values =
                    (0..self.constants.len()).map(|ordinal| self.value_of(property, ordinal));
                let column = Column { values: Ok(values.collect()), ..Column::new(name, ty) };
                self.methods.push(Method { returns: Some(property), ..Method::new(column, false) });
            }
        }
    }

    /// Overloads are listed once.
    pub(crate) fn add_other(&mut self, member: OtherMember) {
        if self.others.last() != Some(&member) {
            self.others.push(member);
        }
    }
}

/// One call of a method on one constant.
pub(crate) struct Answer {
    /// Just after the class is initialised. `None` is a throw.
    pub result: Known<Option<Value>>,
    /// Why a later call could answer otherwise.
    pub varies: Option<Unknown>,
}

impl Answer {
    /// What every call returns. A throw counts as `null`.
    fn into_value(self) -> Known {
        match self.varies {
            Some(reason) => Err(reason),
            None => Ok(self.result?.unwrap_or(Value::Null)),
        }
    }
}

impl JavaConstant {
    /// What messages call it. It is safe to print.
    pub fn label(&self) -> String {
        printable(self.field_name.as_ref().unwrap_or(&self.name))
    }

    /// Whether it has `@Deprecated`.
    pub fn is_deprecated(&self) -> bool {
        annotation::is_deprecated(&self.annotations)
    }
}

impl Finder {
    /// Such as `forCode(int)`.
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.key_type.to_type())
    }
}

impl Method {
    /// A method that has no values yet.
    pub(crate) fn new(column: Column, is_offered: bool) -> Self {
        Self { column, returns: None, is_offered, throws: false }
    }
}

impl Column {
    /// A column that has no values yet.
    pub(crate) fn new(name: &str, ty: Type) -> Self {
        let summary = Vec::new();
        let annotations = Vec::new();
        Self { name: name.to_owned(), ty, summary, annotations, values: Ok(Vec::new()) }
    }

    /// The value for the constant of this ordinal.
    pub fn value(&self, ordinal: usize) -> Known<&Value> {
        let values = self.values.as_ref().map_err(Unknown::clone)?;
        values[ordinal].as_ref().map_err(Unknown::clone)
    }

    /// The values that are known, in order.
    pub fn known_values(&self) -> impl Iterator<Item = &Value> {
        self.values.iter().flatten().flatten()
    }

    /// Whether it has this name, if case and `_` are ignored.
    pub fn resembles(&self, name: &str) -> bool {
        loosely(&self.name) == loosely(name)
    }
}

/// A form that is equal for names that differ only in case and `_`.
pub fn loosely(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

pub(crate) fn check_size(constants: usize, columns: usize) -> Known<()> {
    if constants.saturating_mul(columns) > MAX_VALUES {
        return Err(Unknown::new("the enum exceeds the limit of 1,048,576 values"));
    }
    Ok(())
}
