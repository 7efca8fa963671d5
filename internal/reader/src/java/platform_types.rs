//! The supertypes that the JDK and Kotlin provide, and that no class path has.

use super::value::ClassRef;

/// Those that enums often have, and that declare no field.
const WITHOUT_CONSTANTS: [&str; 6] = [
    "java.io.Serializable",
    "java.lang.CharSequence",
    "java.lang.Cloneable",
    "java.lang.Object",
    "java.lang.Runnable",
    "java.util.Comparator",
];

/// A name that is imported with `*` could also be that of a class in another module, so only these
/// are taken for the JDK's.
const WELL_KNOWN: [(&str, &str); 5] = [
    (
        "java.lang",
        "Appendable AutoCloseable ClassLoader Comparable Error Exception IllegalArgumentException \
         IllegalStateException Iterable Number Readable RuntimeException Thread Throwable",
    ),
    (
        "java.io",
        "Closeable Externalizable FileFilter FilenameFilter FilterInputStream FilterOutputStream \
         Flushable IOException InputStream ObjectStreamConstants OutputStream Reader Writer",
    ),
    (
        "java.util",
        "AbstractList AbstractMap AbstractSet ArrayList Collection Enumeration EventListener \
         EventObject Formattable HashMap Iterator LinkedHashMap List Map Map.Entry Properties \
         RandomAccess Set",
    ),
    ("java.util.concurrent", "Callable Executor ThreadFactory"),
    (
        "java.util.function",
        "BiConsumer BiFunction BiPredicate BinaryOperator BooleanSupplier Consumer \
         DoubleBinaryOperator DoubleSupplier DoubleUnaryOperator Function IntBinaryOperator \
         IntFunction IntPredicate IntSupplier IntUnaryOperator LongBinaryOperator LongSupplier \
         Predicate Supplier ToIntFunction UnaryOperator",
    ),
];

pub(crate) fn has_no_constants(class: &ClassRef) -> bool {
    WITHOUT_CONSTANTS.iter().any(|name| class.is(name))
        || matches!(&class.candidates[..], [only] if only.starts_with("java.util.function."))
}

/// Whether a supertype that was not found is trusted to add no constant and no JSON annotation.
pub(crate) fn is_trusted(class: &ClassRef) -> bool {
    let name = class.sure_name();
    if ["java.", "javax.", "kotlin."].iter().any(|prefix| name.starts_with(prefix)) {
        return true;
    }
    for (package, names) in WELL_KNOWN {
        if names.split(' ').any(|known| known == name) && class.is(&format!("{package}.{name}")) {
            return true;
        }
    }
    false
}
