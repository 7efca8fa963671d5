//! `Optional`, and the streams that search an enum's constants or make a map of them.

use super::{Outcome, PlatformCall, Unmodelled};
use crate::compiled::machine::Machine;
use crate::compiled::machine::heap::{KeyedKind, Object, ViewKind};
use crate::java::exception::Exception;
use crate::java::outcome::Stop;
use crate::java::slot::Slot;
use crate::java::value::Value;

const COLLECTORS: &str = "java/util/stream/Collectors";
/// Stands for `Function.identity()`.
const IDENTITY: &str = "java/util/function/Function";

impl Machine<'_> {
    pub(super) fn on_streams(&mut self, call: &PlatformCall<'_>) -> Outcome {
        let Some(receiver) = call.receiver else { return self.start_stream(call) };
        let (_, signature, arguments) = call.parts();
        // A function that is `null` makes the call throw, even if it is never applied.
        if signature != "orElse(Object)" && arguments.iter().any(|slot| slot.is_null() == Ok(true))
        {
            return Err(Unmodelled);
        }

        match (self.heap.get(receiver), signature) {
            (Some(Object::Optional(content)), _) => {
                self.on_optional(receiver, content.clone(), call)
            }
            (Some(Object::Stream { source, filters }), _) => {
                let source = source.clone();
                let filters = filters.clone();
                // A second use would throw, even one by this stream's own functions.
                *self.modify(receiver)?.ok_or(Unmodelled)? = Object::Escaped;
                let outcome = self.on_stream(&source, filters.clone(), call);
                if let Err(Unmodelled) = outcome {
                    for filter in &filters {
                        self.heap.escape(filter);
                    }
                }
                outcome
            }
            (_, "stream()") => self.stream_of(receiver),
            (_, "forEach(Consumer)") => self.on_stream(receiver, Vec::new(), call),
            _ => Err(Unmodelled),
        }
    }

    fn start_stream(&mut self, call: &PlatformCall<'_>) -> Outcome {
        match call.parts() {
            ("java/util/Arrays", "stream(Object[])", [array])
            | ("java/util/stream/Stream", "of(Object[])", [array]) => self.stream_of(array),
            ("java/util/Optional", "empty()", _) => self.optional(&Slot::NULL),
            ("java/util/Optional", "ofNullable(Object)", [content]) => self.optional(content),
            ("java/util/Optional", "of(Object)", [content]) => match content.is_null() {
                Ok(true) => Err(Exception::NULL_POINTER.into()),
                _ => self.optional(content),
            },
            (IDENTITY, "identity()", _) => Ok(Slot::Class(IDENTITY.into())),
            (COLLECTORS, "toMap(Function,Function)", &[key, value]) => {
                self.map_collector([key, value], ViewKind::Writable)
            }
            (COLLECTORS, "toUnmodifiableMap(Function,Function)", &[key, value]) => {
                self.map_collector([key, value], ViewKind::ReadOnly)
            }
            _ => Err(Unmodelled),
        }
    }

    fn map_collector(&mut self, functions: [&Slot; 2], kind: ViewKind) -> Outcome {
        Ok(self.allocate(Object::ToMap { functions: functions.map(Slot::clone), kind }))
    }

    /// A stream reads its source only when it is consumed.
    fn stream_of(&mut self, source: &Slot) -> Outcome {
        self.elements_in_order(source)?;
        Ok(self.allocate(Object::Stream { source: source.clone(), filters: Vec::new() }))
    }

    fn optional(&mut self, content: &Slot) -> Outcome {
        if content.is_null().is_ok() && !self.heap.is_mutable(content) {
            Ok(self.allocate(Object::Optional(content.clone())))
        } else {
            Err(Unmodelled)
        }
    }

    fn on_optional(&mut self, optional: &Slot, content: Slot, call: &PlatformCall<'_>) -> Outcome {
        let is_empty = content.is_null()?;
        let (_, signature, arguments) = call.parts();
        match (signature, arguments) {
            ("isEmpty()", _) => Ok(Slot::truth(is_empty)),
            ("isPresent()", _) => Ok(Slot::truth(!is_empty)),
            ("map(Function)", _) if is_empty => Ok(optional.clone()),
            ("map(Function)", [function]) => {
                let result = self.transform(function, &content)?;
                self.optional(&result)
            }
            (
                "get()"
                | "orElse(Object)"
                | "orElseGet(Supplier)"
                | "orElseThrow()"
                | "orElseThrow(Supplier)",
                _,
            ) if !is_empty => Ok(content),
            ("get()" | "orElseThrow()", _) => Err(Exception::NO_SUCH_ELEMENT.into()),
            ("orElse(Object)", &[other]) => Ok(other.clone()),
            ("orElseGet(Supplier)", [supplier]) => self.apply(supplier, &[]),
            ("orElseThrow(Supplier)", [supplier]) if self.query.is_some() => {
                self.heap.escape(supplier);
                Err(self.throw_something())
            }
            _ => Err(Unmodelled),
        }
    }

    fn transform(&mut self, function: &Slot, argument: &Slot) -> Outcome {
        match function {
            Slot::Class(identity) if **identity == *IDENTITY => Ok(argument.clone()),
            _ => self.apply(function, std::slice::from_ref(argument)),
        }
    }

    /// Elements go through the filters one at a time, and only as many as are needed.
    fn on_stream(
        &mut self,
        source: &Slot,
        mut filters: Vec<Slot>,
        call: &PlatformCall<'_>,
    ) -> Outcome {
        let (_, signature, arguments) = call.parts();
        let wanted = match (signature, arguments) {
            ("filter(Predicate)", &[predicate]) => {
                filters.push(predicate.clone());
                return Ok(self.allocate(Object::Stream { source: source.clone(), filters }));
            }
            ("anyMatch(Predicate)", &[predicate]) => {
                filters.push(predicate.clone());
                1
            }
            ("findFirst()", _) => 1,
            // It may find any, so there must be no second.
            ("findAny()", _) => 2,
            ("collect(Collector)" | "forEach(Consumer)", _) if filters.is_empty() => usize::MAX,
            _ => return Err(Unmodelled),
        };
        let elements = self.elements_in_order(source)?;
        self.spend_on(elements.len())?;
        let outcome = self.consume(&elements, &filters, wanted, call);

        // Java would have seen what the functions did to the source, or else thrown.
        let now = self.elements_in_order(source).unwrap_or_default();
        let is_unchanged = now.len() == elements.len()
            && now.iter().zip(&*elements).all(|(now, then)| now.is_same(then));
        if is_unchanged || matches!(outcome, Err(Stop::Failed(_))) {
            outcome
        } else {
            Err(Unmodelled)
        }
    }

    /// `wanted` is how many elements must pass for the call to have its answer.
    fn consume(
        &mut self,
        elements: &[Slot],
        filters: &[Slot],
        wanted: usize,
        call: &PlatformCall<'_>,
    ) -> Outcome {
        let (_, signature, arguments) = call.parts();
        let mut passed = Vec::new();
        for element in elements {
            match self.passes(element, filters) {
                Ok(true) => passed.push(element),
                Ok(false) => {}
                // `findAny` need not have come this far.
                Err(Stop::Threw(_)) if !passed.is_empty() => return Err(Unmodelled),
                Err(stop) => return Err(stop),
            }
            if passed.len() == wanted {
                break;
            }
        }

        match (signature, arguments, &passed[..]) {
            ("anyMatch(Predicate)", ..) => Ok(Slot::truth(!passed.is_empty())),
            ("collect(Collector)", [collector], _) => self.collect(&passed, collector),
            ("forEach(Consumer)", [action], _) => {
                for element in passed {
                    self.transform(action, element)?;
                }
                Ok(Slot::FILLER)
            }
            (_, _, []) => self.optional(&Slot::NULL),
            (_, _, [only]) if only.is_null() == Ok(false) => self.optional(only),
            _ => Err(Unmodelled),
        }
    }

    fn passes(&mut self, element: &Slot, filters: &[Slot]) -> Outcome<bool> {
        self.spend(1)?;
        for filter in filters {
            match self.transform(filter, element)? {
                Slot::Value(Value::Boolean(true)) => {}
                Slot::Value(Value::Boolean(false)) => return Ok(false),
                _ => return Err(Unmodelled),
            }
        }
        Ok(true)
    }

    fn collect(&mut self, elements: &[&Slot], collector: &Slot) -> Outcome {
        let Some(Object::ToMap { functions: [key_of, value_of], kind }) =
            self.heap.get(collector).cloned()
        else {
            return Err(Unmodelled);
        };

        let map = self.allocate(Object::empty(KeyedKind::HashMap));
        for element in elements {
            let key = self.transform(&key_of, element)?;
            let value = self.transform(&value_of, element)?;
            // A key that comes twice makes it throw.
            if self.put(&map, &key, &value, true)?.is_null() != Ok(true) {
                return Err(Unmodelled);
            }
        }
        if kind == ViewKind::Writable { Ok(map) } else { self.view(&map, kind) }
    }
}
