//! Calls. An enum's own methods are followed, and a few of the platform's are modelled.

use super::class::{Dispatch, ENUM, Member};
use super::flow::{Flow, Frame, MAX_DEPTH};
use super::heap::{ClassId, Object, Slot};
use super::library;
use super::machine::{Machine, Reach};
use crate::arithmetic::{concatenate, ill_typed};
use crate::value::{Known, Type, Unknown, Value};

const KOTLIN_COMPANION: &str = "(Lkotlin/jvm/internal/DefaultConstructorMarker;)V";

impl Machine<'_> {
    pub(super) fn invoke(
        &mut self,
        dispatch: Dispatch,
        method: &Member,
        frame: &mut Frame,
    ) -> Known<Flow> {
        let has_receiver = dispatch != Dispatch::Static;
        self.spend(4 + method.parameters.len())?;
        let slots = frame.pop_slots(
            usize::from(has_receiver) + method.parameters.iter().map(Type::width).sum::<usize>(),
        )?;
        let target = self.target(dispatch, method, &slots)?.map(|class| self.class(class));
        let result = match target.as_ref().map(|class| &class.methods[&method.signature]) {
            Some(target) if !target.code.is_empty() && self.depth < MAX_DEPTH => {
                match self.run(target, slots)? {
                    Some(result) => result,
                    None => return Ok(Flow::Throw),
                }
            }
            _ => match self.model(method, has_receiver, &slots) {
                Some(result) if target.is_none() => result,
                _ => self.pass_over(method, &slots)?,
            },
        };
        self.spend(result.value().map_or(0, Value::weight) / 8)?;
        frame.push(result, method.result_width());
        Ok(Flow::Next)
    }

    /// The loaded class whose method a call runs.
    fn target(
        &mut self,
        dispatch: Dispatch,
        method: &Member,
        slots: &[Slot],
    ) -> Known<Option<ClassId>> {
        let named = match dispatch {
            Dispatch::Static => self.prepare(&method.class)?.ready(),
            Dispatch::Special | Dispatch::Virtual => self.loaded(&method.class),
        };
        let declared = |id: ClassId| self.classes[id].class.methods.get(&method.signature);
        let start =
            match (dispatch, slots.first().and_then(|receiver| self.heap.instance(receiver))) {
                (Dispatch::Static, _) => named,
                (_, None) => None,
                (Dispatch::Special, _) => named,
                (Dispatch::Virtual, _)
                    if named.and_then(declared).is_some_and(|method| method.is_private) =>
                {
                    named
                }
                (Dispatch::Virtual, Some(instance)) => Some(instance.class),
            };
        Ok(start
            .and_then(|start| self.lineage(start).into_iter().find(|&id| declared(id).is_some())))
    }

    fn pass_over(&mut self, method: &Member, slots: &[Slot]) -> Known<Slot> {
        let (class, name) = (method.class.as_str(), method.signature.name.as_str());
        let is_reflective = class == "java/lang/reflect/Field"
            || class.ends_with("/Unsafe")
            || class.ends_with("/VarHandle");
        if is_reflective && (name.starts_with("set") || name.starts_with("put")) {
            return Err(Unknown::reflection());
        }
        if name == "<init>" && self.loaded(class).is_some_and(|class| self.is_subject(class)) {
            // It could have been any constant's constructor, so none of them can be trusted.
            return Err(Unknown::not_followed(&method.quote()));
        }
        self.leave_to(class, slots);
        Ok(Slot::Unknown(Unknown::not_followed(&method.quote())))
    }

    /// The result of a method of the platform, if that is known to change nothing else.
    fn model(&mut self, method: &Member, has_receiver: bool, slots: &[Slot]) -> Option<Slot> {
        let (class, name) = (method.class.as_str(), method.signature.name.as_str());
        let first = slots.first()?;
        let unknown = || Slot::Unknown(Unknown::not_followed(&method.quote()));
        match (class, name, self.heap.get_mut(first).filter(|_| has_receiver), slots) {
            (ENUM, "<init>", Some(Object::Instance(instance)), [_, name, ordinal]) => {
                if let (Ok(Value::Text(name)), Ok(ordinal)) = (name.value(), ordinal.int()) {
                    instance.identity = Some((name.clone(), ordinal));
                }
                Some(Slot::FILLER)
            }
            (_, "name" | "ordinal" | "toString", Some(Object::Instance(instance)), [_]) => {
                let (text, ordinal) = instance.identity.clone()?;
                Some(Slot::Value(if name == "ordinal" {
                    Value::Int(ordinal)
                } else {
                    Value::Text(text)
                }))
            }
            (_, "clone", Some(Object::Array(ty, elements)), [_]) if self.doubt.is_none() => {
                let copy = Object::Array(ty.clone(), elements.clone());
                let len = elements.len();
                self.spend(len / 2).ok().map(|()| self.heap.add(copy))
            }
            (_, "toString", Some(Object::Builder(text)), [_]) => Some(Slot::Value(text.clone())),
            (_, "<init>" | "append", Some(Object::Builder(text)), [_, more @ ..])
                if self.doubt.is_none() =>
            {
                match (&method.parameters[..], name) {
                    ([], "<init>") => {}
                    ([ty @ Type::String], _) | ([ty], "append") => {
                        *text = concatenate([&*text, &more[0].typed(ty).ok()?]).ok()?;
                    }
                    _ => return None,
                }
                let weight = text.weight();
                self.spend(weight / 128).ok().map(|()| first.clone())
            }
            ("java/util/Objects", "requireNonNull", ..)
                if !matches!(method.parameters.get(1), Some(Type::Class(_))) =>
            {
                Some(first.clone())
            }
            ("java/lang/Object", "getClass", ..)
            | ("java/lang/Class", "desiredAssertionStatus", ..) => Some(unknown()),
            // kotlinc puts all of a companion's initialisation into the enum's own.
            (_, "<init>", ..)
                if class.ends_with("$Companion")
                    && method.signature.descriptor == KOTLIN_COMPANION =>
            {
                Some(unknown())
            }
            ("kotlin/enums/EnumEntriesKt", "enumEntries", ..) => Some(unknown()),
            ("kotlin/jvm/internal/Intrinsics", ..) if name.starts_with("check") => Some(unknown()),
            _ => {
                let arguments = arguments(&method.parameters, &slots[usize::from(has_receiver)..]);
                let receiver = has_receiver.then(|| first.value().cloned());
                let values: Vec<Value> =
                    receiver.into_iter().chain(arguments).collect::<Known<_>>().ok()?;
                Some(Slot::of(Ok(library::call(method, &values)?), method.result.as_ref()?))
            }
        }
    }

    /// `invokedynamic`, which joins strings or makes a lambda.
    pub(super) fn call_site(
        &mut self,
        site: &Member,
        recipe: Option<&[Option<Value>]>,
        frame: &mut Frame,
    ) -> Known<Slot> {
        let slots = frame.pop_slots(site.parameters.iter().map(Type::width).sum())?;
        self.spend(4 + slots.len() + recipe.map_or(0, <[_]>::len))?;
        let Some(recipe) = recipe else {
            // A lambda runs only when it is called. What another language links could run at once.
            let is_lambda = matches!(site.result, Some(Type::Class(_)))
                && site.class == "java/lang/invoke/LambdaMetafactory";
            self.extend_reach(if is_lambda { Reach::Nobody } else { Reach::Foreign });
            self.unfollowed.has_callbacks = true;
            slots.iter().for_each(|slot| self.heap.lose(slot));
            return Ok(Slot::Unknown(Unknown::not_followed(if is_lambda {
                "a lambda"
            } else {
                "`invokedynamic`"
            })));
        };
        let mut arguments = arguments(&site.parameters, &slots);
        let parts = recipe.iter().map(|part| {
            part.clone().map(Ok).or_else(|| arguments.next()).unwrap_or(Err(ill_typed()))
        });
        let text = parts.collect::<Known<Vec<_>>>().and_then(|parts| concatenate(&parts));
        match &text {
            Ok(text) => self.spend(text.weight() / 8)?,
            // It may have called a `toString`.
            Err(_) => self.leave_to("java/lang/invoke/StringConcatFactory", &[]),
        }
        Ok(text.into())
    }
}

/// The value of each parameter. A static field that is out of reach is kept, as it may be a locale.
fn arguments(parameters: &[Type], slots: &[Slot]) -> impl Iterator<Item = Known> {
    parameters.iter().scan(0, |start, ty| {
        let slot = slots.get(*start)?;
        *start += ty.width();
        Some(match slot {
            Slot::Value(field @ Value::Constant(_)) => Ok(field.clone()),
            _ => slot.typed(ty),
        })
    })
}
