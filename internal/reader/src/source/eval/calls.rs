//! Calls of the JDK's pure methods, and of the enum's own methods that are one `return`.

use std::mem;

use super::evaluator::{Evaluator, Lvalue, SourceFrame};
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::cast;
use crate::java::description::Property;
use crate::java::jdk;
use crate::java::value::{ClassRef, ConstantRef, Known, Primitive, Type, Unknown, Value};
use crate::printable;
use crate::source::outline::ClassId;
use crate::source::scope::ResolvedClass;
use crate::source::syntax::{
    ClassBody, Expr, MethodBody, MethodCall, MethodDeclaration, Parser, Receiver, TypeHint,
};

const JDK_CLASSES: [&str; 3] = ["java.lang.Math", "java.lang.String", "java.util.Locale"];

/// Where the search for a method starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Body,
    Enum,
    Inherited,
}

impl Evaluator<'_> {
    /// A call that can't be followed to its end is treated as if none of it had been.
    pub(super) fn call_method(&mut self, call: &MethodCall) -> Known<Operand> {
        let had_escaped_array = self.has_escaped_array;
        match self.follow(call) {
            Some(Ok(operand)) if operand.value.is_ok() || self.query.is_some() => Ok(operand),
            Some(Err(reason)) if self.query.is_some() => Err(reason),
            _ => {
                self.has_escaped_array = had_escaped_array;
                self.unfollowed(&call.span, &TypeHint::Nothing)
            }
        }
    }

    /// `None` if the method is not one that can be followed.
    fn follow(&mut self, call: &MethodCall) -> Option<Known<Operand>> {
        // The enum's methods are followed only once all constants are constructed.
        let is_getter_call =
            self.query.is_some() && self.frame.has_this && call.arguments.is_empty();
        let receiver = match &call.receiver {
            Receiver::This if is_getter_call => return self.call_on_this(&call.name, Level::Body),
            Receiver::Super if is_getter_call && self.frame.scope == self.class => {
                let level = if self.frame.is_in_body { Level::Enum } else { Level::Inherited };
                return self.call_on_this(&call.name, level);
            }
            Receiver::This | Receiver::Super => return None,
            Receiver::Value(expr) => match self.jdk_class(expr) {
                Some(class) => return self.call_jdk(&class, None, call).map(Ok),
                None => self.evaluate(expr).ok()?,
            },
        };

        let value = receiver.value.ok()?;
        let class = match (receiver.ty, &value) {
            (_, Value::Constant(constant)) => return self.call_on_constant(constant, call),
            (_, Value::Text(_)) => Type::String,
            (StaticType::Of(boxed @ Type::Boxed(_)), _) => boxed,
            _ => return None,
        };
        self.call_jdk(&format!("java/lang/{class}"), Some(value), call).map(Ok)
    }

    /// The binary name of the modelled class that an expression names.
    fn jdk_class(&mut self, expr: &Expr) -> Option<String> {
        let Expr::Name(path) = expr else { return None };
        let scope = self.frame.scope;
        if self.local(&path[0]).is_some() || self.unit.is_variable(scope, &path[0]) {
            return None;
        }
        let ResolvedClass::Elsewhere(class) = self.unit.class(scope, path)? else { return None };
        let name = match Type::of_class(class.clone()) {
            boxed @ Type::Boxed(_) => format!("java.lang.{boxed}"),
            _ => JDK_CLASSES.into_iter().find(|name| class.is(name))?.to_owned(),
        };

        // A class of that name in the enum's package would come first.
        let is_hidden = class.candidates[0] != name
            && self.unit.find(&ClassRef::exactly(&class.candidates[0])).is_some();
        if is_hidden { None } else { Some(name.replace('.', "/")) }
    }

    fn call_jdk(
        &mut self,
        class: &str,
        receiver: Option<Value>,
        call: &MethodCall,
    ) -> Option<Operand> {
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

    fn call_on_constant(
        &mut self,
        constant: &ConstantRef,
        call: &MethodCall,
    ) -> Option<Known<Operand>> {
        if !constant.is_confirmed || !call.arguments.is_empty() {
            return None;
        }
        if call.name == "name" {
            return Some(Ok(Operand::text(&constant.name)));
        }
        if self.query.is_none() || constant.class != self.unit.class_ref(self.class) {
            return None;
        }

        let ordinal = *self.unit.members(self.class).constant_named.get(&constant.name)?;
        Some(self.call_on(ordinal, &call.name))
    }

    /// Calls a method that takes nothing, once all constants are constructed.
    pub(super) fn call_on(&mut self, ordinal: usize, name: &str) -> Known<Operand> {
        let instance = self.instances[ordinal].clone()?;
        let outer = mem::replace(&mut self.instance, instance);
        let result = self.in_frame(SourceFrame::new(self.class, true), |inner| {
            inner.call_on_this(name, Level::Body)
        });
        self.instance = outer;
        result.unwrap_or_else(|| {
            Err(Unknown::new(format!("`{}()` is not declared for it", printable(name))))
        })
    }

    /// Calls a getter of the current constant. `None` if no such method is in sight.
    fn call_on_this(&mut self, name: &str, from: Level) -> Option<Known<Operand>> {
        // A private method is not overridden, so which one is meant depends on who calls it.
        if self.frame.scope != self.class && self.has_private_getter(self.frame.scope, name) {
            return None;
        }
        let is_private = self.has_private_getter(self.class, name);
        let members = self.unit.members(self.class);

        if from == Level::Body && (self.frame.is_in_body || !is_private) {
            let body = members.bodies[self.instance.ordinal].as_ref();
            if let Some(result) = body.and_then(|body| self.call_in_body(body, name)) {
                return Some(result);
            }
            // Code in a constant's body doesn't inherit the enum's private method.
            if is_private {
                return None;
            }
        }

        if from != Level::Inherited {
            if let Some(method) = members.getter(name) {
                return Some(self.run_method(method, SourceFrame::new(self.class, true)));
            }
        }
        if let Some((interface, method)) = self.default_method(name) {
            return Some(self.run_method(method, SourceFrame::new(interface, true)));
        }
        if name == "toString" {
            return Some(Ok(self.name_or_ordinal(Property::Name)));
        }
        None
    }

    fn has_private_getter(&self, class: ClassId, name: &str) -> bool {
        self.unit.members(class).getter(name).is_some_and(|getter| getter.modifiers.is_private)
    }

    /// `None` if the constant's body has no such method.
    fn call_in_body(&mut self, body: &ClassBody, name: &str) -> Option<Known<Operand>> {
        let method = body.getter(name)?;
        if !body.fields.is_empty() || body.has_classes || method.modifiers.is_private {
            return Some(Err(Unknown::new(
                "the constant's body has members that are not followed",
            )));
        }
        let frame = SourceFrame { is_in_body: true, ..SourceFrame::new(self.class, true) };
        Some(self.run_method(method, frame))
    }

    fn run_method(&mut self, method: &MethodDeclaration, frame: SourceFrame) -> Known<Operand> {
        let code = self.unit.code;
        let ty = method.result.as_ref().map(|ty| self.unit.resolve_type(frame.scope, ty));
        let result = match &method.body {
            &MethodBody::Field(field) => self.read_field(Lvalue::Field(field)),
            MethodBody::Code(span)
                if code.at(span.start) == "return"
                    && code.seek(span.clone(), &[";"]) + 1 == span.end =>
            {
                self.spend(span.len())?;
                let expr = Parser::new(code).expression(span.start + 1..span.end - 1);
                let frame = SourceFrame {
                    unknown_condition: self.frame.unknown_condition.clone(),
                    ..frame
                };
                self.in_frame(frame, |evaluator| evaluator.evaluate(&expr))?
            }
            _ => {
                return Err(Unknown::new(
                    "from source, a method can only be evaluated if its body is one `return`",
                ));
            }
        };
        Ok(Operand { is_constant: false, ..result.convert(&ty.unwrap_or(Type::String)) })
    }
}

impl<'a> Evaluator<'a> {
    /// An interface's default method, if it is in this file and no other method could be meant.
    fn default_method(&self, name: &str) -> Option<(ClassId, &'a MethodDeclaration)> {
        let ancestry = self.unit.ancestry(self.class);
        let mut declared = Vec::new();
        for &interface in &ancestry.classes[1..] {
            if let Some(method) = self.unit.members(interface).getter(name) {
                declared.push((interface, method));
            }
        }

        let [(interface, method)] = declared[..] else { return None };
        let mut others = self.unit.other_supertypes(self.class).found.into_iter();
        if self.unit.has_unseen_supertype(self.class)
            || others.any(|other| other.members().getter(name).is_some())
            || method.modifiers.is_private
            || matches!(method.body, MethodBody::None)
        {
            return None;
        }
        Some((interface, method))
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
