//! An enum's class file, reduced to what the machine needs. Names have `/` between packages.

use std::collections::HashMap;
use std::ops::Range;

use crate::arithmetic::{Binary, Comparison};
use crate::value::{Primitive, Type, Value};

pub(super) const ENUM: &str = "java/lang/Enum";

/// An enum, or the class of a constant's body.
pub(super) struct Class {
    pub(super) name: String,
    pub(super) superclass: String,
    pub(super) fields: Vec<Field>,
    /// Positions in `fields`.
    pub(super) field_with: HashMap<Signature, usize>,
    pub(super) methods: HashMap<Signature, Method>,
    /// The other classes that may use its private members.
    pub(super) nestmates: Vec<String>,
}

/// Obfuscators give many members one name, so the descriptor is part of their identity.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    pub(super) name: String,
    pub(super) descriptor: String,
}

pub(super) struct Field {
    pub(super) signature: Signature,
    pub(super) ty: Type,
    pub(super) is_static: bool,
    pub(super) is_final: bool,
    pub(super) is_private: bool,
    pub(super) is_synthetic: bool,
    /// It holds one of the enum's constants.
    pub(super) is_constant: bool,
    /// What a static field holds before any code runs.
    pub(super) preset: Option<Value>,
}

pub(super) struct Method {
    /// Empty for one that is abstract or native.
    pub(super) code: Vec<Instruction>,
    pub(super) locals: usize,
    pub(super) is_private: bool,
    /// The instructions that each exception handler covers, and its first one.
    pub(super) handlers: Vec<(Range<usize>, usize)>,
}

/// A field or method that code refers to.
pub(super) struct Member {
    /// For a call site, the class of its bootstrap method.
    pub(super) class: String,
    pub(super) signature: Signature,
    pub(super) parameters: Vec<Type>,
    /// A field's type, or what a method returns.
    pub(super) result: Option<Type>,
}

/// How many slots of the stack a value takes: 2 for `long` and `double`, and otherwise 1.
pub(super) type Width = usize;

/// Jumps hold positions in the method's `code`.
pub(super) enum Instruction {
    Push(Value),
    Load(usize, Width),
    Store(usize, Width),
    Increment(usize, i32),
    /// Pops this many slots, and pushes those at these positions among them.
    Shuffle(usize, &'static [usize]),
    Negate(Primitive),
    Binary(Binary, Primitive),
    Cast(Primitive, Primitive),
    /// Pushes -1, 0 or 1, or this number if one side is NaN.
    Order(Primitive, i32),
    Jump(usize),
    /// Compares the top of the stack with this value, or else the two on top.
    Branch(Comparison, Option<Value>, usize),
    /// Jumps if whether the two on top are one object is as given.
    BranchIfSame(bool, usize),
    Switch(Vec<(i32, usize)>, usize),
    GetField(Box<Member>),
    GetStatic(Box<Member>),
    PutField(Box<Member>),
    PutStatic(Box<Member>),
    Invoke(Dispatch, Box<Member>),
    /// `invokedynamic`, with its parts if it joins strings. `None` stands for the next argument.
    Dynamic(Box<Member>, Option<Vec<Option<Value>>>),
    New(String),
    NewArray(Type),
    LoadElement(Width),
    StoreElement(Width),
    Length,
    /// Pops and pushes these numbers of slots, for a result that is not modelled, as named.
    Opaque(usize, Width, &'static str),
    /// `checkcast`, which changes nothing unless it throws.
    Check,
    Return(Width),
    Throw,
    Unsupported,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dispatch {
    Static,
    Special,
    Virtual,
}

impl Signature {
    pub(super) fn new(name: &str, descriptor: &str) -> Self {
        Self { name: name.to_owned(), descriptor: descriptor.to_owned() }
    }
}

impl Member {
    /// `Class.name`, for a message.
    pub(super) fn quote(&self) -> String {
        let class = self.class.rsplit('/').next().unwrap_or_default();
        crate::printable(&match self.signature.name.as_str() {
            "<init>" => format!("`new {class}(…)`"),
            name if self.signature.descriptor.starts_with('(') => format!("`{class}.{name}(…)`"),
            name => format!("`{class}.{name}`"),
        })
    }

    pub(super) fn result_width(&self) -> Width {
        self.result.as_ref().map_or(0, Type::width)
    }
}

impl Primitive {
    pub(super) fn width(self) -> Width {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }
}

impl Type {
    pub(super) fn width(&self) -> Width {
        match self {
            Self::Primitive(primitive) => primitive.width(),
            _ => 1,
        }
    }
}
