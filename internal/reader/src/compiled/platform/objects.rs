//! What `Object`, `Enum` and arrays have, and the checks for `null`.

use std::rc::Rc;

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::file::class::{ENUM, OBJECT};
use crate::compiled::file::instruction::Dispatch;
use crate::compiled::file::member::{MemberRef, Signature};
use crate::compiled::machine::Machine;
use crate::java::description::Property;
use crate::java::exception::Exception;
use crate::java::heap::{Entries, EntryKey, Identity, Instance, Object};
use crate::java::slot::Slot;
use crate::java::value::{Type, Unknown, Value};

const INTRINSICS: &str = "kotlin/jvm/internal/Intrinsics";
const KOTLIN_NULL_CHECKS: [&str; 5] = [
    "checkExpressionValueIsNotNull",
    "checkNotNull",
    "checkNotNullExpressionValue",
    "checkNotNullParameter",
    "checkParameterIsNotNull",
];

impl Machine<'_> {
    pub(super) fn on_objects(&mut self, call: &PlatformCall<'_>) -> Outcome {
        match (call.parts(), call.receiver) {
            ((OBJECT, "<init>()", _), _)
            | ((_, "<init>()" | "<init>(String)", _), Some(Slot::Exception(_))) => Ok(Slot::FILLER),
            ((ENUM, "<init>(String,int)", &[name, ordinal]), Some(constant)) => {
                self.name_constant(constant, name, ordinal)
            }
            ((ENUM, "valueOf(Class,String)", &[Slot::Class(class), name]), None) => {
                self.value_of(class, name)
            }
            ((OBJECT, "getClass()", _), Some(receiver)) => {
                self.require_non_null(receiver)?;
                returns_unknown(call)
            }
            (("java/lang/Class", "desiredAssertionStatus()", _), _) => returns_unknown(call),
            (
                (
                    "java/util/Objects",
                    "requireNonNull(Object)" | "requireNonNull(Object,String)",
                    &[value, ..],
                ),
                None,
            ) => self.require_non_null(value),
            ((INTRINSICS, _, &[value, ..]), None)
                if KOTLIN_NULL_CHECKS.contains(&call.method.name()) =>
            {
                self.require_non_null(value)
            }
            (("java/util/Objects", "equals(Object,Object)", &[left, right]), None)
            | ((INTRINSICS, "areEqual(Object,Object)", &[left, right]), None)
            | ((_, "equals(Object)", &[right]), Some(left)) => {
                self.library().are_equal(left, right).map(Slot::truth)
            }
            (("java/lang/System", "arraycopy(Object,int,Object,int,int)", arguments), None) => {
                self.copy_whole_array(arguments)
            }
            // Before Kotlin 1.9.20 it takes a function, which it calls only when it is first used.
            (("kotlin/enums/EnumEntriesKt", "enumEntries(Function0)", _), None) => {
                returns_unknown(call)
            }
            (_, Some(receiver)) => self.on_constant(receiver, call).ok_or(Unmodelled),
            _ => Err(Unmodelled),
        }
    }

    fn name_constant(&mut self, constant: &Slot, name: &Slot, ordinal: &Slot) -> Outcome {
        let Some(Object::Instance(instance)) = self.modify(constant)? else {
            return Err(Unmodelled);
        };
        if let (Ok(Value::Text(name)), Ok(ordinal)) = (name.value(), ordinal.int()) {
            instance.identity = Some(Identity { name: name.clone(), ordinal });
        }
        Ok(Slot::FILLER)
    }

    fn on_constant(&mut self, constant: &Slot, call: &PlatformCall<'_>) -> Option<Slot> {
        let instance = self.heap.instance(constant)?;
        let Identity { name, ordinal } = instance.identity.clone()?;
        let class = instance.class;
        let (value, property) = match call.parts() {
            (_, "name()" | "toString()", _) => (Value::Text(name), Property::Name),
            (_, "ordinal()", _) => (Value::Int(ordinal), Property::Ordinal),
            (_, "compareTo(Enum)" | "compareTo(Object)", [other]) => {
                let other = self.heap.instance(other)?;
                if self.classes[other.class].owner != self.classes[class].owner {
                    return None;
                }
                let difference = ordinal.wrapping_sub(other.identity.as_ref()?.ordinal);
                (Value::Int(difference), Property::Ordinal)
            }
            _ => return None,
        };
        if self.classes.is_main_enum(class) {
            self.note_read(property);
        }
        Some(Slot::Value(value))
    }

    fn require_non_null(&mut self, value: &Slot) -> Outcome {
        match value.is_null() {
            Ok(true) => return Err(Exception::NULL_POINTER.into()),
            Ok(false) => {}
            Err(reason) => self.may_throw(&reason),
        }
        Ok(value.clone())
    }

    /// What the enum's `values()` returns, which is where the JDK gets its constants.
    pub(super) fn values_of(&mut self, class: &str) -> Outcome {
        match self.prepare(class)?.ready() {
            Some(id) if self.classes[id].class.is_enum => {
                let signature = Signature::new("values", &format!("()[L{class};"));
                let values = MemberRef::getter(class, signature, Type::Array(Type::String.into()));
                self.invoke(Dispatch::Static, &values, Vec::new())
            }
            _ => Err(Unmodelled),
        }
    }

    fn value_of(&mut self, class: &str, name: &Slot) -> Outcome {
        let id = self.prepare(class)?.ready().ok_or(Unmodelled)?;
        if !self.directories.contains_key(&id) {
            let values = self.values_of(class)?;
            let constants = self.library().elements_in_order(&values)?;
            self.spend(constants.len())?;
            let mut directory = Entries::new();
            for constant in constants.iter() {
                let Some(Instance { identity: Some(identity), .. }) = self.heap.instance(constant)
                else {
                    return Err(Unmodelled);
                };
                directory.insert(EntryKey::Text(identity.name.clone()), constant.clone());
            }
            self.directories.insert(id, Rc::new(directory));
        }

        self.note_read(Property::Name);
        let directory = Rc::clone(&self.directories[&id]);
        match self.library().look_up(&directory, name)? {
            Some(constant) => Ok(constant),
            None if name.is_null() == Ok(true) => Err(Exception::NULL_POINTER.into()),
            None => Err(Exception::ILLEGAL_ARGUMENT.into()),
        }
    }

    /// `System.arraycopy` as Eclipse's compiler uses it for `values()`.
    fn copy_whole_array(&mut self, arguments: &[&Slot]) -> Outcome {
        let &[source, from, target, to, len] = arguments else { return Err(Unmodelled) };
        let Some(Object::Array(ty, elements)) = self.heap.get(source).cloned() else {
            return Err(Unmodelled);
        };
        let is_whole = [from, to, len].map(Slot::int) == [0, 0, elements.len() as i32].map(Ok);
        match self.modify(target)? {
            Some(Object::Array(target_type, copy))
                if is_whole && *target_type == ty && copy.len() == elements.len() =>
            {
                *copy = elements;
                Ok(Slot::FILLER)
            }
            _ => Err(Unmodelled),
        }
    }
}

/// For a call that has no effects and doesn't throw, but whose result is not modelled.
fn returns_unknown(call: &PlatformCall<'_>) -> Outcome {
    Ok(Slot::Unknown(Unknown::not_followed(&call.method.quote())))
}
