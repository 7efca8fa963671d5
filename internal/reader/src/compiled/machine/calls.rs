//! A call is followed, or modelled by `platform`, or else skipped.

use std::rc::Rc;

use super::classes::Role;
use super::flow::MAX_DEPTH;
use super::uses::opened_by;
use super::{Machine, invalid};
use crate::compiled::file::class::OBJECT;
use crate::compiled::file::instruction::{Dispatch, Linkage};
use crate::compiled::file::member::MemberRef;
use crate::compiled::platform::PlatformCall;
use crate::java::exception::Exception;
use crate::java::heap::{LoadedClassId, Object};
use crate::java::library;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::slot::Slot;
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
        method: &MemberRef,
        slots: Vec<Slot>,
    ) -> Outcome {
        self.spend(STEPS_PER_CALL + slots.len())?;
        let has_receiver = dispatch != Dispatch::Static;
        if has_receiver && slots.first().ok_or_else(invalid)?.is_null() == Ok(true) {
            return Err(Exception::NULL_POINTER.into());
        }

        let target = self.target(dispatch, method, &slots)?;
        let class = target.map(|class| self.classes.class(class));
        let modelled = match class.as_ref().and_then(|class| class.method(&method.signature)) {
            Some(target) if !target.code.is_empty() && self.depth < MAX_DEPTH => {
                // Guava's own code may be on the class path, and is harder to follow than its model.
                if !has_receiver && method.class.starts_with(library::GUAVA) {
                    match self.on_library(&PlatformCall::new(method, false, &slots)) {
                        Err(Unmodelled) => {}
                        outcome => return outcome,
                    }
                }
                return self.run(target, slots);
            }
            Some(_) => Err(Unmodelled),
            None => self.model(&PlatformCall::new(method, has_receiver, &slots)),
        };
        match modelled {
            Err(Unmodelled) => Ok(self.skip_unfollowed(method, &slots)?),
            outcome => outcome,
        }
    }

    /// The loaded class whose method a call runs.
    fn target(
        &mut self,
        dispatch: Dispatch,
        method: &MemberRef,
        slots: &[Slot],
    ) -> Known<Option<LoadedClassId>> {
        let receiver =
            slots.first().and_then(|object| self.heap.instance(object)).map(|object| object.class);
        let named = self.classes.loaded(&method.class);
        let start = match (dispatch, receiver) {
            (Dispatch::Static, _) => self.static_target(&method.class)?,
            (_, None) => None,
            (Dispatch::Special, _) => named,
            (Dispatch::Virtual, _) => match named {
                Some(id) if self.declares_private(id, method) => named,
                _ => receiver,
            },
        };
        let Some(start) = start else { return Ok(None) };

        for id in self.classes.lineage(start) {
            let class = &self.classes[id].class;
            let Some(declared) = class.method(&method.signature) else { continue };
            // A private method overrides nothing.
            if !declared.modifiers.is_private || class.name == method.class {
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
    fn declares_private(&self, id: LoadedClassId, method: &MemberRef) -> bool {
        let declared = self.classes[id].class.method(&method.signature);
        declared.is_some_and(|declared| declared.modifiers.is_private)
    }

    /// The class whose static method is followed.
    ///
    /// A query also goes into a class whose initialiser is not followed. That class's static fields
    /// are unknown, and the query relies on nothing that the initialiser could change.
    fn static_target(&mut self, class: &str) -> Known<Option<LoadedClassId>> {
        let ready = self.prepare(class)?.ready();
        if ready.is_some() || self.query.is_none() || class == OBJECT {
            return Ok(ready);
        }
        Ok(self.classes.load(class).filter(|&id| self.classes[id].role == Role::Library))
    }

    fn skip_unfollowed(&mut self, method: &MemberRef, slots: &[Slot]) -> Known<Slot> {
        let has_receiver = slots.len() > method.parameters_width();
        let reason = match slots.first() {
            Some(Slot::Unknown(cause)) if has_receiver => cause.clone(),
            Some(receiver)
                if has_receiver && matches!(self.heap.get(receiver), Some(Object::Escaped)) =>
            {
                Unknown::changeable_array()
            }
            _ => Unknown::not_followed(&method.quote()),
        };

        if let (Some(id), None) = (self.classes.loaded(&method.class), &self.query) {
            if method.name() == "<init>" && self.classes.is_main_enum(id) {
                // It could have been any constant's constructor, so none of them can be trusted.
                return Err(reason);
            }
            self.unfollowed.has_skipped_helper |= self.declares_private(id, method);
        }

        self.skip_call(&method.class, slots);
        self.extend_reach(opened_by(method));
        Ok(self.unknown_or_throw(reason))
    }

    /// `invokedynamic`
    pub(super) fn link(
        &mut self,
        site: &MemberRef,
        linkage: &Linkage,
        slots: Vec<Slot>,
    ) -> Outcome {
        self.spend(STEPS_PER_CALL + slots.len())?;
        Ok(match linkage {
            Linkage::Join(parts) => self.join(parts, &PlatformCall::new(site, false, &slots))?,
            &Linkage::Lambda(dispatch, ref target) => {
                let code = self.lambdas.len();
                self.lambdas.push((dispatch, Rc::clone(target)));
                self.allocate(Object::Lambda { code, captured: slots })
            }
            Linkage::Other => {
                for slot in &slots {
                    self.heap.escape(slot);
                }
                self.extend_reach(Reach::Foreign);
                self.unknown_or_throw(Unknown::not_followed("`invokedynamic`"))
            }
        })
    }

    /// Calls a lambda that takes objects, and boxes its result.
    pub(crate) fn apply(&mut self, lambda: &Slot, arguments: &[Slot]) -> Outcome {
        let Some(Object::Lambda { code, captured }) = self.heap.get(lambda) else {
            return Err(Unmodelled);
        };
        let (dispatch, target) = self.lambdas[*code].clone();
        let slots = [captured, arguments].concat();
        let width = usize::from(dispatch != Dispatch::Static) + target.parameters_width();
        let mut last_parameters = target.parameters.iter().rev().take(arguments.len());
        if slots.len() != width
            || target.signature.is_initialiser()
            || last_parameters.any(|ty| matches!(ty, Type::Primitive(_)))
        {
            return Err(Unmodelled);
        }
        let result = self.invoke(dispatch, &target, slots)?;
        Ok(match &target.result {
            Some(ty @ Type::Primitive(_)) => result.typed(ty).into(),
            _ => result,
        })
    }
}
