//! The exceptions whose place in the hierarchy is known, so that a `catch` can be decided.

/// Each class, with its superclass.
const HIERARCHY: [(&str, &str); 13] = [
    ("java/lang/Exception", "java/lang/Throwable"),
    (RUNTIME, "java/lang/Exception"),
    (Exception::ARITHMETIC.0, RUNTIME),
    (Exception::CLASS_CAST.0, RUNTIME),
    (Exception::ILLEGAL_ARGUMENT.0, RUNTIME),
    (Exception::INDEX.0, RUNTIME),
    (Exception::ARRAY_INDEX.0, Exception::INDEX.0),
    (Exception::NEGATIVE_SIZE.0, RUNTIME),
    (Exception::NO_SUCH_ELEMENT.0, RUNTIME),
    (Exception::NULL_POINTER.0, RUNTIME),
    (Exception::ILLEGAL_STATE.0, RUNTIME),
    ("java/lang/NumberFormatException", Exception::ILLEGAL_ARGUMENT.0),
    (Exception::UNSUPPORTED_OPERATION.0, RUNTIME),
];
const RUNTIME: &str = "java/lang/RuntimeException";

/// An object of exactly this class.
#[derive(Clone, Copy)]
pub(crate) struct Exception(&'static str);

impl Exception {
    pub(crate) const ARITHMETIC: Self = Self("java/lang/ArithmeticException");
    pub(crate) const ARRAY_INDEX: Self = Self("java/lang/ArrayIndexOutOfBoundsException");
    pub(crate) const CLASS_CAST: Self = Self("java/lang/ClassCastException");
    pub(crate) const ILLEGAL_ARGUMENT: Self = Self("java/lang/IllegalArgumentException");
    pub(crate) const ILLEGAL_STATE: Self = Self("java/lang/IllegalStateException");
    const INDEX: Self = Self("java/lang/IndexOutOfBoundsException");
    pub(crate) const NEGATIVE_SIZE: Self = Self("java/lang/NegativeArraySizeException");
    pub(crate) const NO_SUCH_ELEMENT: Self = Self("java/util/NoSuchElementException");
    pub(crate) const NULL_POINTER: Self = Self("java/lang/NullPointerException");
    pub(crate) const UNSUPPORTED_OPERATION: Self = Self("java/lang/UnsupportedOperationException");

    pub(crate) fn named(class: &str) -> Option<Self> {
        HIERARCHY.iter().find(|(name, _)| *name == class).map(|(name, _)| Self(name))
    }

    pub(crate) fn is_instance_of(self, class: &str) -> bool {
        let superclass = HIERARCHY.iter().find(|(name, _)| *name == self.0);
        self.0 == class
            || superclass.is_some_and(|(_, superclass)| Self(superclass).is_instance_of(class))
    }
}
