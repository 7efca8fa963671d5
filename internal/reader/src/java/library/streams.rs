//! The streams that search an enum's constants, or make a map of them.
//!
//! They are lazy, as Java's are. The source is read only when the stream is consumed, and each
//! element goes through all the filters and the last step before the next one starts.

use std::rc::Rc;
use std::{mem, slice};

use super::{Call, Host, require_non_null};
use crate::java::heap::{KeyedKind, Object, Stream, ViewKind};
use crate::java::outcome::Stop::Unmodelled;
use crate::java::outcome::{Outcome, Stop};
use crate::java::slot::Slot;
use crate::java::value::Value;

/// A stream that is being consumed.
struct Traversal<'a> {
    stream: &'a Stream,
    elements: Rc<Vec<Slot>>,
    next: usize,
}

impl dyn Host + '_ {
    /// The static methods of `Stream` and `Collectors`.
    pub(super) fn make_stream(&mut self, call: &Call<'_>) -> Outcome {
        match call.name {
            "of" => {
                let array = self.variadic_array(call)?;
                self.stream_of(&array)
            }
            "toMap" => self.map_collector(call.arguments, ViewKind::Writable),
            "toUnmodifiableMap" => self.map_collector(call.arguments, ViewKind::ReadOnly),
            _ => Err(Unmodelled),
        }
    }

    pub(super) fn stream_of(&mut self, source: &Slot) -> Outcome {
        self.elements_in_order(source)?;
        Ok(self.allocate(Object::Stream(Stream::of(source))))
    }

    pub(super) fn map_collector(&mut self, functions: &[Slot], kind: ViewKind) -> Outcome {
        if functions.iter().any(|function| function.is_null() == Ok(true)) {
            return Err(Unmodelled);
        }
        Ok(self.allocate(Object::ToMap { functions: functions.to_vec(), kind }))
    }

    pub(super) fn on_stream(
        &mut self,
        slot: &Slot,
        mut stream: Stream,
        call: &Call<'_>,
    ) -> Outcome {
        // A function that is `null` makes the call throw, even if it is never applied.
        if call.arguments.iter().any(|function| function.is_null() == Ok(true)) {
            return Err(Unmodelled);
        }
        // A second use would throw, even one by this stream's own functions.
        *self.modify(slot)?.ok_or(Unmodelled)? = Object::Escaped;
        self.spend(stream.filters.len())?;

        let outcome = match (call.name, call.arguments) {
            ("filter", [predicate]) => {
                stream.filters.push(predicate.clone());
                return Ok(self.allocate(Object::Stream(stream)));
            }
            ("anyMatch", [predicate]) => {
                stream.filters.push(predicate.clone());
                self.any_passes(&stream)
            }
            ("findFirst", []) => self.find(&stream, false),
            ("findAny", []) => self.find(&stream, true),
            ("forEach", [action]) => self.for_each(&stream, action),
            ("collect", [collector]) => self.collect(&stream, collector),
            _ => Err(Unmodelled),
        };
        if let Err(Unmodelled) = outcome {
            for filter in &stream.filters {
                self.heap_mut().escape(filter);
            }
        }
        outcome
    }

    fn traverse<'a>(&mut self, stream: &'a Stream) -> Outcome<Traversal<'a>> {
        Ok(Traversal { stream, elements: self.elements_in_order(&stream.source)?, next: 0 })
    }

    /// The next element that passes the filters.
    fn pull(&mut self, traversal: &mut Traversal<'_>) -> Outcome<Option<Slot>> {
        let Traversal { stream, elements, next } = traversal;
        let mut passed = None;
        // Java would see what the functions did to the source, or else throw.
        while self.is_unchanged(&stream.source, elements) {
            let (None, Some(element)) = (&passed, elements.get(*next)) else { return Ok(passed) };
            *next += 1;
            if self.passes(element, &stream.filters)? {
                passed = Some(element.clone());
            }
        }
        Err(Unmodelled)
    }

    fn passes(&mut self, element: &Slot, filters: &[Slot]) -> Outcome<bool> {
        self.spend(1)?;
        for filter in filters {
            match self.invoke(filter, slice::from_ref(element))? {
                Slot::Value(Value::Boolean(true)) => {}
                Slot::Value(Value::Boolean(false)) => return Ok(false),
                _ => return Err(Unmodelled),
            }
        }
        Ok(true)
    }

    fn any_passes(&mut self, stream: &Stream) -> Outcome {
        let mut traversal = self.traverse(stream)?;
        Ok(Slot::boolean(self.pull(&mut traversal)?.is_some()))
    }

    /// If it may find any element, there must be no second.
    fn find(&mut self, stream: &Stream, may_find_any: bool) -> Outcome {
        let mut traversal = self.traverse(stream)?;
        let Some(first) = self.pull(&mut traversal)? else { return self.optional(&Slot::NULL) };
        if may_find_any && self.has_another(&mut traversal)? {
            return Err(Unmodelled);
        }
        require_non_null(&first)?;
        self.optional(&first)
    }

    /// Java need not come this far, so the filters must change nothing and not throw.
    fn has_another(&mut self, traversal: &mut Traversal<'_>) -> Outcome<bool> {
        let mut look_ahead = |host: &mut dyn Host| Ok(host.pull(traversal)?.is_some());
        let heap = self.heap_mut();
        let older = mem::replace(&mut heap.older, heap.objects.len());
        let outcome = if self.is_query() {
            look_ahead(self)
        } else {
            self.as_query(&mut look_ahead).ok_or(Unmodelled)
        };
        self.heap_mut().older = older;
        if let Err(Stop::Threw(_)) = outcome { Err(Unmodelled) } else { outcome }
    }

    pub(super) fn for_each(&mut self, stream: &Stream, action: &Slot) -> Outcome {
        require_non_null(action)?;
        let mut traversal = self.traverse(stream)?;
        while let Some(element) = self.pull(&mut traversal)? {
            self.invoke(action, &[element])?;
        }
        Ok(Slot::VOID)
    }

    fn collect(&mut self, stream: &Stream, collector: &Slot) -> Outcome {
        let Some(Object::ToMap { functions, kind }) = self.heap().get(collector).cloned() else {
            return Err(Unmodelled);
        };
        let (key_of, value_of, merge) = match &functions[..] {
            [key_of, value_of] => (key_of, value_of, None),
            [key_of, value_of, merge] => (key_of, value_of, Some(merge)),
            _ => return Err(Unmodelled),
        };

        let is_writable = kind == ViewKind::Writable;
        let keyed = if is_writable { KeyedKind::HashMap } else { KeyedKind::StrictMap };
        let map = self.allocate(Object::empty(keyed));
        let mut traversal = self.traverse(stream)?;
        while let Some(element) = self.pull(&mut traversal)? {
            let key = self.invoke(key_of, slice::from_ref(&element))?;
            let value = self.invoke(value_of, &[element])?;
            self.merge(&map, &key, value, merge)?;
        }
        if is_writable { Ok(map) } else { self.view(&map, kind) }
    }

    /// Adds to a collector's map. What it throws at `null` or at a repeated key differs by version.
    fn merge(&mut self, map: &Slot, key: &Slot, value: Slot, merge: Option<&Slot>) -> Outcome<()> {
        if value.is_null() != Ok(false) {
            return Err(Unmodelled);
        }
        let Some(earlier) = self.put(map, key, &value)? else { return Ok(()) };
        let merged = self.invoke(merge.ok_or(Unmodelled)?, &[earlier, value])?;
        // That would remove the entry.
        if merged.is_null() != Ok(false) {
            return Err(Unmodelled);
        }
        self.put(map, key, &merged)?;
        Ok(())
    }
}
