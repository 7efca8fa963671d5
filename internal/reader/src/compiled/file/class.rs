//! A class file, reduced to what the machine needs. Names have `/` between packages.

use std::collections::HashMap;
use std::ops::Range;

use super::instruction::Instruction;
use super::member::{MemberRef, Signature};
use crate::java::annotation::Annotation;
use crate::java::value::{Type, Value};

pub(crate) const ENUM: &str = "java/lang/Enum";
pub(crate) const OBJECT: &str = "java/lang/Object";

pub(crate) struct ClassFile {
    pub name: String,
    pub superclass: String,
    pub is_enum: bool,
    pub modifiers: AccessModifiers,
    pub interfaces: Vec<String>,
    pub fields: Vec<FieldInfo>,
    pub methods: Vec<MethodInfo>,
    /// Positions in `fields` or in `methods`. The descriptor tells which.
    pub positions: HashMap<Signature, usize>,
    /// The classes of a nest may use each other's private members. The host lists them all.
    pub nest_host: Option<String>,
    pub nest_members: Vec<String>,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone, Copy)]
pub(crate) struct AccessModifiers {
    pub is_static: bool,
    pub is_final: bool,
    pub is_private: bool,
    pub is_public: bool,
    pub is_protected: bool,
    /// The compiler generated it.
    pub is_synthetic: bool,
}

pub(crate) struct FieldInfo {
    pub signature: Signature,
    pub ty: Type,
    pub modifiers: AccessModifiers,
    /// It holds one of the enum's constants.
    pub is_constant: bool,
    /// What a static field holds before any code runs.
    pub preset: Option<Value>,
    pub annotations: Vec<Annotation>,
}

pub(crate) struct MethodInfo {
    pub member: MemberRef,
    pub modifiers: AccessModifiers,
    /// Empty for one that is abstract or native.
    pub code: Vec<Instruction>,
    pub locals: usize,
    pub handlers: Vec<Handler>,
    pub annotations: Vec<Annotation>,
    /// Those of all its parameters.
    pub parameter_annotations: Vec<Annotation>,
}

/// A `catch` or a `finally`, by positions in the method's code.
pub(crate) struct Handler {
    pub covered: Range<usize>,
    pub start: usize,
    /// `None` catches everything.
    pub class: Option<String>,
}

impl ClassFile {
    pub(crate) fn field_position(&self, signature: &Signature) -> Option<usize> {
        if signature.is_method() { None } else { self.positions.get(signature).copied() }
    }

    pub(crate) fn method(&self, signature: &Signature) -> Option<&MethodInfo> {
        let &position = self.positions.get(signature)?;
        if signature.is_method() { Some(&self.methods[position]) } else { None }
    }

    pub(crate) fn initialiser(&self) -> Option<&MethodInfo> {
        self.method(&Signature::new("<clinit>", "()V"))
    }
}

impl MethodInfo {
    /// The field that this method returns, if it is Kotlin's accessor for a companion's private
    /// property. Only nested classes can call such an accessor.
    pub(crate) fn companion_field(&self) -> Option<&MemberRef> {
        let is_accessor = self.modifiers.is_synthetic && self.member.name().ends_with("$cp");
        match &self.code[..] {
            [Instruction::GetStatic(field), Instruction::Return(_)] if is_accessor => Some(field),
            _ => None,
        }
    }
}

/// Whether a class is the JDK's or Kotlin's.
pub(crate) fn is_platform(class: &str) -> bool {
    class.starts_with("java/") || class.starts_with("kotlin/")
}
