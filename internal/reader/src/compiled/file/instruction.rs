//! The machine's instructions.

use std::rc::Rc;

use super::member::{MemberRef, Width};
use crate::java::arithmetic::{Binary, ComparisonOperator};
use crate::java::value::{Primitive, Type, Value};

/// Jumps hold positions in the method's `code`.
pub(crate) enum Instruction {
    Push(Value),
    PushClass(Rc<str>),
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
    Branch(ComparisonOperator, Option<Value>, usize),
    /// With `true`, jumps if the two on top are one object. With `false`, jumps if they are not.
    BranchIfSame(bool, usize),
    Switch(Vec<(i32, usize)>, usize),
    GetField(Rc<MemberRef>),
    GetStatic(Rc<MemberRef>),
    PutField(Rc<MemberRef>),
    PutStatic(Rc<MemberRef>),
    Invoke(Dispatch, Rc<MemberRef>),
    /// `invokedynamic`, or a dynamic constant.
    Dynamic(Rc<MemberRef>, Rc<Linkage>),
    New(String),
    NewArray(Type),
    LoadElement(Width),
    StoreElement(Width),
    Length,
    /// Pops and pushes these numbers of slots. The result is not modelled, and the text names it.
    Opaque(usize, Width, &'static str),
    /// `checkcast`, with the class's name and the same as a type.
    Check(String, Type),
    InstanceOf(String, Type),
    Return(Width),
    Throw,
    Unsupported,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dispatch {
    Static,
    Special,
    Virtual,
}

/// What a dynamic call site does.
pub(crate) enum Linkage {
    /// It joins these parts into a string. `None` stands for the next argument.
    Join(Vec<Option<Value>>),
    /// It makes a lambda that calls this method.
    Lambda(Dispatch, Rc<MemberRef>),
    Other,
}

impl Instruction {
    /// How many slots it pops, and how many it then pushes.
    pub(crate) fn stack_effect(&self) -> (Width, Width) {
        match self {
            Self::Push(value) => (0, value.primitive().map_or(1, Primitive::width)),
            Self::PushClass(_) | Self::New(_) => (0, 1),
            Self::Load(_, width) => (0, *width),
            Self::Store(_, width) | Self::Return(width) => (*width, 0),
            Self::Increment(..) | Self::Jump(_) | Self::Unsupported => (0, 0),
            Self::Shuffle(count, order) => (*count, order.len()),
            Self::Negate(ty) => (ty.width(), ty.width()),
            Self::Binary(Binary::Shift(_), ty) => (ty.width() + 1, ty.width()),
            Self::Binary(_, ty) => (2 * ty.width(), ty.width()),
            Self::Cast(from, to) => (from.width(), to.width()),
            Self::Order(ty, _) => (2 * ty.width(), 1),
            Self::Branch(_, Some(_), _) | Self::Switch(..) | Self::Throw => (1, 0),
            Self::Branch(_, None, _) | Self::BranchIfSame(..) => (2, 0),
            Self::GetField(field) => (1, field.result_width()),
            Self::GetStatic(field) => (0, field.result_width()),
            Self::PutField(field) => (1 + field.result_width(), 0),
            Self::PutStatic(field) => (field.result_width(), 0),
            Self::Invoke(Dispatch::Static, method) | Self::Dynamic(method, _) => {
                (method.parameters_width(), method.result_width())
            }
            Self::Invoke(_, method) => (1 + method.parameters_width(), method.result_width()),
            Self::NewArray(_) | Self::Length | Self::Check(..) | Self::InstanceOf(..) => (1, 1),
            Self::LoadElement(width) => (2, *width),
            Self::StoreElement(width) => (2 + width, 0),
            Self::Opaque(popped, width, _) => (*popped, *width),
        }
    }

    /// Where a path can go from this instruction at `position`, unless it throws.
    pub(crate) fn successors(&self, position: usize) -> Vec<usize> {
        match self {
            Self::Jump(target) => vec![*target],
            Self::Branch(.., target) | Self::BranchIfSame(_, target) => vec![position + 1, *target],
            Self::Switch(cases, default) => {
                cases.iter().map(|case| case.1).chain([*default]).collect()
            }
            Self::Return(_) | Self::Throw => Vec::new(),
            _ => vec![position + 1],
        }
    }
}

impl Primitive {
    pub(crate) fn width(self) -> Width {
        self.bits().div_ceil(32) as Width
    }
}

impl Type {
    pub(crate) fn width(&self) -> Width {
        match self {
            Self::Primitive(primitive) => primitive.width(),
            _ => 1,
        }
    }
}
