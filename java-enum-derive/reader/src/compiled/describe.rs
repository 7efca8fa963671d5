//! Reads the description off the machine, once the initialiser has run.

use super::class::{Class, Dispatch, Instruction, Signature};
use super::heap::{Object, Slot};
use super::machine::{Machine, SUBJECT};
use super::names;
use crate::Failure;
use crate::description::{Constant, Description, Field, Origin, Shown, check_size};
use crate::value::{ClassRef, ConstantRef, Known, MAX_DIMENSIONS, Type, Unknown, Value};

/// The origin is left for the caller to fill in.
pub(super) fn describe(machine: &mut Machine<'_>) -> Result<Description, Failure> {
    let outcome = machine.initialise(SUBJECT);
    let (class, constants) = (machine.class(SUBJECT), names::constants(machine)?);
    let own_fields: Vec<_> = class
        .fields
        .iter()
        .enumerate()
        .filter(|(_, field)| !field.is_static && !field.is_synthetic)
        .collect();
    let outcome = outcome.and(check_size(constants.len(), own_fields.len()));
    let fields = own_fields.iter().map(|&(position, field)| {
        let value = |(_, object): &(String, Option<Slot>)| {
            let instance = object.as_ref().and_then(|object| machine.heap.instance(object));
            let instance =
                instance.ok_or_else(|| Unknown::new("the class of its body is missing"))?;
            let slot = machine
                .read((SUBJECT, position), instance.fields.get(&(SUBJECT, position)).cloned());
            value(machine, &slot, &field.ty, 0)
        };
        Field {
            name: field.signature.name.clone(),
            ty: field.ty.clone(),
            summary: Vec::new(),
            is_hexadecimal: false,
            values: outcome.clone().map(|()| constants.iter().map(value).collect()),
        }
    });
    let fields = fields.collect();
    let class_of = |object: &Option<Slot>| Some(machine.heap.instance(object.as_ref()?)?.class);
    let to_string = Signature::new("toString", "()Ljava/lang/String;");
    let is_overridden = constants.iter().any(|(_, object)| {
        class_of(object)
            .is_none_or(|own| own != SUBJECT && machine.class(own).methods.contains_key(&to_string))
    });
    let position_of = |signature: &Signature| {
        own_fields.iter().position(|(_, field)| field.signature == *signature)
    };
    let constants: Vec<Constant> = (constants.iter())
        .map(|(name, object)| Constant {
            name: name.clone(),
            line: None,
            summary: Vec::new(),
            has_body: class_of(object).is_some_and(|own| own != SUBJECT),
        })
        .collect();
    let has_bodies = constants.iter().any(|constant| constant.has_body);
    Ok(Description {
        class: class.name.replace('/', "."),
        origin: Origin::default(),
        line: None,
        summary: Vec::new(),
        to_string: if is_overridden {
            Shown::Other
        } else {
            shown(&class, &to_string, !has_bodies, &position_of)
        },
        constants,
        fields,
    })
}

fn value(machine: &mut Machine<'_>, slot: &Slot, ty: &Type, depth: usize) -> Known {
    machine.spend(depth.min(1))?;
    match (machine.heap.get(slot), slot) {
        (None, Slot::Value(field @ Value::Constant(_))) => Ok(field.clone()),
        (None, _) => slot.typed(ty),
        (Some(Object::Array(..)), _) if depth == MAX_DIMENSIONS => Err(Unknown::large_array()),
        (Some(Object::Array(ty, elements)), _) => {
            let (ty, elements) = (ty.clone(), elements.clone());
            Value::array(elements.iter().map(|element| value(machine, element, &ty, depth + 1)))
        }
        (Some(Object::Instance(instance)), _) => {
            let name =
                instance.identity.as_ref().and_then(|(name, _)| String::from_utf16(name).ok());
            let name =
                name.ok_or_else(|| Unknown::new("it is a constant whose name is not known"))?;
            let class =
                ClassRef::exactly(&machine.class(machine.classes[instance.class].owner).name);
            Ok(Value::Constant(ConstantRef { class, name, is_confirmed: true }.into()))
        }
        (Some(Object::Builder(_)), _) => Err(Unknown::not_followed("a `StringBuilder`")),
        (Some(Object::Lost), _) => Err(Unknown::changeable_array()),
    }
}

/// What a method without parameters returns, if it has one of the usual shapes.
fn shown(
    class: &Class,
    method: &Signature,
    follows_getter: bool,
    position_of: &dyn Fn(&Signature) -> Option<usize>,
) -> Shown {
    use Instruction::{GetField, Invoke, Load, Return};
    let Some(body) = class.methods.get(method) else {
        return if ["name", "toString"].contains(&method.name.as_str()) {
            Shown::Name
        } else {
            Shown::Other
        };
    };
    let field = match &body.code[..] {
        [Load(0, 1), GetField(field), Return(1)] => field,
        [Load(0, 1), GetField(field), Invoke(Dispatch::Static, to_text), Return(1)]
            if to_text.parameters.first() == field.result.as_ref()
                && matches!(
                    (to_text.class.as_str(), to_text.signature.name.as_str()),
                    ("java/lang/String", "valueOf")
                        | ("java/lang/Integer" | "java/lang/Long", "toString")
                ) =>
        {
            field
        }
        [Load(0, 1), Invoke(_, getter), Return(1)]
            if getter.signature.name == "name" || follows_getter =>
        {
            return shown(class, &getter.signature, false, position_of);
        }
        _ => return Shown::Other,
    };
    position_of(&field.signature).map_or(Shown::Other, Shown::Field)
}
