//! What a comparison finds, and what it leaves to the compiler.

use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Span, TokenStream};
use syn::Ident;

#[derive(Default)]
pub struct Outcome {
    pub findings: Vec<Finding>,
    pub computed_values: Vec<ComputedValues>,
    pub computed_keys: Vec<ComputedKeys>,
}

/// Something other than a name that doesn't pass.
pub struct Finding {
    /// The ordinal in Rust of the constant that it is about.
    pub constant: Option<usize>,
    /// What an error should point at.
    pub place: TokenStream,
    /// One line, which is safe to print.
    pub text: String,
    /// Set if the two may well agree, and Java's side is not known.
    pub way_out: Option<&'static str>,
    /// None, unless changing variants can mend it.
    pub fixes: Vec<Fix>,
}

#[derive(PartialEq)]
pub struct Fix {
    /// The ordinal in Rust.
    pub constant: usize,
    pub edit: Edit,
}

/// What a key of a variant should say. `None` removes the key.
#[derive(PartialEq)]
pub enum Edit {
    /// The position of a field, and its value.
    Argument(usize, Literal),
    Display(Option<String>),
    SerdeName(Option<String>),
    NewAlias(String),
}

/// The values of a field or a function that only the compiler can compute.
pub struct ComputedValues {
    pub getter: Ident,
    /// Its position, if it is a field.
    pub field: Option<usize>,
    pub ty: RustType,
    pub values: Vec<ComputedValue>,
}

pub struct ComputedValue {
    pub constant: usize,
    pub expected: Literal,
    /// The error if it is not as expected, and where that points.
    pub message: String,
    pub span: Span,
}

/// What is left to check of a look-up whose keys only the compiler can compute.
pub struct ComputedKeys {
    /// Its position among the look-ups.
    pub lookup: usize,
    /// Java's keys, each with the constant that it must find.
    pub probes: Vec<ComputedValue>,
    pub constants: Vec<OwnKeys>,
}

/// A constant that may be found by no keys but these.
pub struct OwnKeys {
    pub constant: usize,
    /// `None` for the constant that any other key finds, since it may have keys that Java has no use for.
    pub keys: Option<Vec<Literal>>,
    /// The value that has just Java's keys, if the field is free to take it.
    pub value: Option<Literal>,
    pub message: String,
}
