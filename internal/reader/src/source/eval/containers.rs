//! The arrays, collections and streams in which finders keep their constants.
//!
//! Only the static initialiser may change one. Whatever is not listed here is not followed.

use std::rc::Rc;

use super::evaluator::Evaluator;
use super::object::{Container, Kind, Object};
use super::operand::{Operand, StaticType};
use super::statements::some_exception;
use crate::java::exception::Exception;
use crate::java::key::Symbol;
use crate::java::outcome::Outcome;
use crate::java::value::{Known, MAX_LEN, Type, Unknown, Value};
use crate::source::syntax::{Expr, MethodCall, TypeName};

impl Evaluator<'_> {
    /// `new HashMap<>()` and its like.
    pub(super) fn create(
        &mut self,
        class: &[String],
        arguments: &[Expr],
    ) -> Outcome<Option<Operand>> {
        let kind = match self.jdk_class(class).unwrap_or_default().strip_prefix("java/util/") {
            Some("HashMap" | "LinkedHashMap" | "concurrent/ConcurrentHashMap") => Kind::Map,
            Some("EnumMap") if matches!(arguments, [Expr::Class(_)]) => {
                return Ok(Some(Operand::of(Kind::Map, [])));
            }
            Some("ArrayList") => Kind::List,
            Some("HashSet" | "LinkedHashSet") => Kind::Set,
            _ => return Ok(None),
        };

        // A number is a capacity or a load factor.
        let arguments = self.evaluate_all(arguments)?;
        match &arguments[..] {
            [original] if original.object.is_some() => Ok(Some(original.copy_as(kind)?)),
            _ if arguments.iter().all(|argument| argument.primitive().is_some()) => {
                Ok(Some(Operand::of(kind, [])))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn create_array(&mut self, element: &TypeName, len: &Expr) -> Outcome<Operand> {
        let element = self.resolve(element);
        let len =
            self.evaluate(len)?.definite()?.integer().and_then(|len| usize::try_from(len).ok());
        let len = len.filter(|&len| len <= MAX_LEN).ok_or_else(Unknown::large_array)?;
        self.spend(len)?;
        let values = vec![element.default_value(); len];
        Ok(Operand::of(Kind::Array(element), values))
    }

    /// The position that `index` stands for. Out of bounds, it throws.
    pub(super) fn position(&mut self, array: &Container, index: &Operand) -> Outcome<usize> {
        let position = match index.object {
            Some(Object::Key(Symbol::Integer(offset))) => self.integers.index(offset, array.len()),
            _ => index.definite()?.integer().and_then(|index| usize::try_from(index).ok()),
        };
        position.filter(|&position| position < array.len()).ok_or_else(|| {
            // The exception of a list depends on its class.
            let is_array = matches!(array.kind, Kind::Array(_));
            if is_array { Exception::ARRAY_INDEX.into() } else { some_exception() }
        })
    }

    pub(super) fn element(&mut self, array: &Operand, index: &Operand) -> Outcome<Operand> {
        let array = array.sequence()?;
        let position = self.position(&array, index)?;
        Ok(array.element(position).ok_or_else(Unknown::large_array)?)
    }

    /// A static method of a class in `java.util`, by its simple name.
    pub(super) fn call_utility(
        &mut self,
        class: &str,
        call: &MethodCall,
    ) -> Outcome<Option<Operand>> {
        let name = call.name.as_str();
        match (class, name, &call.arguments[..]) {
            ("EnumSet", "noneOf", [Expr::Class(_)]) => return Ok(Some(Operand::of(Kind::Set, []))),
            // It is in the order of a list, and nothing new can be added to it.
            ("EnumSet", "allOf", [Expr::Class(path)]) if self.is_this_enum(path) => {
                let constants = Operand::of(Kind::List, self.constants_of_enum()?);
                return Ok(Some(constants));
            }
            _ => {}
        }

        let arguments = self.evaluate_all(&call.arguments)?;
        Ok(Some(match (class, name, &arguments[..]) {
            ("Objects", "equals", [left, right]) => {
                Value::Boolean(self.are_equal(left, right)?).into()
            }
            ("HashMap", "newHashMap", [_]) => Operand::of(Kind::Map, []),
            (
                "Collections",
                "unmodifiableList" | "unmodifiableMap" | "unmodifiableSet",
                [inner],
            ) => Operand::object(StaticType::Unknown, Object::ReadOnly(inner.container()?)),
            // It is a view, so it is the same container.
            ("Arrays", "asList", [array]) if array.holds_objects() => match &array.object {
                Some(object) => Operand::object(StaticType::Unknown, object.clone()),
                None => array.copy_as(Kind::List)?.read_only(),
            },
            ("Arrays", "stream", [array]) if array.holds_objects() => {
                array.copy_as(Kind::Stream)?
            }
            ("Arrays", "copyOf", [array, len])
                if len.definite()?.integer() == Some(array.container()?.len() as i64) =>
            {
                array.copy_as(array.container()?.kind.clone())?
            }
            ("Optional", "empty", []) => Operand::of(Kind::Optional, []),
            ("Optional", "ofNullable", [content]) if content.value == Ok(Value::Null) => {
                Operand::of(Kind::Optional, [])
            }
            ("Optional", "of" | "ofNullable", [_]) => {
                Operand::of(Kind::Optional, non_null(&arguments)?)
            }
            ("Map", "copyOf", [map]) => map.copy_as(Kind::Map)?.read_only(),
            ("Map", "of", pairs) => {
                let map = Container::new(Kind::Map, Vec::new());
                for pair in non_null(pairs)?.chunks_exact(2) {
                    map.push(Some(pair[0].clone()), pair[1].clone())?;
                }
                self.check_distinct(&map.keys.borrow())?;
                Operand::object(StaticType::Unknown, Object::ReadOnly(map))
            }
            ("List" | "Set" | "stream/Stream" | "EnumSet", "of" | "copyOf", _)
            | ("Arrays", "asList", _) => {
                let kind = match class {
                    "Set" | "EnumSet" => Kind::Set,
                    "stream/Stream" => Kind::Stream,
                    _ => Kind::List,
                };
                let collection = match &arguments[..] {
                    [all] if name == "copyOf" || all.holds_objects() => all.copy_as(kind)?,
                    each => Operand::of(kind, non_null(each)?),
                };
                if (class, name) == ("Set", "of") {
                    self.check_distinct(&collection.container()?.to_vec())?;
                }
                if matches!(class, "List" | "Set") { collection.read_only() } else { collection }
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn call_on_container(
        &mut self,
        receiver: &Operand,
        call: &MethodCall,
    ) -> Outcome<Option<Operand>> {
        let container = receiver.container()?;
        self.spend_on(container.len())?;
        // The second use of a stream throws.
        container.is_exposed.set(container.kind == Kind::Stream);
        let name = call.name.as_str();
        if let Some(result) = self.call_with_function(&container, name, &call.arguments)? {
            return Ok(Some(result));
        }

        let arguments = self.evaluate_all(&call.arguments)?;
        let first = container.element(0);
        Ok(Some(match (&container.kind, name, &arguments[..]) {
            (Kind::Map, "get", [key]) => {
                Operand::held(self.look_up(&container, key)?.unwrap_or(Value::Null))
            }
            (Kind::Map, "getOrDefault", [key, default]) => match self.look_up(&container, key)? {
                Some(value) => Operand::held(value),
                None => Operand::held(default.definite()?.clone()),
            },
            (Kind::Map, "containsKey", [key]) => {
                Value::Boolean(self.look_up(&container, key)?.is_some()).into()
            }
            (Kind::Map, "put" | "putIfAbsent", [key, value]) => {
                let previous = self.look_up(&container, key)?.unwrap_or(Value::Null);
                if name == "put" || previous == Value::Null {
                    self.changeable(receiver)?.push(Some(key.element()?), value.element()?)?;
                }
                Operand::held(previous)
            }
            (Kind::List | Kind::Set, "add", [value]) if self.add(receiver, value)? => {
                Operand::void()
            }
            (Kind::Array(_) | Kind::List | Kind::Set, "contains", [wanted])
                if wanted.value != Ok(Value::Null) =>
            {
                Value::Boolean(self.last_equal(&container.to_vec(), wanted)?.is_some()).into()
            }
            (Kind::Array(_) | Kind::List, "get", [index]) => self.element(receiver, index)?,
            (Kind::Array(_) | Kind::List, "size", []) => Value::Int(container.len() as i32).into(),
            (Kind::Array(_) | Kind::List, "stream", []) => receiver.copy_as(Kind::Stream)?,
            (Kind::Array(_), "clone", []) => receiver.copy_as(container.kind.clone())?,
            (Kind::Stream, "findFirst" | "findAny", [])
                if name == "findFirst" || container.len() < 2 =>
            {
                Operand::of(Kind::Optional, non_null(first.as_slice())?)
            }
            (Kind::Optional, "isPresent", []) => Value::Boolean(first.is_some()).into(),
            (Kind::Optional, "orElse", [other]) => {
                first.unwrap_or(Operand::held(other.definite()?.clone()))
            }
            (Kind::Optional, "get" | "orElseThrow", []) => first.ok_or_else(some_exception)?,
            _ => return Ok(None),
        }))
    }

    /// `Set.of` and `Map.of` throw at a repetition.
    fn check_distinct(&mut self, values: &[Value]) -> Outcome<()> {
        self.spend_on(values.len().pow(2))?;
        for (position, value) in values.iter().enumerate() {
            if values[..position].contains(value) {
                return Err(Unknown::not_followed("a repeated element").into());
            }
        }
        Ok(())
    }

    /// Returns whether it was added. A list may be an `EnumSet`, which takes nothing twice.
    fn add(&mut self, collection: &Operand, value: &Operand) -> Known<bool> {
        let container = self.changeable(collection)?;
        let is_new = self.last_equal(&container.to_vec(), value)?.is_none();
        if is_new {
            container.push(None, value.element()?)?;
        }
        Ok(is_new)
    }

    /// The methods that take a lambda or a method reference.
    fn call_with_function(
        &mut self,
        container: &Container,
        name: &str,
        arguments: &[Expr],
    ) -> Outcome<Option<Operand>> {
        let values = container.to_vec();
        Ok(Some(match (&container.kind, name, arguments) {
            (Kind::Stream, "filter", [test]) => {
                let mut kept = Vec::new();
                for value in values {
                    if self.apply(test, std::slice::from_ref(&value))?.truth()? {
                        kept.push(value);
                    }
                }
                Operand::of(Kind::Stream, kept)
            }
            (Kind::Stream | Kind::List | Kind::Array(_), "forEach", [action]) => {
                for value in values {
                    self.apply(action, &[value])?;
                }
                Operand::void()
            }
            (Kind::Stream, "collect", [Expr::Call(collector)]) => {
                return self.collect(values, collector);
            }
            (Kind::Optional, "orElseThrow", [_]) => {
                container.element(0).ok_or_else(some_exception)?
            }
            (Kind::Optional, "orElseGet", [other]) => match container.element(0) {
                Some(content) => content,
                None => self.apply(other, &[])?,
            },
            _ => return Ok(None),
        }))
    }

    /// Without a function that merges, a repeated key throws.
    fn collect(
        &mut self,
        elements: Vec<Value>,
        collector: &MethodCall,
    ) -> Outcome<Option<Operand>> {
        let is_collector =
            self.jdk_owner(collector).as_deref() == Some("java/util/stream/Collectors");
        let (true, "toMap" | "toUnmodifiableMap", [to_key, to_value, merge @ ..]) =
            (is_collector, collector.name.as_str(), &collector.arguments[..])
        else {
            return Ok(None);
        };

        let map = Container::new(Kind::Map, Vec::new());
        for element in elements.chunks(1) {
            let key = self.apply(to_key, element)?;
            let mut value = self.apply(to_value, element)?;
            self.spend_on(map.len())?;
            match (self.look_up(&map, &key)?, merge) {
                (None, [] | [_]) => {}
                (Some(earlier), [merge]) => {
                    value = self.apply(merge, &[earlier, value.element()?])?
                }
                _ => return Ok(None),
            }
            map.push(Some(key.element()?), non_null(&[value])?.remove(0))?;
        }
        let map = Operand::object(StaticType::Unknown, Object::Container(map));
        Ok(Some(if collector.name == "toMap" { map } else { map.read_only() }))
    }

    fn look_up(&mut self, map: &Container, key: &Operand) -> Known<Option<Value>> {
        // Some maps throw at `null`.
        if key.value == Ok(Value::Null) {
            return Err(Unknown::not_followed("`null` as a map's key").into());
        }
        let position = self.last_equal(&map.keys.borrow(), key)?;
        Ok(position.map(|position| map.values.borrow()[position].clone()))
    }

    fn last_equal(&mut self, values: &[Value], wanted: &Operand) -> Known<Option<usize>> {
        for (position, value) in values.iter().enumerate().rev() {
            if self.is_equal_to(wanted, value)? {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    pub(super) fn changeable(&self, operand: &Operand) -> Known<Rc<Container>> {
        self.check_effect()?;
        match operand.object {
            Some(Object::Container(_)) => operand.container(),
            _ => Err(Unknown::changeable_array()),
        }
    }
}

/// Most factories throw at `null`.
fn non_null(operands: &[Operand]) -> Known<Vec<Value>> {
    let values: Vec<Value> = operands.iter().map(Operand::element).collect::<Known<_>>()?;
    if values.contains(&Value::Null) {
        Err(Unknown::not_followed("`null` in a collection"))
    } else {
        Ok(values)
    }
}

impl Container {
    pub(super) fn element(&self, position: usize) -> Option<Operand> {
        let element = Operand::held(self.values.borrow().get(position)?.clone());
        match &self.kind {
            Kind::Array(ty) => Some(element.convert(ty)),
            _ => Some(element),
        }
    }
}

impl Operand {
    pub(super) fn of(kind: Kind, values: impl Into<Vec<Value>>) -> Self {
        let ty = match &kind {
            Kind::Array(element) => StaticType::Of(element.clone().with_dimensions(1)),
            _ => StaticType::Unknown,
        };
        Self::object(ty, Object::Container(Container::new(kind, values.into())))
    }

    /// A value that comes out of something generic, whose type arguments are not tracked.
    pub(super) fn held(value: Value) -> Self {
        Self::new(StaticType::Unknown, Ok(value))
    }

    /// Its value, if a container can hold that.
    pub(super) fn element(&self) -> Known {
        match self.definite()? {
            Value::Array(_) => Err(Unknown::not_followed("an array in a collection")),
            value => Ok(value.clone()),
        }
    }

    /// An array that is a plain value gives a copy.
    pub(super) fn container(&self) -> Known<Rc<Container>> {
        match (&self.object, &self.value, &self.ty) {
            (Some(Object::Container(container) | Object::ReadOnly(container)), ..) => {
                if container.is_exposed.get() {
                    Err(Unknown::changeable_array())
                } else {
                    Ok(Rc::clone(container))
                }
            }
            (None, Ok(Value::Array(elements)), StaticType::Of(Type::Array(ty))) => {
                Ok(Container::new(Kind::Array(Type::clone(ty)), elements.to_vec()))
            }
            _ => {
                Err(self.definite().err().unwrap_or_else(|| Unknown::not_followed("a collection")))
            }
        }
    }

    /// A container whose order is known.
    pub(super) fn sequence(&self) -> Known<Rc<Container>> {
        let container = self.container()?;
        match container.kind {
            Kind::Array(_) | Kind::List => Ok(container),
            _ => Err(Unknown::not_followed("the order of a set or a map")),
        }
    }

    /// Whether it is an array that `T...` would take as it is.
    fn holds_objects(&self) -> bool {
        let StaticType::Of(Type::Array(element)) = &self.ty else { return false };
        !matches!(**element, Type::Primitive(_) | Type::Array(_))
    }

    pub(super) fn copy_as(&self, kind: Kind) -> Known<Self> {
        let original = if matches!(kind, Kind::Map | Kind::Set) {
            self.container()?
        } else {
            self.sequence()?
        };
        let copy = Self::of(kind, original.to_vec());
        copy.container()?.keys.replace(original.keys.borrow().clone());
        Ok(copy)
    }

    fn read_only(mut self) -> Self {
        if let Some(Object::Container(container)) = self.object {
            self.object = Some(Object::ReadOnly(container));
        }
        self
    }
}
