//! `Optional`, and the streams that search an enum's constants or make a map of them.

use std::rc::Rc;

use super::{Call, Modelled, returned, returns, returns_nothing};
use crate::compiled::machine::Machine;
use crate::compiled::machine::exception::Exception;
use crate::compiled::machine::heap::{KeyedKind, Object};
use crate::compiled::machine::slot::Slot;
use crate::java::value::Value;

/// Stands for `Function.identity()`.
const IDENTITY: &str = "java/util/function/Function";

impl Machine<'_> {
    pub(super) fn on_streams(&mut self, call: &Call<'_>) -> Modelled {
        let Some(receiver) = call.receiver else { return self.start_stream(call) };
        let (_, signature, arguments) = call.parts();
        match (self.heap.get(receiver), signature, arguments) {
            (Some(Object::Optional(content)), ..) => {
                self.on_optional(receiver, content.clone(), call)
            }
            (Some(Object::Stream { elements, filters }), ..) => {
                self.on_stream(Rc::clone(elements), filters.clone(), call)
            }
            (_, "stream()", _) => self.stream_of(receiver),
            (_, "forEach(Consumer)", _) => match self.elements_in_order(receiver) {
                Some(elements) => self.on_stream(elements, Vec::new(), call),
                None => Ok(None),
            },
            _ => Ok(None),
        }
    }

    fn start_stream(&mut self, call: &Call<'_>) -> Modelled {
        match call.parts() {
            ("java/util/Arrays", "stream(Object[])", [array])
            | ("java/util/stream/Stream", "of(Object[])", [array]) => self.stream_of(array),
            ("java/util/Optional", "empty()", _) => self.optional(&Slot::NULL),
            ("java/util/Optional", "ofNullable(Object)", [content]) => self.optional(content),
            ("java/util/Optional", "of(Object)", [content]) => match content.is_null() {
                Ok(true) => Ok(Some(Exception::NULL_POINTER.into())),
                _ => self.optional(content),
            },
            (IDENTITY, "identity()", _) => returns(Slot::Class(IDENTITY.into())),
            (
                "java/util/stream/Collectors",
                "toMap(Function,Function)" | "toUnmodifiableMap(Function,Function)",
                &[key, value],
            ) => returns(self.allocate(Object::ToMap([key.clone(), value.clone()]))),
            _ => Ok(None),
        }
    }

    fn stream_of(&mut self, source: &Slot) -> Modelled {
        let Some(elements) = self.elements_in_order(source) else { return Ok(None) };
        self.spend_on(elements.len())?;
        returns(self.allocate(Object::Stream { elements, filters: Vec::new() }))
    }

    fn optional(&mut self, content: &Slot) -> Modelled {
        match content.is_null().is_ok() && !self.heap.is_mutable(content) {
            true => returns(self.allocate(Object::Optional(content.clone()))),
            false => Ok(None),
        }
    }

    fn on_optional(&mut self, optional: &Slot, content: Slot, call: &Call<'_>) -> Modelled {
        let is_empty = content.is_null()?;
        let (_, signature, arguments) = call.parts();
        match (signature, arguments) {
            ("isEmpty()", _) => returns(Slot::truth(is_empty)),
            ("isPresent()", _) => returns(Slot::truth(!is_empty)),
            ("map(Function)", _) if is_empty => returns(optional.clone()),
            ("map(Function)", [function]) => {
                let result = returned!(self.transform(function, &content));
                self.optional(&result)
            }
            (
                "get()"
                | "orElse(Object)"
                | "orElseGet(Supplier)"
                | "orElseThrow()"
                | "orElseThrow(Supplier)",
                _,
            ) if !is_empty => returns(content),
            ("get()" | "orElseThrow()", _) => Ok(Some(Exception::NO_SUCH_ELEMENT.into())),
            ("orElse(Object)", &[other]) => returns(other.clone()),
            ("orElseGet(Supplier)", [supplier]) => self.apply(supplier, &[]),
            ("orElseThrow(Supplier)", [supplier]) if self.query.is_some() => {
                self.heap.lose(supplier);
                self.throw_something()
            }
            _ => Ok(None),
        }
    }

    fn transform(&mut self, function: &Slot, argument: &Slot) -> Modelled {
        match function {
            Slot::Class(identity) if **identity == *IDENTITY => returns(argument.clone()),
            _ => self.apply(function, std::slice::from_ref(argument)),
        }
    }

    /// Elements go through the filters one at a time, and only as many as are needed.
    fn on_stream(
        &mut self,
        elements: Rc<Vec<Slot>>,
        mut filters: Vec<Slot>,
        call: &Call<'_>,
    ) -> Modelled {
        let (_, signature, arguments) = call.parts();
        let wanted = match (signature, arguments) {
            ("filter(Predicate)", &[predicate]) => {
                filters.push(predicate.clone());
                return returns(self.allocate(Object::Stream { elements, filters }));
            }
            ("anyMatch(Predicate)", &[predicate]) => {
                filters.push(predicate.clone());
                1
            }
            ("findFirst()", _) => 1,
            // It may find any, so there must be no second.
            ("findAny()", _) => 2,
            ("collect(Collector)" | "forEach(Consumer)", _) if filters.is_empty() => usize::MAX,
            _ => return Ok(None),
        };
        let mut passed = Vec::new();
        for element in &*elements {
            match returned!(self.passes(element, &filters)).int() {
                Ok(0) => {}
                Ok(_) => passed.push(element),
                Err(_) => return Ok(None),
            }
            if passed.len() == wanted {
                break;
            }
        }
        match (signature, arguments, &passed[..]) {
            ("anyMatch(Predicate)", ..) => returns(Slot::truth(!passed.is_empty())),
            ("collect(Collector)", [collector], _) => self.collect(&passed, collector),
            ("forEach(Consumer)", [action], _) => {
                for element in passed {
                    returned!(self.transform(action, element));
                }
                returns_nothing()
            }
            (_, _, []) => self.optional(&Slot::NULL),
            (_, _, [only]) if only.is_null() == Ok(false) => self.optional(only),
            _ => Ok(None),
        }
    }

    fn passes(&mut self, element: &Slot, filters: &[Slot]) -> Modelled {
        self.spend(1)?;
        for filter in filters {
            match returned!(self.transform(filter, element)) {
                Slot::Value(Value::Boolean(true)) => {}
                Slot::Value(Value::Boolean(false)) => return returns(Slot::truth(false)),
                _ => return Ok(None),
            }
        }
        returns(Slot::truth(true))
    }

    fn collect(&mut self, elements: &[&Slot], collector: &Slot) -> Modelled {
        let Some(Object::ToMap([key_of, value_of])) = self.heap.get(collector).cloned() else {
            return Ok(None);
        };
        let map = self.allocate(Object::Keyed(KeyedKind::HashMap, Rc::default()));
        for element in elements {
            let key = returned!(self.transform(&key_of, element));
            let value = returned!(self.transform(&value_of, element));
            // A key that comes twice makes it throw.
            if returned!(self.put(&map, &key, &value, true)).is_null() != Ok(true) {
                return Ok(None);
            }
        }
        returns(map)
    }
}
