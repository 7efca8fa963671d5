//! Reads and writes fields, and doubts those that unfollowed code could have touched.

use super::class::{Field, Member};
use super::heap::{FieldId, Object, Slot};
use super::machine::{Access, Machine, Reach};
use crate::printable;
use crate::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, Value};

impl Machine<'_> {
    pub(super) fn get_static(&mut self, member: &Member) -> Known<Slot> {
        match self.prepare(&member.class)? {
            Access::Ready(class) => {
                if let Some(id) = self.field_id(class, member) {
                    return Ok(self.read(id, self.statics.get(&id).cloned()));
                }
            }
            Access::Cyclic(reason) => {
                self.extend_reach(Reach::Foreign);
                return Ok(Slot::Unknown(reason));
            }
            Access::OutOfReach => {}
        }
        self.leave_to(&member.class, &[]);
        let (class, name) = (ClassRef::exactly(&member.class), member.signature.name.clone());
        Ok(match (&member.result, name.as_str()) {
            (Some(Type::Boxed(Primitive::Boolean)), "TRUE" | "FALSE")
                if class.is("java.lang.Boolean") =>
            {
                Slot::Value(Value::Boolean(name == "TRUE"))
            }
            (Some(Type::Class(ty)), _) if **ty == class => Slot::Value(Value::Constant(
                ConstantRef { class, name, is_confirmed: false }.into(),
            )),
            _ => Slot::Unknown(Unknown::new(format!(
                "{} is not a compile-time constant",
                member.quote()
            ))),
        })
    }

    pub(super) fn put_static(&mut self, member: &Member, value: Slot) -> Known<()> {
        let class = self.prepare(&member.class)?.ready();
        let Some(id) = class.and_then(|class| self.field_id(class, member)) else {
            // It may be our own field, written by an enum that we use.
            self.extend_reach(if self.loaded(&member.class).is_some() {
                Reach::Own
            } else {
                Reach::Foreign
            });
            self.heap.lose(&value);
            return Ok(());
        };
        if self.field(id).is_constant
            && self.is_subject(id.0)
            && self.heap.instance(&value).is_none()
        {
            self.extend_reach(Reach::Own);
        }
        let stored = self.store(id, self.statics.get(&id).cloned(), value);
        self.statics.insert(id, stored);
        Ok(())
    }

    pub(super) fn get_field(&mut self, member: &Member, receiver: &Slot) -> Known<Slot> {
        let id = self.loaded(&member.class).and_then(|class| self.field_id(class, member));
        if let Some((id, instance)) = id.zip(self.heap.instance(receiver)) {
            return Ok(self.read(id, instance.fields.get(&id).cloned()));
        }
        if let Some(id) = id.filter(|&id| self.unfollowed.aliased.insert(id)) {
            self.lose_all_of(id)?;
        }
        Ok(Slot::Unknown(Unknown::not_followed(&member.quote())))
    }

    pub(super) fn put_field(&mut self, member: &Member, receiver: &Slot, value: Slot) {
        let id = self.loaded(&member.class).and_then(|class| self.field_id(class, member));
        let Some((id, instance)) = id.zip(self.heap.instance(receiver)) else {
            self.heap.losses +=
                usize::from(id.is_some_and(|id| self.unfollowed.clobbered.insert(id)));
            return self.heap.lose(&value);
        };
        let stored = self.store(id, instance.fields.get(&id).cloned(), value);
        if let Some(Object::Instance(instance)) = self.heap.get_mut(receiver) {
            instance.fields.insert(id, stored);
        }
    }

    fn field(&self, (class, position): FieldId) -> &Field {
        &self.classes[class].class.fields[position]
    }

    fn initial(&self, id: FieldId) -> Slot {
        let field = self.field(id);
        Slot::of(Ok(field.preset.clone().unwrap_or_else(|| field.ty.default_value())), &field.ty)
    }

    /// `stored` is what was last seen written to the field.
    pub(super) fn read(&mut self, id: FieldId, stored: Option<Slot>) -> Slot {
        let slot = stored.unwrap_or_else(|| self.initial(id));
        let (field, unfollowed) = (self.field(id), &self.unfollowed);
        let could_be_written = !self.is_subject(id.0)
            || match unfollowed.reach {
                Reach::Nobody => false,
                Reach::Platform => unfollowed.written.contains(&field.signature),
                Reach::Foreign => {
                    unfollowed.written.contains(&field.signature) || !self.is_hidden(id)
                }
                Reach::Own => true,
            };
        // Another enum has been in use for who knows how long.
        let is_stale_array = (!self.is_subject(id.0) || unfollowed.reach == Reach::Own)
            && matches!(self.heap.get(&slot), Some(Object::Array(..) | Object::Builder(_)));
        let reason = if unfollowed.clobbered.contains(&id) || (could_be_written && !field.is_final)
        {
            Unknown::new(format!(
                "code that is not followed could write `{}`",
                printable(&field.signature.name)
            ))
        } else if is_stale_array {
            Unknown::changeable_array()
        } else {
            return slot;
        };
        self.heap.lose(&slot);
        Slot::Unknown(reason)
    }

    /// Returns what the field then holds.
    fn store(&mut self, id: FieldId, old: Option<Slot>, value: Slot) -> Slot {
        let field = self.field(id);
        let value = value.narrowed(&field.ty);
        if self.unfollowed.aliased.contains(&id) {
            self.heap.lose(&value);
        } else if matches!(value, Slot::Object(_))
            && (!self.is_hidden(id) || self.unfollowed.handed_out.contains(&field.signature))
        {
            self.unfollowed.exposed.push(value.clone());
        }
        let old = old.unwrap_or_else(|| self.initial(id));
        self.heap.overwrite(&old, value, self.doubt.as_ref())
    }

    /// Whether only the methods that have been loaded can name the field.
    fn is_hidden(&self, id: FieldId) -> bool {
        let field = self.field(id);
        let is_loaded = |mate: &String| self.loaded(mate).is_some_and(|mate| self.is_subject(mate));
        // Very many nestmates are the bodies of very many constants.
        let mut nestmates = self.classes[id.0].class.nestmates.iter();
        field.is_private
            && (field.is_synthetic || nestmates.len() < 256 && nestmates.all(is_loaded))
    }

    fn lose_all_of(&mut self, id: FieldId) -> Known<()> {
        self.spend(self.heap.objects.len())?;
        for object in 0..self.heap.objects.len() {
            if let Some(slot) = self
                .heap
                .instance(&Slot::Object(object))
                .and_then(|instance| instance.fields.get(&id))
                .cloned()
            {
                self.heap.lose(&slot);
            }
        }
        Ok(())
    }
}
