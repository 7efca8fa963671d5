//! Calls a method of the initialised enum, and leaves everything as it was.

use std::collections::BTreeSet;
use std::mem;

use super::{MAX_STEPS, Machine, invalid};
use crate::java::description::Property;
use crate::java::heap::{LoadedClassId, Object};
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::{ClassRef, ConstantRef, Known, MAX_DIMENSIONS, Type, Unknown, Value};

/// What has been noticed during one call.
#[derive(Default)]
pub(crate) struct Query {
    /// Why a later call could go otherwise.
    pub varies: Option<Unknown>,
    /// What it read of the enum's constants. A field is a position among all of the class's.
    pub reads: BTreeSet<Property>,
    /// Why it may have thrown on its way.
    pub(super) may_throw: Option<Unknown>,
    /// The class that must be initialised before it can be tried again.
    pub(super) waits_for: Option<LoadedClassId>,
}

impl Query {
    /// Whether the call came to its end, and would go the same way again.
    pub(crate) fn is_sure(&self) -> bool {
        self.varies.is_none() && self.may_throw.is_none() && self.waits_for.is_none()
    }
}

impl Machine<'_> {
    /// Makes a call, and has `read` convert the result before the call's objects are dropped.
    ///
    /// The result is `None` if the call throws.
    pub(crate) fn ask<T>(
        &mut self,
        call: impl Fn(&mut Self) -> Outcome,
        read: impl Fn(&mut Self, &Slot) -> Known<T>,
    ) -> (Known<Option<T>>, Query) {
        loop {
            self.query = Some(Query::default());
            self.heap.older = self.heap.objects.len();
            let lambdas = self.lambdas.len();
            let outcome = call(self);
            let may_throw = self.query.as_ref().and_then(|query| query.may_throw.clone());
            let result = match (outcome, may_throw) {
                // If it may have thrown or returned `null`, there is no value either way.
                (Err(Stop::Threw(_)), _) | (Ok(Slot::Value(Value::Null)), Some(_)) => Ok(None),
                (Err(Stop::Failed(reason)), _) | (_, Some(reason)) => Err(reason),
                (Ok(slot), None) => read(self, &slot).map(Some),
                (Err(Stop::Unmodelled), None) => Err(invalid()),
            };

            self.heap.objects.truncate(mem::take(&mut self.heap.older));
            self.lambdas.truncate(lambdas);
            let query = self.query.take().unwrap_or_default();
            match query.waits_for {
                Some(class) => self.initialise_late(class),
                None => return (result, query),
            }
        }
    }

    /// Initialises a class that only a query uses. All such classes share one limit of steps.
    fn initialise_late(&mut self, class: LoadedClassId) {
        let steps_left = mem::replace(&mut self.steps_left, MAX_STEPS - self.late_steps);
        // A failure is kept with the class.
        let _ = self.initialise(class);
        self.late_steps = MAX_STEPS - mem::replace(&mut self.steps_left, steps_left);
    }

    pub(crate) fn note_read(&mut self, property: Property) {
        if let Some(query) = &mut self.query {
            query.reads.insert(property);
        }
    }

    /// The value in a slot of this type, with nothing left on the heap.
    pub(crate) fn export(&mut self, slot: &Slot, ty: &Type) -> Known {
        self.export_at(slot, ty, 0)
    }

    fn export_at(&mut self, slot: &Slot, ty: &Type, depth: usize) -> Known {
        if depth > 0 {
            self.spend(1)?;
        }
        match (self.heap.get(slot), slot) {
            (None, Slot::Value(field @ Value::Constant(_))) => Ok(field.clone()),
            (None, _) => slot.typed(ty),
            (Some(Object::Array(..)), _) if depth == MAX_DIMENSIONS => Err(Unknown::large_array()),
            (Some(Object::Array(ty, elements)), _) => {
                let ty = ty.clone();
                let elements = elements.clone();
                Value::array(elements.iter().map(|element| self.export_at(element, &ty, depth + 1)))
            }
            (Some(Object::Instance(instance)), _) => {
                let identity = instance.identity.as_ref();
                let Some(Ok(name)) = identity.map(|identity| String::from_utf16(&identity.name))
                else {
                    return Err(Unknown::new("it is an object with no known name"));
                };
                let class = &self.classes[self.classes[instance.class].owner].class;
                let class = ClassRef::exactly(&class.name);
                Ok(Value::Constant(ConstantRef { class, name, is_confirmed: true }.into()))
            }
            (Some(Object::Escaped), _) => Err(Unknown::changeable_array()),
            (Some(_), _) => Err(Unknown::new("it is an object that no field can hold")),
        }
    }
}
