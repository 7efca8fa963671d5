//! The enum as the later stages see it, with every name and reference resolved.
//!
//! A part that was refused is left out, so a model is whole only if no error was reported.

mod args;
mod build;
mod constants;
mod conversions;
mod discriminant;
mod from_str;
mod lookups;
#[cfg(feature = "mirrors")]
mod mirror;
mod serde;
#[cfg(feature = "mirrors")]
mod user_functions;

use java_enum_table::Case;
use syn::{Attribute, Expr, Fields, Ident, Meta, Path, Visibility};

pub use self::args::Argument;
pub use self::conversions::Conversion;
pub use self::discriminant::Discriminant;
pub use self::from_str::FromStrForm;
#[cfg(feature = "mirrors")]
pub use self::mirror::{Counterpart, Mirror, MirrorTarget, Pairing};
use crate::attr::{Derive, Expression, FieldAttr, Prefer, Setting, Text};
use crate::{ClassName, IntegerType, Literal, RenameRule, RustType};

pub struct Enum<'a> {
    pub derive: Derive,
    pub ident: &'a Ident,
    pub vis: &'a Visibility,
    pub krate: Option<&'a Path>,
    pub class: ClassName,
    pub rename_rule: Option<RenameRule>,
    pub constants: Vec<Constant<'a>>,
    pub fields: &'a [FieldAttr],
    /// The position of the field whose values are the discriminants.
    pub discriminant: Option<usize>,
    pub repr: Option<IntegerType>,
    /// The user's `#[allow]`s on the enum and its variants, which should cover `args` too.
    pub allowed_lints: Vec<&'a Attribute>,
    pub lookups: Vec<Lookup<'a>>,
    pub conversions: Vec<Conversion>,
    /// Whether the compiler must check that a derived order would be Java's.
    pub checks_order: bool,
    pub display: DisplayForm<'a>,
    pub from_str: FromStrForm,
    /// How `parse()` and serde match names.
    pub case: Case,
    pub serde: Option<Serde<'a>>,
    /// The value of each `#[doc]`.
    pub docs: Vec<&'a Expr>,
    #[cfg(feature = "mirrors")]
    pub mirror: Option<Mirror<'a>>,
}

pub struct Constant<'a> {
    pub ident: &'a Ident,
    /// What a variant of a `JavaMirror` holds, and the value that its test takes.
    pub data: &'a Fields,
    pub example: Option<Expression>,
    pub name: Text,
    /// False if a refused attribute might have given it another name, or made it local.
    pub is_name_certain: bool,
    /// Whether `name` is only its identifier, which finds Java's if case and `_` are ignored.
    pub is_name_loose: bool,
    pub discriminant: Discriminant,
    pub written_discriminant: Option<&'a Expr>,
    /// One for each field.
    pub args: Vec<Argument>,
    pub has_named_args: bool,
    pub display: Option<Text>,
    pub docs: Vec<&'a Expr>,
    pub serde_name: Option<Text>,
    pub aliases: Vec<Text>,
    pub fallback: Option<Ident>,
    /// False if clap is not to offer or accept it.
    pub is_in_clap: bool,
    /// False if its values are not to be compared with Java's.
    pub mirrors_fields: bool,
    /// Java doesn't have it.
    pub is_local: bool,
}

pub struct Lookup<'a> {
    pub docs: &'a [Attribute],
    pub function: &'a Ident,
    /// A field, the name or the ordinal, with the function that gives it.
    pub subject: Subject,
    pub getter: &'a Ident,
    /// That of its field.
    pub vis: &'a Visibility,
    /// A key, or an `Option` or a slice of one.
    pub field_type: RustType,
    pub case: Case,
    pub prefer: &'a Setting<Prefer>,
    /// The ordinal of the constant for any other key.
    pub or: Option<usize>,
    /// Each constant's keys, or `None` where only the compiler can compute them.
    pub keys: Vec<Option<Vec<Literal>>>,
}

/// Something that each constant has.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// By its position among the enum's fields.
    Field(usize),
    Name,
    Ordinal,
    /// What `Display` shows.
    Shown,
    /// A function of the user's.
    Function,
}

pub enum DisplayForm<'a> {
    LeftToUser,
    Name,
    /// A position among the fields, and its name where `display` has it.
    Field(usize, &'a Ident),
}

pub struct Serde<'a> {
    pub key: &'a Ident,
    pub form: SerdeForm,
}

pub enum SerdeForm {
    Name,
    /// The name, as a unit variant of serde's data model.
    Variant,
    Ordinal,
    /// Positions among the fields and among the look-ups.
    Field {
        position: usize,
        lookup: usize,
    },
}

impl Enum<'_> {
    /// If so, the upper half of its discriminants is negative once it is cast to `i128`.
    pub fn is_repr_u128(&self) -> bool {
        self.repr.is_some_and(|repr| repr.name == "u128")
    }

    pub fn has_aliases(&self) -> bool {
        self.constants.iter().any(|constant| !constant.aliases.is_empty())
    }

    pub fn has_serde_names(&self) -> bool {
        self.constants.iter().any(|constant| constant.serde_name.is_some())
    }
}

impl Constant<'_> {
    pub fn serialized_name(&self) -> &Text {
        self.serde_name.as_ref().unwrap_or(&self.name)
    }

    /// The aliases, beside the name or the serialized name. With a `serde_name`, an alias may
    /// repeat either, to make it good in the other's place.
    pub fn distinct_aliases(&self, name: &Text, case: Case) -> Vec<&Text> {
        let mut aliases = Vec::new();
        for alias in &self.aliases {
            if self.serde_name.is_none() || folded(&alias.value, case) != folded(&name.value, case)
            {
                aliases.push(alias);
            }
        }
        aliases
    }
}

impl Lookup<'_> {
    pub fn ignores_case(&self) -> bool {
        self.case == Case::IgnoreAscii
    }
}

impl SerdeForm {
    pub fn is_by_name(&self) -> bool {
        matches!(self, Self::Name | Self::Variant)
    }
}

fn docs(attrs: &[Attribute]) -> Vec<&Expr> {
    let mut docs = Vec::new();
    for attr in attrs {
        match &attr.meta {
            Meta::NameValue(doc) if doc.path.is_ident("doc") => docs.push(&doc.value),
            _ => {}
        }
    }
    docs
}

fn case(ignore_case: &Setting<Ident>) -> Case {
    match ignore_case.get() {
        Some(_) => Case::IgnoreAscii,
        None => Case::Exact,
    }
}

/// `text` in a form that is equal for all texts that are the same under `case`.
pub fn folded(text: &str, case: Case) -> String {
    match case {
        Case::Exact => text.to_owned(),
        Case::IgnoreAscii => text.to_ascii_lowercase(),
    }
}
