//! Calls of the enum's own methods, once all constants are constructed.

use std::mem;
use std::rc::Rc;

use super::evaluator::{Evaluator, Lvalue, SourceFrame};
use super::operand::{Operand, StaticType};
use super::overloads::{self, Choice, Overload};
use crate::java::description::Property;
use crate::java::exception::Exception;
use crate::java::outcome::Outcome;
use crate::java::outcome::Stop::Unmodelled;
use crate::java::value::{Known, Type, Unknown, Value};
use crate::printable;
use crate::source::outline::ClassId;
use crate::source::syntax::{ClassBody, MethodDeclaration, Parser};

/// Where the search for a method starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Body,
    Enum,
    Inherited,
}

impl<'a> Evaluator<'a> {
    /// Calls a method that takes nothing, once all constants are constructed.
    pub(super) fn call_on(&mut self, ordinal: usize, name: &str) -> Outcome<Operand> {
        let result = self.on_constant(ordinal, |inner| inner.call_on_this(name, Level::Body))?;
        result.unwrap_or_else(|| {
            Err(Unknown::new(format!("`{}()` is not declared for it", printable(name))).into())
        })
    }

    /// Does something with the constant of this ordinal as `this`.
    pub(super) fn on_constant<T>(
        &mut self,
        ordinal: usize,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Known<T> {
        let instance = self.state.instances[ordinal].clone()?;
        let outer = mem::replace(&mut self.instance, instance);
        let unknown_condition = self.frame.unknown_condition.clone();
        let frame = SourceFrame { unknown_condition, ..SourceFrame::new(self.class, true) };
        let result = self.in_frame(frame, work);
        self.instance = outer;
        Ok(result)
    }

    pub(super) fn ordinal_of(&self, value: &Value) -> Option<usize> {
        let Value::Constant(constant) = value else { return None };
        let ordinal = self.unit.members(self.class).constant_named.get(&constant.name)?;
        if constant.is_confirmed && constant.class == self.class_ref {
            Some(*ordinal)
        } else {
            None
        }
    }

    pub(super) fn value_of(&mut self, name: &Operand) -> Outcome<Operand> {
        if name.is_null() {
            return Err(Exception::NULL_POINTER.into());
        }
        self.note_read(Property::Name);
        let constants = self.unit.outline.classes[self.class].constants();
        self.spend(constants.len())?;
        for (ordinal, constant) in constants.iter().enumerate() {
            if self.is_equal_to(name, &Value::text(&constant.name))? {
                return Ok(self.enum_constant(self.class, ordinal));
            }
        }
        Err(Exception::ILLEGAL_ARGUMENT.into())
    }

    /// Calls a method of the enum's that is static or takes arguments, on the constant `this`.
    pub(super) fn call_declared(
        &mut self,
        this: Option<usize>,
        name: &str,
        mut arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        if self.is_constructing() {
            return Err(Unmodelled);
        }
        let is_declared = self.unit.members(self.class).method_names.contains(name);
        match (name, &arguments[..], this) {
            ("values", [], _) => return Ok(self.values()),
            ("valueOf", [text], _)
                if text.ty == StaticType::Of(Type::String) || text.is_text() && !is_declared =>
            {
                return self.value_of(text);
            }
            ("equals", [other], Some(this)) if !is_declared => {
                let this = self.enum_constant(self.class, this);
                return Ok(Value::Boolean(self.are_equal(&this, other)?).into());
            }
            ("compareTo", [other], Some(this)) if !is_declared => {
                let other = self.ordinal_of(other.definite()?).ok_or(Unmodelled)?;
                self.note_read(Property::Ordinal);
                return Ok(Value::Int(this as i32 - other as i32).into());
            }
            _ => {}
        }

        let (method, gathers) = self.choose_method(name, &arguments)?.ok_or(Unmodelled)?;
        if let (Some((_, last)), true) = (method.parameters.last(), gathers) {
            let Type::Array(element) = self.unit.resolve_type(self.class, last) else {
                return Err(Unmodelled);
            };
            let rest = arguments.split_off(method.parameters.len() - 1);
            arguments.push(self.gather(&element, rest)?);
        }
        if method.modifiers.is_static {
            return self.call_static(method, arguments);
        }
        self.on_constant(this.ok_or(Unmodelled)?, |inner| {
            inner.run_method(method, SourceFrame::new(inner.class, true), arguments)
        })?
    }

    pub(super) fn has_static_method(&self, name: &str) -> bool {
        let mut methods = self.unit.members(self.class).methods.iter();
        matches!(name, "valueOf" | "values")
            || methods.any(|method| method.name == name && method.modifiers.is_static)
    }

    /// The overload that javac would choose, if that is sure and no constant's body has another.
    /// With whether its last arguments are gathered into an array.
    fn choose_method(
        &mut self,
        name: &str,
        arguments: &[Operand],
    ) -> Known<Option<(&'a MethodDeclaration, bool)>> {
        let members = self.unit.members(self.class);
        self.spend_on(members.methods.len() + members.bodies.len())?;
        if members.bodies.iter().flatten().any(|body| body.method_names.contains(name)) {
            return Ok(None);
        }

        let mut methods = Vec::new();
        let mut overloads = Vec::new();
        for method in members.methods.iter().filter(|method| method.name == name) {
            if method.is_generic {
                return Ok(None);
            }
            overloads.push(Overload::new(self.unit, self.class, method));
            methods.push(method);
        }
        self.spend_on(methods.len().pow(2))?;
        let types: Vec<&StaticType> = arguments.iter().map(|argument| &argument.ty).collect();
        let Ok(Choice { overload, gathers: Some(gathers) }) = overloads::choose(&overloads, &types)
        else {
            return Ok(None);
        };

        // An inherited overload could be a better fit than any but an exact one.
        let mut pairs = types.iter().zip(&overloads[overload].parameters);
        let is_exact =
            pairs.all(|(argument, parameter)| **argument == StaticType::Of(parameter.clone()));
        let is_sure = is_exact && !gathers || !self.may_inherit(name);
        Ok(if is_sure { Some((methods[overload], gathers)) } else { None })
    }

    fn may_inherit(&self, method: &str) -> bool {
        let hierarchy = self.unit.found(self.class).hierarchy();
        matches!(method, "compareTo" | "equals" | "valueOf" | "wait")
            || !hierarchy.is_complete()
            || hierarchy.found.iter().any(|class| class.members().method_names.contains(method))
    }

    pub(super) fn call_static(
        &mut self,
        method: &MethodDeclaration,
        arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        self.run_method(method, SourceFrame::new(self.class, false), arguments)
    }

    /// Calls a getter of the current constant. `None` if no such method is in sight.
    pub(super) fn call_on_this(&mut self, name: &str, from: Level) -> Option<Outcome<Operand>> {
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
                return Some(self.run_method(
                    method,
                    SourceFrame::new(self.class, true),
                    Vec::new(),
                ));
            }
        }
        if let Some((interface, method)) = self.default_method(name) {
            return Some(self.run_method(method, SourceFrame::new(interface, true), Vec::new()));
        }
        self.call_inherited(name).map(Ok)
    }

    /// A getter of `Enum`'s, on the current constant.
    pub(super) fn call_inherited(&mut self, name: &str) -> Option<Operand> {
        let ordinal = self.instance.ordinal;
        let constant = &self.unit.outline.classes[self.class].constants()[ordinal];
        let (property, result) = match name {
            "name" | "toString" => (Property::Name, Value::text(&constant.name).into()),
            "ordinal" => (Property::Ordinal, Value::Int(ordinal as i32).into()),
            _ => return None,
        };
        self.note_read(property);
        Some(result)
    }

    fn has_private_getter(&self, class: ClassId, name: &str) -> bool {
        self.unit.members(class).getter(name).is_some_and(|getter| getter.modifiers.is_private)
    }

    /// `None` if the constant's body has no such method.
    fn call_in_body(&mut self, body: &ClassBody, name: &str) -> Option<Outcome<Operand>> {
        let method = body.getter(name)?;
        if !body.fields.is_empty() || body.has_classes || method.modifiers.is_private {
            return Some(Err(Unknown::new(
                "the constant's body has members that are not followed",
            )
            .into()));
        }
        let frame = SourceFrame { is_in_body: true, ..SourceFrame::new(self.class, true) };
        Some(self.run_method(method, frame, Vec::new()))
    }

    fn run_method(
        &mut self,
        method: &MethodDeclaration,
        mut frame: SourceFrame,
        arguments: Vec<Operand>,
    ) -> Outcome<Operand> {
        let ty = method.result.as_ref().map(|ty| self.unit.resolve_type(frame.scope, ty));
        frame.result = ty.clone();
        let result = match (&method.body, method.lombok_field, self.frame.why_uncertain()) {
            // Only the type counts in a branch that is not taken.
            (.., Some(reason)) => Operand::unknown(reason.clone()),
            (_, Some(field), _) if !method.modifiers.is_static => {
                self.read_field(Lvalue::Field(field))
            }
            (Some(span), ..) => {
                let body = Rc::clone(self.bodies.entry(span.start).or_insert_with(|| {
                    Parser::of_methods(self.unit.code).statements(span.clone()).into()
                }));
                self.in_frame(frame, |evaluator| {
                    evaluator.bind_arguments(method, arguments)?;
                    evaluator.run_body(&body)
                })?
            }
            _ => {
                return Err(Unknown::not_followed(&format!("`{}`", printable(&method.name))).into());
            }
        };
        Ok(match ty {
            Some(ty) => Operand { is_constant: false, ..result.convert(&ty) },
            None => Operand::void(),
        })
    }

    fn bind_arguments(
        &mut self,
        method: &MethodDeclaration,
        arguments: Vec<Operand>,
    ) -> Outcome<()> {
        for ((name, ty), argument) in method.parameters.iter().zip(arguments) {
            let argument = Operand { is_constant: false, ..argument }.convert(&self.resolve(ty));
            self.check_known(&argument)?;
            self.bind_local(name, None, argument);
        }
        Ok(())
    }

    /// An interface's default method, if it is in this file and no other method could be meant.
    fn default_method(&self, name: &str) -> Option<(ClassId, &'a MethodDeclaration)> {
        let hierarchy = self.unit.found(self.class).hierarchy();
        let mut declared = Vec::new();
        for &interface in &hierarchy.found {
            if let Some(method) = interface.members().getter(name) {
                declared.push((interface, method));
            }
        }

        let [(interface, method)] = declared[..] else { return None };
        if !hierarchy.is_complete()
            || interface.unit.file != self.unit.file
            || method.modifiers.is_private
            || method.body.is_none()
        {
            return None;
        }
        Some((interface.id, method))
    }
}
