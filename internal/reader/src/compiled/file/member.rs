//! How code refers to a field or a method.

use std::cell::OnceCell;

use crate::java::binary_name::without_package;
use crate::java::jdk;
use crate::java::value::Type;
use crate::printable;

/// How many slots of the stack a value takes: 2 for `long` and `double`, and otherwise 1.
pub(crate) type Width = usize;

/// A member's name and descriptor. Obfuscators give many members one name, so the descriptor is
/// part of their identity.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub name: String,
    pub descriptor: String,
}

/// A field or method as code refers to it.
pub(crate) struct MemberRef {
    /// Empty for a call site.
    pub class: String,
    pub signature: Signature,
    pub parameters: Vec<Type>,
    /// A field's type, or what a method returns.
    pub result: Option<Type>,
    pub(super) in_java: OnceCell<String>,
}

impl Signature {
    pub(crate) fn new(name: &str, descriptor: &str) -> Self {
        Self { name: name.to_owned(), descriptor: descriptor.to_owned() }
    }

    pub(crate) fn is_method(&self) -> bool {
        self.descriptor.starts_with('(')
    }

    /// Whether it is a constructor or the static initialiser.
    pub(crate) fn is_initialiser(&self) -> bool {
        self.name.starts_with('<')
    }
}

impl MemberRef {
    /// A method that takes nothing.
    pub(crate) fn getter(class: &str, signature: Signature, result: Type) -> Self {
        let class = class.to_owned();
        let result = Some(result);
        Self { class, signature, parameters: Vec::new(), result, in_java: OnceCell::new() }
    }

    pub(crate) fn name(&self) -> &str {
        &self.signature.name
    }

    /// A method's name and parameters, such as `substring(int,int)`.
    pub(crate) fn in_java(&self) -> &str {
        self.in_java.get_or_init(|| jdk::signature(self.name(), &self.parameters))
    }

    /// `Class.name`, for a message.
    pub(crate) fn quote(&self) -> String {
        // An array's class is named by its descriptor.
        let class =
            if self.class.starts_with('[') { "array" } else { without_package(&self.class) };
        printable(&match self.name() {
            "<init>" => format!("`new {class}(…)`"),
            name if self.signature.is_method() => format!("`{class}.{name}(…)`"),
            name => format!("`{class}.{name}`"),
        })
    }

    pub(crate) fn parameters_width(&self) -> Width {
        self.parameters.iter().map(Type::width).sum()
    }

    pub(crate) fn result_width(&self) -> Width {
        self.result.as_ref().map_or(0, Type::width)
    }
}
