//! Reads and writes fields, and makes unknown those that unfollowed code could have touched.

use super::classes::Stage;
use super::initialise::Access;
use super::{MAIN_ENUM, Machine};
use crate::compiled::file::class::FieldInfo;
use crate::compiled::file::member::MemberRef;
use crate::java::description::Property;
use crate::java::exception::Exception;
use crate::java::heap::{FieldId, Object};
use crate::java::outcome::Outcome;
use crate::java::slot::Slot;
use crate::java::unfollowed::Reach;
use crate::java::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, Value};

impl Machine<'_> {
    pub(super) fn get_static(&mut self, member: &MemberRef) -> Known<Slot> {
        match self.prepare(&member.class)? {
            Access::Ready(class) => match self.classes.field_id(class, member) {
                Some(id) => return Ok(self.read_static(id)),
                // It is inherited from an interface, or the class is of another version.
                None => self.may_throw(&Unknown::not_followed(&member.quote())),
            },
            Access::Refused(reason) => {
                self.extend_reach(Reach::Foreign);
                return Ok(Slot::Unknown(reason));
            }
            Access::OutOfReach => {}
        }

        self.skip_call(&member.class, &[]);
        let class = ClassRef::exactly(&member.class);
        let name = member.name().to_owned();
        Ok(match (&member.result, member.name()) {
            (Some(Type::Boxed(Primitive::Boolean)), "TRUE" | "FALSE")
                if member.class == "java/lang/Boolean" =>
            {
                Slot::Value(Value::Boolean(name == "TRUE"))
            }
            (Some(Type::Class(ty)), _) if **ty == class => Slot::Value(Value::Constant(
                ConstantRef { class, name, is_confirmed: false }.into(),
            )),
            _ => {
                let reason = format!("{} is not a compile-time constant", member.quote());
                Slot::Unknown(Unknown::new(reason))
            }
        })
    }

    pub(crate) fn read_static(&mut self, id: FieldId) -> Slot {
        let stored = self.statics.get(&id).cloned();
        // An interface's initialiser may have written a field that is not yet seen to be assigned.
        let may_be_written = stored.is_none() && self.classes[id.class].may_run_interface_first;
        if may_be_written && self.may_assign(Reach::Foreign, id) {
            return Slot::Unknown(Reach::Foreign.reason(&self.field(id).signature.name));
        }
        self.read(id, stored)
    }

    pub(super) fn put_static(&mut self, member: &MemberRef, value: Slot) -> Known<()> {
        if self.query.is_some() {
            return Err(Unknown::side_effect());
        }
        let class = self.prepare(&member.class)?.ready();
        let Some(id) = class.and_then(|class| self.classes.field_id(class, member)) else {
            // It may be a field of this enum, written by another enum that this one uses.
            let is_followed = self.classes.load_followed(&member.class).is_some();
            self.heap.escape(&value);
            self.extend_reach(if is_followed { Reach::Private } else { Reach::Foreign });
            return Ok(());
        };

        let is_main_constant = self.field(id).is_constant && self.classes.is_main_enum(id.class);
        if is_main_constant && self.heap.instance(&value).is_none() {
            self.extend_reach(Reach::Private);
        }
        let stored = self.store(id, self.statics.get(&id).cloned(), value);
        self.statics.insert(id, stored);
        Ok(())
    }

    fn instance_field(&self, member: &MemberRef) -> Option<FieldId> {
        self.classes.field_id(self.classes.loaded(&member.class)?, member)
    }

    pub(super) fn get_field(&mut self, member: &MemberRef, receiver: &Slot) -> Outcome {
        let id = self.instance_field(member);
        if let Some(slot) = id.and_then(|id| self.read_of(receiver, id)) {
            return Ok(slot);
        }
        if receiver.is_null() == Ok(true) {
            return Err(Exception::NULL_POINTER.into());
        }

        // The receiver could be any object, so what each of them has in this field escapes.
        if let Some(id) = id {
            if self.query.is_none() && self.unfollowed.aliased.insert(id) {
                self.escape_all_of(id)?;
            }
        }
        Ok(self.unknown_or_throw(Unknown::not_followed(&member.quote())))
    }

    /// `None` unless the receiver is a known object.
    pub(crate) fn read_of(&mut self, receiver: &Slot, id: FieldId) -> Option<Slot> {
        let stored = self.heap.instance(receiver)?.fields.get(&id).cloned();
        if id.class == MAIN_ENUM {
            self.note_read(Property::Field(id.position));
        }
        Some(self.read(id, stored))
    }

    pub(super) fn put_field(
        &mut self,
        member: &MemberRef,
        receiver: &Slot,
        value: Slot,
    ) -> Known<()> {
        let id = self.instance_field(member);
        let is_new = matches!(*receiver, Slot::Object(object) if object >= self.heap.older);
        if self.query.is_some() && !is_new {
            return Err(Unknown::side_effect());
        }

        let (Some(id), Some(instance), &Slot::Object(object)) =
            (id, self.heap.instance(receiver), receiver)
        else {
            // The receiver could be any object, so this field is unknown in all of them.
            if id.is_some_and(|id| self.unfollowed.clobbered.insert(id)) {
                self.heap.version += 1;
            }
            self.heap.escape(&value);
            self.may_throw(&Unknown::not_followed(&member.quote()));
            return Ok(());
        };

        let stored = self.store(id, instance.fields.get(&id).cloned(), value);
        if let Object::Instance(instance) = &mut self.heap.objects[object] {
            instance.fields.insert(id, stored);
        }
        Ok(())
    }

    pub(super) fn field(&self, FieldId { class, position }: FieldId) -> &FieldInfo {
        &self.classes[class].class.fields[position]
    }

    /// Whether a field can be assigned once its class is initialised.
    pub(crate) fn may_change(&mut self, id: FieldId) -> bool {
        self.may_assign(self.reach_into(id.class), id)
    }

    fn initial(&self, id: FieldId) -> Slot {
        let field = self.field(id);
        Slot::of(Ok(field.preset.clone().unwrap_or_else(|| field.ty.default_value())), &field.ty)
    }

    /// `stored` is what was last seen written to the field.
    ///
    /// A query gets that value even if it may have changed since, and notes that its answer varies.
    fn read(&mut self, id: FieldId, stored: Option<Slot>) -> Slot {
        let slot = stored.unwrap_or_else(|| self.initial(id));
        let reach = self.reach_into(id.class);
        let is_clobbered = self.unfollowed.clobbered.contains(&id);
        let reason = if is_clobbered || self.may_assign(reach, id) {
            reach.reason(&self.field(id).signature.name)
        } else if self.heap.is_stale(&slot) {
            Unknown::changeable_array()
        } else {
            return slot;
        };

        match &mut self.query {
            Some(query) if !is_clobbered => {
                query.varies.get_or_insert(reason);
                slot
            }
            _ => {
                self.heap.escape(&slot);
                Slot::Unknown(reason)
            }
        }
    }

    /// Returns what the field then holds.
    fn store(&mut self, id: FieldId, old: Option<Slot>, value: Slot) -> Slot {
        let field = self.field(id);
        let value = value.narrowed(&field.ty);
        let modifiers = field.modifiers;

        // No source can name the tables that the compiler generates.
        let is_table = modifiers.is_synthetic && modifiers.is_static && modifiers.is_final;
        let is_settled =
            matches!(self.classes[self.classes[id.class].owner].stage, Stage::Settled(_));
        let is_lambda = matches!(self.heap.get(&value), Some(Object::Lambda { .. }));
        if is_settled || is_lambda || self.unfollowed.aliased.contains(&id) {
            self.heap.escape(&value);
        } else if !is_table && self.heap.is_mutable(&value) {
            self.unfollowed.expose(id, value.clone());
        }

        let old = old.unwrap_or_else(|| self.initial(id));
        self.heap.overwrite(&old, value, self.condition.as_ref())
    }

    fn escape_all_of(&mut self, id: FieldId) -> Known<()> {
        self.spend(self.heap.objects.len())?;
        for object in 0..self.heap.objects.len() {
            let Object::Instance(instance) = &self.heap.objects[object] else { continue };
            if let Some(held) = instance.fields.get(&id).cloned() {
                self.heap.escape(&held);
            }
        }
        Ok(())
    }
}
