//! A call is followed, or modelled by `platform`, or else passed over.

use std::rc::Rc;

use super::Machine;
use super::classes::Role;
use super::exception::Exception;
use super::flow::{MAX_DEPTH, Outcome, invalid};
use super::heap::{ClassId, Object};
use super::slot::Slot;
use super::uses::opened_by;
use crate::compiled::file::class::OBJECT;
use crate::compiled::file::instruction::{Dispatch, Linkage};
use crate::compiled::file::member::Member;
use crate::compiled::platform::Call;
use crate::java::unfollowed::Reach;
use crate::java::value::{Known, Type, Unknown};

/// What a call costs beside its arguments.
const STEPS_PER_CALL: usize = 4;

/// What an enum inherits from `Enum` wins over an interface's default method.
const ENUM_METHODS: [&str; 7] =
    ["name", "ordinal", "toString", "equals", "hashCode", "compareTo", "<init>"];

impl Machine<'_> {
    /// `slots` are the receiver, if any, and the arguments, as the stack holds them.
    pub(crate) fn invoke(
        &mut self,
        dispatch: Dispatch,
        method: &Member,
        slots: Vec<Slot>,
    ) -> Known<Outcome> {
        self.spend(STEPS_PER_CALL + slots.len())?;
        let has_receiver = dispatch != Dispatch::Static;
        if has_receiver && slots.first().ok_or_else(invalid)?.is_null() == Ok(true) {
            return Ok(Exception::NULL_POINTER.into());
        }

        let target = self.target(dispatch, method, &slots)?;
        if let Some(class) = target {
            self.classes[class].has_run = true;
        }
        let class = target.map(|class| self.classes.class(class));
        let modelled = match class.as_ref().and_then(|class| class.method(&method.signature)) {
            Some(target) if !target.code.is_empty() && self.depth < MAX_DEPTH => {
                return self.run(target, slots);
            }
            Some(_) => None,
            None => self.model(&Call::new(method, has_receiver, &slots))?,
        };
        modelled.map_or_else(|| self.pass_over(method, &slots), Ok)
    }

    /// The loaded class whose method a call runs.
    fn target(
        &mut self,
        dispatch: Dispatch,
        method: &Member,
        slots: &[Slot],
    ) -> Known<Option<ClassId>> {
        let receiver =
            slots.first().and_then(|object| self.heap.instance(object)).map(|object| object.class);
        let named = self.classes.loaded(&method.class);
        let start = match (dispatch, receiver) {
            (Dispatch::Static, _) => self.static_target(&method.class)?,
            (_, None) => None,
            (Dispatch::Special, _) => named,
            (Dispatch::Virtual, _) => {
                named.filter(|&id| self.is_private_in(id, method) == Some(true)).or(receiver)
            }
        };
        let Some(start) = start else { return Ok(None) };

        for id in self.classes.lineage(start) {
            // A private method overrides nothing.
            if self.is_private_in(id, method).is_some_and(|is_private| {
                !is_private || self.classes[id].class.name == method.class
            }) {
                return Ok(Some(id));
            }
        }
        if dispatch == Dispatch::Static
            || self.classes[start].role != Role::Enum
            || ENUM_METHODS.contains(&method.name())
        {
            return Ok(None);
        }
        Ok(self.classes.default_method(start, &method.signature))
    }

    /// `None` unless the class declares the method.
    fn is_private_in(&self, id: ClassId, method: &Member) -> Option<bool> {
        Some(self.classes[id].class.method(&method.signature)?.modifiers.is_private)
    }

    /// A query also follows the classes whose initialisers are not followed. Their static fields are
    /// then unknown, and it counts on nothing that those initialisers could change.
    fn static_target(&mut self, class: &str) -> Known<Option<ClassId>> {
        let ready = self.prepare(class)?.ready();
        if ready.is_some() || self.query.is_none() || class == OBJECT {
            return Ok(ready);
        }
        Ok(self.classes.load(class).filter(|&id| self.classes[id].role == Role::Library))
    }

    fn pass_over(&mut self, method: &Member, slots: &[Slot]) -> Known<Outcome> {
        let receiver = slots.first().filter(|_| slots.len() > method.parameters_width());
        let reason = match receiver.map(|slot| (slot, self.heap.get(slot))) {
            Some((Slot::Unknown(cause), _)) => cause.clone(),
            Some((_, Some(Object::Escaped))) => Unknown::changeable_array(),
            _ => Unknown::not_followed(&method.quote()),
        };

        if let Some(id) = self.classes.loaded(&method.class).filter(|_| self.query.is_none()) {
            if method.name() == "<init>" && self.classes.is_main_enum(id) {
                // It could have been any constant's constructor, so none of them can be trusted.
                return Err(reason);
            }
            let declared = self.classes[id].class.method(&method.signature);
            self.unfollowed.has_skipped_helper |=
                declared.is_some_and(|declared| declared.modifiers.is_private);
        }
        self.skip_call(&method.class, slots);
        self.extend_reach(opened_by(method));
        Ok(Outcome::Returned(self.unknown_or_throw(reason)))
    }

    /// `invokedynamic`
    pub(super) fn link(
        &mut self,
        site: &Member,
        linkage: &Linkage,
        slots: Vec<Slot>,
    ) -> Known<Outcome> {
        self.spend(STEPS_PER_CALL + slots.len())?;
        Ok(Outcome::Returned(match linkage {
            Linkage::Join(parts) => return self.join(parts, &Call::new(site, false, &slots)),
            &Linkage::Lambda(dispatch, ref target) => self.allocate(Object::Lambda {
                dispatch,
                target: Rc::clone(target),
                captured: slots,
            }),
            Linkage::Other => {
                for slot in &slots {
                    self.heap.escape(slot);
                }
                self.extend_reach(Reach::Foreign);
                self.unknown_or_throw(Unknown::not_followed("`invokedynamic`"))
            }
        }))
    }

    /// Calls a lambda that takes objects, and boxes its result. `None` if it is no known lambda.
    pub(crate) fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Known<Option<Outcome>> {
        let Some(Object::Lambda { dispatch, target, captured }) = self.heap.get(lambda).cloned()
        else {
            return Ok(None);
        };
        let slots = [&captured, arguments].concat();
        let width = usize::from(dispatch != Dispatch::Static) + target.parameters_width();
        let mut last_parameters = target.parameters.iter().rev().take(arguments.len());
        if slots.len() != width
            || target.signature.is_initialiser()
            || last_parameters.any(|ty| matches!(ty, Type::Primitive(_)))
        {
            return Ok(None);
        }

        Ok(Some(match (self.invoke(dispatch, &target, slots)?, &target.result) {
            (Outcome::Returned(slot), Some(ty @ Type::Primitive(_))) => {
                Outcome::Returned(slot.typed(ty).into())
            }
            (outcome, _) => outcome,
        }))
    }
}
