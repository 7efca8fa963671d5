//! Keeps account of the code that ran without being followed.

use std::collections::HashSet;
use std::mem;

use super::classes::{Role, Stage};
use super::uses::is_only_read;
use super::{MAIN_ENUM, Machine};
use crate::compiled::file::class::{ClassFile, ENUM, MethodInfo, OBJECT, is_platform};
use crate::compiled::file::instruction::{Instruction, Linkage};
use crate::compiled::file::member::MemberRef;
use crate::java::heap::{FieldId, LoadedClassId, Object};
use crate::java::slot::Slot;
use crate::java::unfollowed::{FieldFacts, Reach};

#[derive(Default)]
pub(super) struct Unfollowed {
    pub reach: Reach,
    /// The JDK could call back into a method, such as `toString`, that calls other classes or
    /// changes an array or a collection.
    has_callbacks: bool,
    /// A private method was not followed.
    pub has_skipped_helper: bool,
    /// The arrays and collections in fields that are yet to be judged against `reach`.
    exposed: Vec<(FieldId, Slot)>,
    /// The ones that have been found safe so far.
    kept: Vec<(FieldId, Slot)>,
    /// Whether private methods could run unfollowed when those were judged.
    were_helpers_open: bool,
    /// The fields that were written through an unknown reference.
    pub clobbered: HashSet<FieldId>,
    /// The fields that were read through an unknown reference.
    pub aliased: HashSet<FieldId>,
}

impl Unfollowed {
    pub(super) fn expose(&mut self, field: FieldId, slot: Slot) {
        self.exposed.push((field, slot));
    }

    /// Has the safe arrays and collections judged again, because the facts have changed.
    pub(super) fn recheck_exposed(&mut self) {
        self.exposed.append(&mut self.kept);
    }
}

impl Machine<'_> {
    /// Notes that code of `class` runs unfollowed, with these arguments.
    pub(crate) fn skip_call(&mut self, class: &str, arguments: &[Slot]) {
        let has_objects = arguments.iter().any(|argument| self.may_hold_instances(argument));
        for argument in arguments {
            self.heap.escape(argument);
        }
        let calls_back =
            self.heap.has_escaped_lambda || has_objects && self.unfollowed.has_callbacks;
        let stays_in_platform =
            is_platform(class) && !self.classes.is_in_main_package(class) && !calls_back;
        self.extend_reach(if stays_in_platform { Reach::Platform } else { Reach::Foreign });
    }

    /// Whether the methods that the platform can call back are best not followed.
    pub(crate) fn has_callbacks(&self) -> bool {
        self.query.is_none() && self.unfollowed.has_callbacks
    }

    fn may_hold_instances(&self, slot: &Slot) -> bool {
        match self.heap.get(slot) {
            Some(Object::Array(element, _)) => !element.is_plain(),
            Some(Object::Builder(_)) => false,
            _ => !matches!(slot, Slot::Value(_) | Slot::Class(_)),
        }
    }

    /// Notes that unfollowed code with this reach has run, and forgets what that could change.
    pub(super) fn extend_reach(&mut self, reach: Reach) {
        // A query relies on nothing that such code could change.
        if self.query.is_some() {
            return;
        }
        let are_helpers_open = self.are_helpers_open();
        if reach > self.unfollowed.reach || are_helpers_open != self.unfollowed.were_helpers_open {
            self.unfollowed.reach = self.unfollowed.reach.max(reach);
            self.unfollowed.were_helpers_open = are_helpers_open;
            self.unfollowed.recheck_exposed();
            self.heap.version += 1;
        }

        for (field, slot) in mem::take(&mut self.unfollowed.exposed) {
            self.steps_left = self.steps_left.saturating_sub(1);
            if self.may_change_contents(self.unfollowed.reach, field, &slot) {
                self.heap.escape(&slot)
            } else {
                self.unfollowed.kept.push((field, slot))
            }
        }
    }

    fn are_helpers_open(&self) -> bool {
        self.heap.has_escaped_lambda || self.unfollowed.has_skipped_helper
    }

    /// From now on, any code may run between two uses of this class.
    pub(crate) fn settle(&mut self, id: LoadedClassId) {
        let reach =
            Reach::Foreign.max(self.unfollowed.reach).max(self.classes[id].uses.anytime.reach);
        self.classes[id].stage = Stage::Settled(reach);
        self.unfollowed.recheck_exposed();
        for (field, slot) in mem::take(&mut self.unfollowed.exposed) {
            if self.classes[field.class].owner != id {
                self.unfollowed.expose(field, slot);
            } else if self.may_change_contents(reach, field, &slot) {
                self.heap.make_stale(&slot);
            }
        }
        if id == MAIN_ENUM {
            self.unfollowed.reach = Reach::Nobody;
        }
    }

    /// How far unfollowed code has got with the fields of a class.
    pub(super) fn reach_into(&self, class: LoadedClassId) -> Reach {
        match self.classes[self.classes[class].owner].stage {
            Stage::Settled(reach) => reach,
            Stage::Unused | Stage::Initialising => self.unfollowed.reach,
        }
    }

    pub(super) fn may_assign(&mut self, reach: Reach, field: FieldId) -> bool {
        // The reach is checked first, since gathering the facts may mean reading other classes.
        let is_final = self.field(field).modifiers.is_final;
        let least = if is_final { Reach::Reflection } else { Reach::Platform };
        reach >= least && reach.may_assign(&self.facts(field, false))
    }

    fn may_change_contents(&mut self, reach: Reach, field: FieldId, slot: &Slot) -> bool {
        let has_mutable_parts = self.heap.has_mutable_parts(slot);
        // The platform's code gets further than `Platform` if it can call anything that changes
        // one.
        reach >= Reach::Foreign
            && self.heap.is_mutable(slot)
            && reach.may_change_contents(&self.facts(field, has_mutable_parts))
    }

    fn facts(&mut self, field: FieldId, has_mutable_parts: bool) -> FieldFacts {
        let FieldId { class, position } = field;
        let modifiers = self.field(field).modifiers;
        let is_hidden =
            modifiers.is_private && (modifiers.is_synthetic || self.classes.search_nest(class));
        if self.are_helpers_open() {
            self.classes[class].uses.release_helpers();
        }

        // Whoever can read an array of arrays can change the inner ones.
        let effects = &self.classes[class].uses.anytime;
        let harmful = if has_mutable_parts { &effects.read } else { &effects.handed_out };
        FieldFacts {
            is_final: modifiers.is_final,
            is_hidden,
            is_reassigned: effects.assigned.contains(&position),
            is_handed_out: harmful.contains(&position),
        }
    }

    /// Looks for ways from the platform's code, through an object of this class, to foreign code.
    pub(super) fn note_callbacks(&mut self, id: LoadedClassId) {
        const MARKERS: [&str; 2] = ["java/io/Serializable", "java/lang/Comparable"];
        let class = self.classes.class(id);
        let owner = self.classes.class(self.classes[id].owner);
        let interfaces = self.classes.interfaces(id);
        let is_known_to_platform = interfaces.iter().any(|interface| {
            let name = interface.name.as_str();
            interface.id.is_none() && is_platform(name) && !MARKERS.contains(&name)
        });
        let is_open = is_known_to_platform
            || self.classes[id].role == Role::Helper && class.superclass != OBJECT;
        let inherits_code = interfaces.iter().any(|interface| interface.id.is_some());

        let mut callbacks = Vec::new();
        for method in &class.methods {
            let is_of_object = ["equals", "hashCode", "toString"].contains(&method.member.name());
            let is_virtual =
                !method.modifiers.is_static && !method.member.signature.is_initialiser();
            if is_virtual && (is_open || is_of_object || class.name != owner.name) {
                callbacks.push(method);
            }
        }
        self.unfollowed.has_callbacks |=
            is_open && inherits_code || has_far_effects(callbacks, &class, &owner);
    }
}

/// Whether any of these methods can get to another class's code, or change a container in a field.
fn has_far_effects<'a>(
    mut pending: Vec<&'a MethodInfo>,
    class: &'a ClassFile,
    owner: &'a ClassFile,
) -> bool {
    let mut seen = HashSet::new();
    while let Some(method) = pending.pop() {
        for (position, instruction) in method.code.iter().enumerate() {
            let member = match instruction {
                Instruction::GetField(field) | Instruction::GetStatic(field)
                    if holds_container(field) && !is_only_read(&method.code, position) =>
                {
                    return true;
                }
                Instruction::Invoke(_, member)
                | Instruction::GetStatic(member)
                | Instruction::PutStatic(member)
                | Instruction::PutField(member) => member,
                Instruction::Dynamic(_, linkage) if !matches!(**linkage, Linkage::Join(_)) => {
                    return true;
                }
                _ => continue,
            };

            let declaring = if member.class == owner.name {
                owner
            } else if member.class == class.name {
                class
            } else if is_platform(&member.class) || member.class.starts_with('[') {
                continue;
            } else {
                return true;
            };
            match declaring.method(&member.signature).or_else(|| owner.method(&member.signature)) {
                Some(called) if seen.insert(&called.member.signature) => pending.push(called),
                Some(_) => {}
                None if !member.signature.is_method() => {}
                None if owner.superclass == ENUM
                    && ["name", "ordinal"].contains(&member.name()) => {}
                None => return true,
            }
        }
    }
    false
}

fn holds_container(field: &MemberRef) -> bool {
    // The last is `StringBuilder` or `StringBuffer`.
    let prefixes = ["[", "Ljava/util/", "Ljava/lang/StringB"];
    prefixes.iter().any(|prefix| field.signature.descriptor.starts_with(prefix))
}
