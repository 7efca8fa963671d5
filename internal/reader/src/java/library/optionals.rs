//! `Optional`.

use std::slice;

use super::{Call, Host, require_non_null};
use crate::java::exception::Exception;
use crate::java::heap::Object;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;

impl dyn Host + '_ {
    pub(super) fn make_optional(&mut self, call: &Call<'_>) -> Outcome {
        match (call.name, call.arguments) {
            ("empty", []) => self.optional(&Slot::NULL),
            ("ofNullable", [content]) => self.optional(content),
            ("of", [content]) => {
                require_non_null(content)?;
                self.optional(content)
            }
            _ => Err(Unmodelled),
        }
    }

    pub(super) fn optional(&mut self, content: &Slot) -> Outcome {
        if content.is_null().is_err() || self.heap().is_mutable(content) {
            return Err(Unmodelled);
        }
        Ok(self.allocate(Object::Optional(content.clone())))
    }

    pub(super) fn on_optional(&mut self, content: Slot, call: &Call<'_>) -> Outcome {
        let is_empty = content.is_null()?;
        match (call.name, call.arguments) {
            ("isEmpty", []) => Ok(Slot::boolean(is_empty)),
            ("isPresent", []) => Ok(Slot::boolean(!is_empty)),
            ("map", [function]) => {
                require_non_null(function)?;
                if is_empty {
                    return self.optional(&Slot::NULL);
                }
                let result = self.invoke(function, slice::from_ref(&content))?;
                self.optional(&result)
            }
            ("get" | "orElse" | "orElseGet" | "orElseThrow", _) if !is_empty => Ok(content),
            ("get" | "orElseThrow", []) => Err(Exception::NO_SUCH_ELEMENT.into()),
            ("orElse", [other]) => Ok(other.clone()),
            ("orElseGet", [supplier]) => self.invoke(supplier, &[]),
            // Only in a query can the supplier's effects be ignored.
            ("orElseThrow", [supplier]) if self.is_query() => {
                self.heap_mut().escape(supplier);
                Err(self.throw_something())
            }
            _ => Err(Unmodelled),
        }
    }
}
