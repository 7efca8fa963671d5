//! Tells whether a name means one of the library's classes or static methods.

use super::evaluator::Evaluator;
use crate::java::value::ClassRef;
use crate::source::class_names::ResolvedClass;
use crate::source::outline::Import;
use crate::source::syntax::{Expr, MethodCall, Receiver};
use crate::source::unit::FoundClass;

/// The classes that something is known of, by what comes before their simple names.
const CLASSES: [(&str, &str); 8] = [
    (
        "java/lang/",
        "ArithmeticException ArrayIndexOutOfBoundsException Boolean Byte Character \
         ClassCastException Double Enum Exception Float IllegalArgumentException \
         IllegalStateException IndexOutOfBoundsException Integer Long Math \
         NegativeArraySizeException NullPointerException NumberFormatException Object \
         RuntimeException Short String Throwable UnsupportedOperationException",
    ),
    (
        "java/util/",
        "ArrayList Arrays Collection Collections EnumMap EnumSet HashMap HashSet LinkedHashMap \
         LinkedHashSet List Locale Map NoSuchElementException Objects Optional Set TreeMap",
    ),
    ("java/util/concurrent/", "ConcurrentHashMap"),
    ("java/util/function/", "Function"),
    ("java/util/stream/", "Collectors Stream"),
    ("com/google/common/base/", "Functions Preconditions"),
    ("com/google/common/collect/", "ImmutableMap Maps"),
    ("com/google/common/collect/ImmutableMap$", "Builder"),
];

/// Static methods that no class out of sight is expected to overload, with the classes that have them.
const OWNERS: [(&str, &str); 7] = [
    ("requireNonNull", "Objects"),
    ("stream", "Arrays"),
    ("toImmutableMap", "ImmutableMap"),
    ("unmodifiableList unmodifiableMap unmodifiableSet", "Collections"),
    ("toMap toUnmodifiableMap", "Collectors"),
    ("identity", "Function Functions UnaryOperator"),
    ("checkArgument checkNotNull checkState", "Preconditions"),
];

/// What every enum has, which comes before any import.
const ENUM_METHODS: &str = "clone compareTo describeConstable equals finalize getClass \
    getDeclaringClass hashCode name notify notifyAll ordinal toString valueOf values wait";

impl Evaluator<'_> {
    /// The binary name, with `/`, of the class that `path` names, if it is among [`CLASSES`].
    pub(super) fn library_class(&self, path: &[String]) -> Option<String> {
        let name = modelled_class(path.last()?)?;
        match self.unit.class(self.frame.scope, path)? {
            ResolvedClass::Elsewhere(class) if class.is(&canonical(&name)) => Some(name),
            _ => None,
        }
    }

    /// The library's class whose static method is called, by its name or through an import.
    pub(super) fn library_owner(&mut self, call: &MethodCall) -> Option<String> {
        match &call.receiver {
            Receiver::Value(Expr::Name(path)) if !self.is_variable(&path[0]) => {
                self.library_class(path)
            }
            Receiver::This => {
                let path = self.imported_from(&call.name)?;
                modelled_class(path.last()?).filter(|name| canonical(name) == path.join("."))
            }
            _ => None,
        }
    }

    /// The class from which a static method is imported, if no other could have an overload of it.
    fn imported_from(&mut self, method: &str) -> Option<Vec<String>> {
        let scope = self.frame.scope;
        if has_word(ENUM_METHODS, method) || self.unit.has_method_in_sight(scope, method) {
            return None;
        }
        self.spend_on(self.unit.outline.imports.len()).ok()?;

        let mut owner = None;
        let mut is_named = false;
        for import in &self.unit.outline.imports {
            let Some(class) = self.may_import(import, method) else { continue };
            if owner.replace(class).is_some_and(|other| other != class) {
                return None;
            }
            is_named |= !import.is_on_demand;
        }

        // An import with `*` may be there for another method, while this one is inherited.
        let mut classes = self.unit.outline.outwards(scope);
        let is_sure = is_named
            || method == "requireNonNull"
            || classes.all(|class| self.unit.found(class).hierarchy().is_complete());
        if is_sure { owner.map(<[String]>::to_vec) } else { None }
    }

    /// The class of an import, unless that is sure to bring in no method of this name.
    fn may_import<'i>(&self, import: &'i Import, method: &str) -> Option<&'i [String]> {
        if !import.is_static {
            return None;
        }
        if !import.is_on_demand {
            return import.prefix_of(method);
        }

        let name = import.path.join(".");
        let is_library = name.starts_with("java.") || name.starts_with("com.google.common.");
        let found = if is_library { None } else { self.unit.find(&ClassRef::exactly(&name)) };
        let owners = OWNERS.iter().find(|(methods, _)| has_word(methods, method));
        let may_have_it = match (found, owners, import.path.last()) {
            (Some(class), ..) => may_have_method(class, method),
            (None, Some((_, owners)), Some(simple_name)) => has_word(owners, simple_name),
            (None, ..) => true,
        };
        if may_have_it { Some(&import.path) } else { None }
    }
}

fn may_have_method(class: FoundClass<'_>, method: &str) -> bool {
    let hierarchy = class.hierarchy();
    let mut classes = hierarchy.found.iter().chain([&class]);
    !hierarchy.is_complete() || classes.any(|class| class.members().method_names.contains(method))
}

fn has_word(words: &str, wanted: &str) -> bool {
    words.split(' ').any(|word| word == wanted)
}

fn modelled_class(simple_name: &str) -> Option<String> {
    for (prefix, names) in CLASSES {
        if has_word(names, simple_name) {
            return Some(format!("{prefix}{simple_name}"));
        }
    }
    None
}

fn canonical(binary_name: &str) -> String {
    binary_name.replace(['/', '$'], ".")
}
