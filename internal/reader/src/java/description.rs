//! An enum as it was read, whatever it was read from.

use std::path::PathBuf;

use super::annotation::{self, Annotation};
use super::table::{KeyType, Table};
use super::value::{Known, Primitive, Type, Unknown, Value};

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

/// How much to read of it. Each includes the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    /// Names and order.
    Names,
    /// Fields, their values, and documentation.
    Fields,
    /// Methods, finders and annotations.
    Everything,
}

/// A Java enum.
#[derive(Debug, Default)]
pub struct Description {
    /// The binary name.
    pub class: String,
    /// What it was read from.
    pub origin: Origin,
    /// Where its source declares it.
    pub line: Option<u32>,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// In the order of their ordinals.
    pub constants: Vec<Constant>,
    /// In the order of their declarations.
    pub fields: Vec<Field>,
    /// The instance methods that take nothing and return something, each name once.
    pub methods: Vec<Method>,
    /// The static methods from one key to a constant.
    pub finders: Vec<Finder>,
    /// All else that is not private.
    pub others: Vec<Member>,
    /// The enum's own, and then those of its interfaces.
    pub(crate) annotations: Vec<Annotation>,
}

/// Where a description came from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The name of the file or of the archive's entry, without folders.
    pub file_name: String,
    /// False for source.
    pub is_compiled: bool,
    /// Every file on disk that the description depends on.
    pub files: Vec<PathBuf>,
    /// The binary names of the other classes whose code was followed for it.
    pub classes: Vec<String>,
    /// The names that the interfaces which were not found beside it may have.
    pub missing_interfaces: Vec<String>,
}

/// One of an enum's constants.
#[derive(Debug, Default)]
pub struct Constant {
    /// What `name()` returns.
    pub name: String,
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
    /// What it passes on for every constant, if that is all that it does. This can be known though
    /// its answers are not, where a field may change. For `toString`, it may be made text.
    pub returns: Option<Property>,
    /// Whether the enum or one of its bodies declares it, and not as private.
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
    /// What it finds for every key.
    pub table: Known<Table>,
    /// What it reads of the constants.
    pub reads: Vec<Property>,
}

/// What an enum has besides its constants, fields, [`Method`]s and [`Finder`]s.
#[derive(Debug, PartialEq)]
pub enum Member {
    /// A method that is static, takes arguments or returns nothing.
    Method(String),
    /// A static field, and the ordinal of the constant that it always holds.
    StaticField(String, Option<usize>),
    /// An interface that it implements, by its simple name.
    Interface(String),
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

impl Description {
    /// Whether the enum has `@Deprecated`.
    pub fn is_deprecated(&self) -> bool {
        annotation::is_deprecated(&self.annotations)
    }

    /// The field of this name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.column.name == name)
    }

    /// The method of this name that takes nothing.
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.column.name == name)
    }

    /// What a constant has for a property.
    pub fn value_of(&self, property: Property, ordinal: usize) -> Known {
        match property {
            Property::Field(position) => self.fields[position].column.value(ordinal).cloned(),
            Property::Name => Ok(Value::text(&self.constants[ordinal].name)),
            Property::Ordinal => Ok(Value::Int(ordinal as i32)),
        }
    }

    /// Adds a method, given its answer for each constant. `read` is what it used of them.
    pub(crate) fn add_method(
        &mut self,
        mut method: Method,
        answers: Known<Vec<Answer>>,
        read: &[Property],
    ) {
        let answers = match answers {
            Ok(answers) => answers,
            Err(reason) => {
                method.column.values = Err(reason);
                return self.methods.push(method);
            }
        };

        if let [only] = *read {
            method.returns = Some(only).filter(|&only| self.passes_on(&method, only, &answers));
        }
        method.throws = answers.iter().any(|answer| answer.result == Ok(None));

        let mut values = Vec::new();
        for Answer { result, varies } in answers {
            values.push(match varies {
                Some(reason) => Err(reason),
                None => result.map(|returned| returned.unwrap_or(Value::Null)),
            });
        }
        method.column.values = Ok(values);
        self.methods.push(method);
    }

    /// Whether a method returns the property as it is or, for `toString`, as text.
    fn passes_on(&self, method: &Method, property: Property, answers: &[Answer]) -> bool {
        let is_shown = method.column.name == "toString";
        answers.iter().enumerate().all(|(ordinal, answer)| {
            match (&answer.result, self.value_of(property, ordinal)) {
                (Ok(Some(result)), Ok(value)) => {
                    value.is_alike(result)
                        || is_shown
                            && super::arithmetic::concatenate([&value]).as_ref() == Ok(result)
                }
                _ => false,
            }
        })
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
    pub(crate) fn add_other(&mut self, member: Member) {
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

impl Constant {
    /// Whether it has `@Deprecated`.
    pub fn is_deprecated(&self) -> bool {
        annotation::is_deprecated(&self.annotations)
    }
}

impl Method {
    /// One that has yet to be given its answers.
    pub(crate) fn new(column: Column, is_offered: bool) -> Self {
        Self { column, returns: None, is_offered, throws: false }
    }
}

impl Column {
    /// One that has no values yet.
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

    /// Whether `name` is this one's, if case and `_` are ignored.
    pub fn resembles(&self, name: &str) -> bool {
        loosely(&self.name) == loosely(name)
    }
}

/// A form that is equal for names that differ only in case and `_`.
pub fn loosely(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

pub(crate) fn check_size(constants: usize, columns: usize) -> Known<()> {
    match constants.saturating_mul(columns) {
        ..=MAX_VALUES => Ok(()),
        _ => Err(Unknown::new("the enum has more than the limit of 1,048,576 values")),
    }
}
