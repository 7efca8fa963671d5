//! What code that is not followed may do to a field: anything that Java's access rules allow.
//!
//! Each evaluator gathers the facts in its own way, and both ask here what follows from them.

use super::value::Unknown;
use crate::printable;

/// How far unfollowed code can get. Each level can do all that the one before can.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// None has run.
    #[default]
    Nobody,
    /// The JDK's or Kotlin's, which knows an enum only by its methods.
    Platform,
    /// Any class's, which can also use all that is not private. Once a class is initialised, this
    /// is what may come between two calls.
    Foreign,
    /// The enum's own constructors, or a handle or field updater, which can use what is private.
    Private,
    /// Reflection that overrides the rules, and can write even a final field.
    Reflection,
}

/// What is known of a field.
pub(crate) struct FieldFacts {
    pub is_final: bool,
    /// No code but that which the evaluator has looked through can name it.
    pub is_hidden: bool,
    /// That code assigns it somewhere that may run unfollowed.
    pub is_reassigned: bool,
    /// That code changes the array or collection that it holds, or passes that on.
    pub is_handed_out: bool,
}

impl Reach {
    /// Whether the field may now hold something else.
    pub(crate) fn may_assign(self, field: &FieldFacts) -> bool {
        match self {
            Self::Nobody => false,
            Self::Reflection => true,
            _ if field.is_final => false,
            Self::Platform => field.is_reassigned,
            Self::Foreign => field.is_reassigned || !field.is_hidden,
            Self::Private => true,
        }
    }

    /// Whether the array or collection that the field holds may now have other contents.
    pub(crate) fn may_change_contents(self, field: &FieldFacts) -> bool {
        match self {
            Self::Nobody => false,
            Self::Platform => field.is_handed_out,
            Self::Foreign => field.is_handed_out || !field.is_hidden,
            Self::Private | Self::Reflection => true,
        }
    }

    /// Why a field of this name is unknown, given that it may have been assigned.
    pub(crate) fn reason(self, field: &str) -> Unknown {
        Unknown::new(match self {
            Self::Reflection => "the initialiser uses reflection, which can write any field".into(),
            _ => format!("`{}` is not final, and other code could write it", printable(field)),
        })
    }

    /// What a use of the JDK's class or method of this simple name opens up, if it is reflective.
    pub(crate) fn of_reflective(name: &str) -> Option<Self> {
        match name {
            "forName" | "getField" | "getFields" | "invoke" | "newInstance" | "ServiceLoader" => {
                Some(Self::Foreign)
            }
            "getDeclaredField" | "getDeclaredFields" | "MethodHandles" | "newUpdater" => {
                Some(Self::Private)
            }
            _ => None,
        }
    }
}
