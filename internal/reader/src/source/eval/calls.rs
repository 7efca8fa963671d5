//! Finds what a call means, and calls the JDK's pure methods.

use super::evaluator::Evaluator;
use super::methods::Level;
use super::object::Object;
use super::operand::{Operand, StaticType};
use crate::java::arithmetic::cast;
use crate::java::description::Property;
use crate::java::jdk;
use crate::java::outcome::Outcome;
use crate::java::value::{ClassRef, Primitive, Type, Value};
use crate::source::class_names::ResolvedClass;
use crate::source::syntax::{Expr, MethodCall, Receiver, TypeHint};

/// The classes that something is known of, by package.
const JDK_CLASSES: [(&str, &str); 5] = [
    (
        "java.lang",
        "ArrayIndexOutOfBoundsException Boolean Byte Character Double Enum Exception Float \
         IllegalArgumentException IllegalStateException IndexOutOfBoundsException Integer Long \
         Math RuntimeException Short String Throwable",
    ),
    (
        "java.util",
        "ArrayList Arrays Collections EnumMap EnumSet HashMap HashSet LinkedHashMap \
         LinkedHashSet List Locale Map Objects Optional Set",
    ),
    ("java.util.concurrent", "ConcurrentHashMap"),
    ("java.util.function", "Function"),
    ("java.util.stream", "Collectors Stream"),
];

impl Evaluator<'_> {
    /// In a constructor, a call that can't be followed to its end is treated as if none of it had
    /// been.
    pub(super) fn call_method(&mut self, call: &MethodCall) -> Outcome<Operand> {
        let had_escaped_array = self.construction.has_escaped_array;
        match self.follow(call) {
            Ok(Some(operand)) if operand.value.is_ok() || !self.is_constructing() => Ok(operand),
            Err(stop) if !self.is_constructing() => Err(stop),
            _ => {
                self.construction.has_escaped_array = had_escaped_array;
                self.unfollowed(&call.span, &TypeHint::Nothing)
            }
        }
    }

    /// `None` if the method is not one that can be followed.
    fn follow(&mut self, call: &MethodCall) -> Outcome<Option<Operand>> {
        if let Some(class) = self.jdk_owner(call) {
            return self.call_in_jdk(&class, call);
        }

        // The enum's methods are followed only once all constants are constructed.
        let is_query = !self.is_constructing();
        let is_getter_call = self.frame.has_this && call.arguments.is_empty();
        match &call.receiver {
            Receiver::This if is_getter_call && matches!(&*call.name, "name" | "ordinal") => {
                Ok(self.call_inherited(&call.name))
            }
            Receiver::This if is_query => {
                let getter =
                    if is_getter_call { self.call_on_this(&call.name, Level::Body) } else { None };
                match getter {
                    Some(result) => result.map(Some),
                    None if self.frame.scope != self.class => Ok(None),
                    None => {
                        let this =
                            if self.frame.has_this { Some(self.instance.ordinal) } else { None };
                        self.call_declared(this, &call.name, &call.arguments)
                    }
                }
            }
            Receiver::Super if is_query && is_getter_call && self.frame.scope == self.class => {
                let level = if self.frame.is_in_body { Level::Enum } else { Level::Inherited };
                self.call_on_this(&call.name, level).transpose()
            }
            Receiver::This | Receiver::Super => Ok(None),
            Receiver::Value(Expr::Name(path)) if is_query && self.is_this_enum(path) => {
                self.call_declared(None, &call.name, &call.arguments)
            }
            Receiver::Value(expr) => {
                let receiver = self.evaluate(expr)?;
                self.call_on_value(&receiver, call)
            }
        }
    }

    fn call_on_value(&mut self, receiver: &Operand, call: &MethodCall) -> Outcome<Option<Operand>> {
        let name = call.name.as_str();
        if let Ok(Value::Constant(constant)) = &receiver.value {
            if constant.is_confirmed && name == "name" && call.arguments.is_empty() {
                self.note_read(Property::Name);
                return Ok(Some(Value::text(&constant.name).into()));
            }
            return match self.ordinal_of(receiver.definite()?) {
                Some(ordinal) if self.is_constructing() || !call.arguments.is_empty() => {
                    self.call_declared(Some(ordinal), name, &call.arguments)
                }
                Some(ordinal) => self.call_on(ordinal, name).map(Some),
                None => Ok(None),
            };
        }
        // The copy is taken for an alias, which can only make less known.
        if receiver.is_array() && name == "clone" {
            return Ok(Some(receiver.clone()));
        }
        if receiver.is_array()
            || matches!(receiver.object, Some(Object::Container(_) | Object::ReadOnly(_)))
        {
            return if !self.is_constructing() {
                self.call_on_container(receiver, call)
            } else {
                Ok(None)
            };
        }

        let arguments = self.evaluate_all(&call.arguments)?;
        if arguments.iter().chain([receiver]).any(|operand| operand.object.is_some()) {
            return Ok(self.call_on_key(receiver, name, &arguments));
        }
        let value = receiver.value.clone()?;
        let class = match (&receiver.ty, &value) {
            (_, Value::Text(_)) => &Type::String,
            (StaticType::Of(boxed @ Type::Boxed(_)), _) => boxed,
            _ => return Ok(None),
        };
        Ok(self.call_jdk(&format!("java/lang/{class}"), Some(value), name, arguments))
    }

    /// A static method.
    fn call_in_jdk(&mut self, class: &str, call: &MethodCall) -> Outcome<Option<Operand>> {
        match (class.strip_prefix("java/util/"), class, &call.arguments[..]) {
            (_, "java/lang/Enum", [Expr::Class(path), name])
                if !self.is_constructing() && call.name == "valueOf" && self.is_this_enum(path) =>
            {
                let name = self.evaluate(name)?;
                self.value_of(&name).map(Some)
            }
            (Some("Locale") | None, ..) => {
                let arguments = self.evaluate_all(&call.arguments)?;
                // Boxing a key changes only its type.
                if let ([key], "valueOf") = (&arguments[..], call.name.as_str()) {
                    let boxed = Type::of_class(ClassRef::exactly(class));
                    if key.object.is_some() && boxed.unboxed().is_some() {
                        return Ok(Some(key.clone().convert(&boxed)));
                    }
                }
                Ok(self.call_jdk(class, None, &call.name, arguments))
            }
            (Some(utility), ..) if !self.is_constructing() => self.call_utility(utility, call),
            _ => Ok(None),
        }
    }

    /// The JDK's class whose static method is called, by its name or through an import.
    pub(super) fn jdk_owner(&mut self, call: &MethodCall) -> Option<String> {
        match &call.receiver {
            Receiver::Value(Expr::Name(path)) if !self.is_variable(&path[0]) => {
                self.jdk_class(path)
            }
            Receiver::This if !self.unit.has_method_in_sight(self.frame.scope, &call.name) => {
                self.spend_on(self.unit.outline.imports.len()).ok()?;
                let imports = self.unit.outline.imports.iter().filter(|import| import.is_static);
                let by_name = imports.clone().find_map(|import| import.prefix_of(&call.name));
                // Without one, the code compiles only by an import with `*`.
                let class = match Vec::from_iter(imports.filter(|import| import.is_on_demand))[..] {
                    [only] if call.name == "requireNonNull" => by_name.unwrap_or(&only.path),
                    _ => by_name?,
                };
                // `Enum`'s own methods come before any import.
                if matches!(call.name.as_str(), "equals" | "toString" | "valueOf") {
                    return None;
                }
                self.jdk_class(class)
            }
            _ => None,
        }
    }

    /// The class that `path` names, with `/`, if it is among [`JDK_CLASSES`].
    pub(super) fn jdk_class(&self, path: &[String]) -> Option<String> {
        let simple_name = path.last()?;
        let (package, _) = JDK_CLASSES
            .iter()
            .find(|(_, names)| names.split(' ').any(|name| name == simple_name))?;
        let name = format!("{package}.{simple_name}");
        let ResolvedClass::Elsewhere(class) = self.unit.class(self.frame.scope, path)? else {
            return None;
        };
        if class.is(&name) { Some(name.replace('.', "/")) } else { None }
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
