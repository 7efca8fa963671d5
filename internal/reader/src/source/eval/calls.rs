//! Finds what a call means, and calls the JDK's pure methods.
//!
//! A call that can't be followed is [`Unmodelled`].

use super::evaluator::Evaluator;
use super::methods::Level;
use super::object::Object;
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::{Binary, cast};
use crate::java::description::Property;
use crate::java::exception::Exception;
use crate::java::jdk;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::value::{ClassRef, Primitive, Type, Unknown, Value};
use crate::source::class_names::ResolvedClass;
use crate::source::syntax::{Expr, MethodCall, Receiver, TypeHint};

const OBJECTS: &str = "java/util/Objects";
const PRECONDITIONS: &str = "com/google/common/base/Preconditions";

impl Evaluator<'_> {
    /// In a constructor, a call that can't be followed to its end is treated as if none of it had
    /// been.
    pub(super) fn call_method(&mut self, call: &MethodCall) -> Outcome<Operand> {
        let had_escaped_array = self.construction.has_escaped_array;
        match self.follow(call) {
            Err(Unmodelled) => {}
            outcome if !self.is_constructing() => return outcome,
            Ok(operand) if operand.value.is_ok() => return Ok(operand),
            _ => {}
        }
        self.construction.has_escaped_array = had_escaped_array;
        self.unfollowed(&call.span, &TypeHint::Nothing)
    }

    /// `requireNonNull` or `checkNotNull`, with a message that has no effects.
    pub(super) fn require_non_null(&mut self, call: &MethodCall) -> Outcome<Operand> {
        if !matches!(self.library_owner(call).as_deref(), Some(OBJECTS | PRECONDITIONS)) {
            return self.call_method(call);
        }
        let operand = self.evaluate(&call.arguments[0])?;
        self.non_null(operand)
    }

    fn non_null(&self, operand: Operand) -> Outcome<Operand> {
        match operand.object {
            _ if operand.is_null() && self.is_constructing() => {
                Err(Unknown::new("its constructor throws").into())
            }
            _ if operand.is_null() => Err(Exception::NULL_POINTER.into()),
            Some(Object::Key(_)) => Ok(Operand::held(operand.boxed())),
            // The method is generic, so its type depends on where it is used.
            _ => Ok(Operand { ty: StaticType::Unknown, is_constant: false, ..operand }),
        }
    }

    fn follow(&mut self, call: &MethodCall) -> Outcome<Operand> {
        let name = call.name.as_str();
        if let Some(class) = self.library_owner(call) {
            let arguments = self.arguments_of(call)?;
            return self.call_in_library(&class, name, arguments);
        }

        let is_getter_call = self.frame.has_this && call.arguments.is_empty();
        match &call.receiver {
            Receiver::This if is_getter_call && matches!(name, "name" | "ordinal") => {
                self.call_inherited(name).ok_or(Unmodelled)
            }
            // The enum's methods are followed only once all constants are constructed.
            Receiver::This | Receiver::Super if self.is_constructing() => Err(Unmodelled),
            Receiver::This => self.call_unqualified(call),
            Receiver::Super if is_getter_call && self.frame.scope == self.class => {
                let level = if self.frame.is_in_body { Level::Enum } else { Level::Inherited };
                self.call_on_this(name, level).unwrap_or(Err(Unmodelled))
            }
            Receiver::Super => Err(Unmodelled),
            Receiver::Value(Expr::Name(path)) if self.is_this_enum(path) => {
                let arguments = self.arguments_of(call)?;
                self.call_declared(None, name, arguments)
            }
            Receiver::Value(expr) => {
                let receiver = match (self.evaluate(expr), expr) {
                    // It is the static method of another class.
                    (Err(_), Expr::Name(path))
                        if path.len() == 1 && !self.is_variable(&path[0]) =>
                    {
                        return Err(Unmodelled);
                    }
                    (outcome, _) => outcome?,
                };
                let arguments = self.arguments_of(call)?;
                self.call_on_value(&receiver, name, arguments)
            }
        }
    }

    fn arguments_of(&mut self, call: &MethodCall) -> Outcome<Vec<Operand>> {
        let mut arguments = self.evaluate_all(&call.arguments)?;
        // The type arguments decide whether an array is one of the elements of a `T...`.
        if let (Some(last), true) = (arguments.last_mut(), call.has_type_arguments) {
            if last.ty.element().is_some() {
                last.ty = StaticType::Unknown;
            }
        }
        Ok(arguments)
    }

    fn call_unqualified(&mut self, call: &MethodCall) -> Outcome<Operand> {
        let name = call.name.as_str();
        let is_getter_call = self.frame.has_this && call.arguments.is_empty();
        if self.frame.scope != self.class {
            // Any other method that a default method names is static, or another class's.
            if !is_getter_call || !self.has_instance_getter(name) {
                return Err(Unmodelled);
            }
            return self.call_on_this(name, Level::Body).unwrap_or(Err(Unmodelled));
        }

        if is_getter_call {
            if let Some(outcome) = self.call_on_this(name, Level::Body) {
                return outcome;
            }
        }
        let this = if self.frame.has_this { Some(self.instance.ordinal) } else { None };
        let arguments = self.arguments_of(call)?;
        self.call_declared(this, name, arguments)
    }

    /// Whether the interface whose code is running declares or inherits such a method.
    fn has_instance_getter(&self, name: &str) -> bool {
        let interface = self.unit.found(self.frame.scope);
        let hierarchy = interface.hierarchy();
        let mut interfaces = hierarchy.found.iter().chain([&interface]);
        name == "toString"
            || interfaces.any(|interface| {
                interface.members().getter(name).is_some_and(|getter| !getter.modifiers.is_private)
            })
    }

    pub(super) fn call_on_value(
        &mut self,
        receiver: &Operand,
        name: &str,
        arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        match (&receiver.value, receiver.object) {
            (Ok(Value::Null), _) if self.is_instance_method(&receiver.ty, name) => {
                Err(Exception::NULL_POINTER.into())
            }
            (Ok(Value::Constant(_)), _) => self.call_on_constant(receiver, name, arguments),
            // The copy is taken for an alias, which can only make less known.
            (Ok(Value::Array(_)), _) if name == "clone" => {
                let is_alias = self.is_constructing() || receiver.has_inner_arrays();
                Ok(if is_alias { receiver.clone() } else { self.copy_to_heap(receiver)? })
            }
            (_, Some(Object::OnHeap(_) | Object::Class { .. })) => {
                self.call_model("", name, Some(receiver), &arguments)
            }
            _ if arguments.iter().chain([receiver]).any(|operand| operand.object.is_some()) => {
                self.call_on_key(receiver, name, &arguments).ok_or(Unmodelled)
            }
            (Ok(value), _) => {
                // Whatever has methods is no primitive.
                let class = match (value, value.primitive()) {
                    (Value::Text(_), _) => Type::String,
                    (_, Some(primitive)) => Type::Boxed(primitive),
                    _ => return Err(Unmodelled),
                };
                let class = format!("java/lang/{class}");
                self.call_jdk(&class, Some(value.clone()), name, arguments).ok_or(Unmodelled)
            }
            (Err(reason), _) => Err(reason.clone().into()),
        }
    }

    /// A static method can be called on `null`. In doubt, it is one.
    fn is_instance_method(&self, receiver: &StaticType, name: &str) -> bool {
        match receiver {
            StaticType::Of(Type::String) => {
                !matches!(name, "copyValueOf" | "format" | "join" | "valueOf")
            }
            StaticType::Of(Type::Class(class)) if **class == self.class_ref => {
                !self.has_static_method(name)
            }
            _ => false,
        }
    }

    fn call_on_constant(
        &mut self,
        receiver: &Operand,
        name: &str,
        arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        let value = receiver.definite().or(Err(Unmodelled))?;
        if let (Value::Constant(constant), "name", []) = (value, name, &arguments[..]) {
            self.note_read(Property::Name);
            return Ok(Value::text(&constant.name).into());
        }
        match self.ordinal_of(value) {
            Some(ordinal) if arguments.is_empty() && !self.is_constructing() => {
                self.call_on(ordinal, name)
            }
            Some(ordinal) => self.call_declared(Some(ordinal), name, arguments),
            None => Err(Unmodelled),
        }
    }

    /// A static method.
    pub(super) fn call_in_library(
        &mut self,
        class: &str,
        name: &str,
        arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        let boxed = Type::of_class(ClassRef::exactly(class));
        match (class, name, &arguments[..]) {
            ("java/lang/Enum", "valueOf", [class, name])
                if matches!(class.object, Some(Object::Class { is_this_enum: true })) =>
            {
                self.value_of(name)
            }
            (OBJECTS, "equals", [left, right]) => {
                Ok(Value::Boolean(self.are_equal(left, right)?).into())
            }
            (OBJECTS, "requireNonNull", [checked, message]) if message.is_text() => {
                self.non_null(checked.clone())
            }
            ("java/lang/String", "valueOf", [shown]) | (OBJECTS, "toString", [shown])
                if !may_be_array(shown) =>
            {
                self.operate(&Value::text("").into(), Binary::Add, shown)
            }
            // Boxing a key changes only its type.
            (_, "valueOf", [key]) if key.object.is_some() && boxed.unboxed().is_some() => {
                Ok(key.clone().convert(&boxed))
            }
            _ if class.starts_with("java/lang/") || class == "java/util/Locale" => {
                self.call_jdk(class, None, name, arguments).ok_or(Unmodelled)
            }
            _ if class == PRECONDITIONS || !self.is_constructing() => {
                self.call_model(class, name, None, &arguments)
            }
            _ => Err(Unmodelled),
        }
    }

    pub(super) fn is_variable(&mut self, name: &str) -> bool {
        self.local(name).is_some() || self.unit.is_variable(self.frame.scope, name)
    }

    /// Whether `path` names the enum, and no variable.
    pub(super) fn is_this_enum(&mut self, path: &[String]) -> bool {
        let simple_name = self.unit.outline.classes[self.class].simple_name();
        if path.last().is_none_or(|name| name != simple_name) || self.is_variable(&path[0]) {
            return false;
        }
        let resolved = self.unit.class(self.frame.scope, path);
        matches!(resolved, Some(ResolvedClass::Here(class)) if class == self.class)
    }

    fn call_jdk(
        &mut self,
        class: &str,
        receiver: Option<Value>,
        name: &str,
        operands: Vec<Operand>,
    ) -> Option<Operand> {
        let mut arguments = Vec::new();
        for Operand { ty, value, .. } in operands {
            arguments.push(match (ty, value.ok()?) {
                (_, Value::Constant(constant)) if constant.class.is("java.util.Locale") => {
                    (named_type("Locale"), Value::Constant(constant))
                }
                (StaticType::Of(ty), value) if ty.is_plain() => (ty, value),
                // Whatever its type, each overload for it gives the same.
                (StaticType::Unknown, text @ Value::Text(_)) => (Type::String, text),
                _ => return None,
            });
        }

        // The overload for the arguments' exact types is tried first, and then those that they
        // widen to.
        let value = [None, Some("CharSequence"), Some("Object")].into_iter().find_map(|wider| {
            let mut types = Vec::new();
            let mut values = Vec::from_iter(receiver.clone());
            for argument in &arguments {
                let (ty, value) = match wider {
                    Some(wider) => widened(argument, wider),
                    None => argument.clone(),
                };
                types.push(ty);
                values.push(value);
            }
            jdk::call(class, &jdk::signature(name, &types), &values)
        })?;
        self.spend_on(value.weight() + receiver.as_ref().map_or(0, Value::weight)).ok()?;

        Some(match value.primitive() {
            Some(primitive) if name == "valueOf" => {
                Operand::from(value).convert(&Type::Boxed(primitive))
            }
            _ => value.into(),
        })
    }
}

/// `String.valueOf` has an overload for `char[]`, which `null` would choose.
fn may_be_array(operand: &Operand) -> bool {
    match &operand.ty {
        StaticType::Of(ty) => matches!(ty, Type::Array(_)),
        StaticType::Null | StaticType::Unknown => operand.is_null(),
    }
}

fn named_type(simple_name: &str) -> Type {
    Type::Class(ClassRef::exactly(simple_name).into())
}

/// The argument as an `int` if it is a narrower primitive, or as a `wider` if it is an object.
fn widened((ty, value): &(Type, Value), wider: &str) -> (Type, Value) {
    match (ty, cast(value, Primitive::Int)) {
        (Type::Primitive(primitive), Ok(int)) if primitive.widens_to(Primitive::Int) => {
            (Type::Primitive(Primitive::Int), int)
        }
        (Type::String | Type::Boxed(_), _) => (named_type(wider), value.clone()),
        _ => (ty.clone(), value.clone()),
    }
}
