//! Calls of the JDK's pure methods, and of the enum's own methods that are one `return`.

use std::mem;

use super::evaluator::{Evaluator, Frame, Lvalue};
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::cast;
use crate::java::description::Property;
use crate::java::jdk;
use crate::java::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, Value};
use crate::printable;
use crate::source::outline::ClassId;
use crate::source::scope::Class;
use crate::source::syntax::{Body, Call, Expr, Hint, Method, Parser, Receiver};

const JDK_CLASSES: [&str; 3] = ["java.lang.Math", "java.lang.String", "java.util.Locale"];

/// Where the search for a method starts.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Level {
    Body,
    Enum,
    Inherited,
}

impl Evaluator<'_> {
    /// A call that can't be followed to its end is treated as if none of it had been.
    pub(super) fn call_method(&mut self, call: &Call) -> Known<Operand> {
        let had_escaped_array = self.has_escaped_array;
        match self.follow(call) {
            Some(Ok(operand)) if operand.value.is_ok() || self.query.is_some() => Ok(operand),
            Some(Err(reason)) if self.query.is_some() => Err(reason),
            _ => {
                self.has_escaped_array = had_escaped_array;
                self.unfollowed(&call.span, &Hint::Nothing)
            }
        }
    }

    fn follow(&mut self, call: &Call) -> Option<Known<Operand>> {
        let is_own = self.query.is_some() && self.frame.has_this && call.arguments.is_empty();
        let receiver = match &call.receiver {
            Receiver::This if is_own => return self.call_own(&call.name, Level::Body),
            Receiver::Super if is_own && self.frame.scope == self.class => {
                let level = if self.frame.is_in_body { Level::Enum } else { Level::Inherited };
                return self.call_own(&call.name, level);
            }
            Receiver::This | Receiver::Super => return None,
            Receiver::Value(expr) => match self.jdk_class(expr) {
                Some(class) => return self.call_jdk(&class, None, call).map(Ok),
                None => self.evaluate(expr).ok()?,
            },
        };

        let class = match (&receiver.ty, receiver.value.clone().ok()?) {
            (_, Value::Constant(constant)) => return self.call_on_constant(&constant, call),
            (_, Value::Text(_)) => Type::String,
            (StaticType::Of(boxed @ Type::Boxed(_)), _) => boxed.clone(),
            _ => return None,
        };
        self.call_jdk(&format!("java/lang/{class}"), receiver.value.ok(), call).map(Ok)
    }

    /// The binary name of the modelled class that an expression names.
    fn jdk_class(&mut self, expr: &Expr) -> Option<String> {
        let Expr::Name(path) = expr else { return None };
        let scope = self.frame.scope;
        if self.local(&path[0]).is_some() || self.unit.is_variable(scope, &path[0]) {
            return None;
        }
        let Class::Elsewhere(class) = self.unit.class(scope, path)? else { return None };
        let name = match Type::of_class(class.clone()) {
            boxed @ Type::Boxed(_) => format!("java.lang.{boxed}"),
            _ => JDK_CLASSES.into_iter().find(|name| class.is(name))?.to_owned(),
        };
        // A class in the enum's own package comes first.
        let is_hidden = class.candidates[0] != name
            && (self.unit.find_class)(&ClassRef::exactly(&class.candidates[0])).is_some();
        (!is_hidden).then(|| name.replace('.', "/"))
    }

    /// Tries the overload for the arguments' own types, and then those that they widen to.
    fn call_jdk(&mut self, class: &str, receiver: Option<Value>, call: &Call) -> Option<Operand> {
        let mut arguments = Vec::new();
        for argument in &call.arguments {
            let Operand { ty, value, .. } = self.evaluate(argument).ok()?;
            arguments.push(match (ty, value.ok()?) {
                (_, Value::Constant(constant)) if constant.class.is("java.util.Locale") => {
                    (named_type("Locale"), Value::Constant(constant))
                }
                (StaticType::Of(ty), value) if ty.is_plain() => (ty, value),
                _ => return None,
            });
        }

        let value = [None, Some("CharSequence"), Some("Object")].into_iter().find_map(|wider| {
            let (types, values): (Vec<_>, Vec<_>) = arguments
                .iter()
                .map(|operand| wider.map_or(operand.clone(), |wider| widened(operand, wider)))
                .unzip();
            let values: Vec<Value> = receiver.iter().cloned().chain(values).collect();
            jdk::call(class, &jdk::signature(&call.name, &types), &values)
        })?;
        self.spend_on(value.weight() + receiver.as_ref().map_or(0, Value::weight)).ok()?;
        let ty = match (&value, value.primitive()) {
            (Value::Text(_), _) => StaticType::Of(Type::String),
            (_, Some(primitive)) if call.name == "valueOf" => {
                StaticType::Of(Type::Boxed(primitive))
            }
            (_, primitive) => primitive.map_or(StaticType::Unknown, StaticType::primitive),
        };
        Some(Operand::new(ty, Ok(value)))
    }

    fn call_on_constant(&mut self, constant: &ConstantRef, call: &Call) -> Option<Known<Operand>> {
        if !constant.is_confirmed || !call.arguments.is_empty() {
            return None;
        }
        if call.name == "name" {
            return Some(Ok(Operand::new(
                StaticType::Of(Type::String),
                Ok(Value::text(&constant.name)),
            )));
        }
        let ordinal = *self.unit.members(self.class).constant_named.get(&constant.name)?;
        let is_own = self.query.is_some() && constant.class == self.unit.class_ref(self.class);
        is_own.then(|| self.call_on(ordinal, &call.name))
    }

    /// Calls a method that takes nothing, once all constants are constructed.
    pub(super) fn call_on(&mut self, ordinal: usize, name: &str) -> Known<Operand> {
        let instance = self.instances[ordinal].clone()?;
        let outer = mem::replace(&mut self.instance, instance);
        let result =
            self.in_frame(Frame::new(self.class, true), |inner| inner.call_own(name, Level::Body));
        self.instance = outer;
        result.unwrap_or_else(|| {
            Err(Unknown::new(format!("`{}()` is not declared for it", printable(name))))
        })
    }

    /// `None` if no such method is in sight.
    fn call_own(&mut self, name: &str, from: Level) -> Option<Known<Operand>> {
        let unit = self.unit;
        let members = self.unit.members(self.class);
        // A private method is not overridden, so the code that names it decides.
        let is_private = |scope| {
            unit.members(scope).getter(name).is_some_and(|getter| getter.modifiers.is_private)
        };

        if self.frame.scope != self.class && is_private(self.frame.scope) {
            return None;
        }
        let body = members.bodies[self.instance.ordinal].as_ref();
        // Code in the body sees the body's own method, and never the enum's private one.
        let is_from_body = self.frame.is_in_body && from == Level::Body;
        let body = body.filter(|_| is_from_body || from == Level::Body && !is_private(self.class));
        if let Some(method) = body.and_then(|body| body.getter(name)) {
            let is_plain =
                body.is_some_and(|members| members.fields.is_empty() && !members.has_classes);
            let frame = Frame { is_in_body: true, ..Frame::new(self.class, true) };
            return Some(if is_plain && !method.modifiers.is_private {
                self.run_method(method, frame)
            } else {
                Err(Unknown::new("the constant's body has members that are not followed"))
            });
        }

        if is_from_body && is_private(self.class) {
            return None;
        }
        let declared = members
            .getter(name)
            .filter(|_| from <= Level::Enum)
            .map(|declared| (self.class, declared));
        match (declared.or_else(|| self.default_method(name)), name) {
            (Some((scope, method)), _) => Some(self.run_method(method, Frame::new(scope, true))),
            (None, "toString") => Some(Ok(self.own_identity(Property::Name))),
            (None, _) => None,
        }
    }

    fn run_method(&mut self, method: &Method, frame: Frame) -> Known<Operand> {
        let code = self.unit.code;
        let ty = method.result.as_ref().map(|ty| self.unit.resolve_type(frame.scope, ty));
        let result = match &method.body {
            &Body::Field(field) => self.read_field(Lvalue::Field(field)),
            Body::Code(span)
                if code.at(span.start) == "return"
                    && code.seek(span.clone(), &[";"]) + 1 == span.end =>
            {
                self.spend(span.len())?;
                let expr = Parser::new(code).expression(span.start + 1..span.end - 1);
                let frame =
                    Frame { unknown_condition: self.frame.unknown_condition.clone(), ..frame };
                self.in_frame(frame, |evaluator| evaluator.evaluate(&expr))?
            }
            _ => {
                return Err(Unknown::new("source is followed only where a method is one `return`"));
            }
        };
        Ok(Operand { is_constant: false, ..result.convert(&ty.unwrap_or(Type::String)) })
    }
}

impl<'a> Evaluator<'a> {
    /// One that is in this file, where nothing else could be meant.
    fn default_method(&self, name: &str) -> Option<(ClassId, &'a Method)> {
        let unit = self.unit;
        let ancestry = self.unit.ancestry(self.class);
        let declared = |&scope: &ClassId| Some((scope, unit.members(scope).getter(name)?));
        let mut all = ancestry.classes[1..].iter().filter_map(declared);
        let only = all.next().filter(|(_, method)| {
            !method.modifiers.is_private && !matches!(method.body, Body::None)
        });
        only.filter(|_| !ancestry.has_unseen_supertype && all.next().is_none())
    }
}

fn named_type(simple_name: &str) -> Type {
    Type::Class(ClassRef::exactly(simple_name).into())
}

/// An argument as a parameter that is an `int`, or else of the class `wider`, would take it.
fn widened((ty, value): &(Type, Value), wider: &str) -> (Type, Value) {
    match (ty, cast(value, Primitive::Int)) {
        (Type::Primitive(primitive), Ok(int)) if primitive.widens_to(Primitive::Int) => {
            (Type::Primitive(Primitive::Int), int)
        }
        (Type::String | Type::Boxed(_), _) => (named_type(wider), value.clone()),
        _ => (ty.clone(), value.clone()),
    }
}
