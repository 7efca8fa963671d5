//! Reads a class file with `noak`, which decodes only what it is asked for.

use noak::AccessFlags;
use noak::reader::attributes::{BootstrapMethods, Code, ConstantValue, NestHost, NestMembers};
use noak::reader::cpool::Item;

use super::class::{Class, ENUM, Field, Method};
use super::lower::{self, Bootstrap, Recipe};
use super::pool::{Pool, damaged};
use crate::Failure;
use crate::value::Value;

/// Fails unless the class is an enum, or extends one that `is_enum` names. The version is ignored.
pub(super) fn class(bytes: &[u8], is_enum: &dyn Fn(&str) -> bool) -> Result<Class, Failure> {
    let file = noak::reader::Class::new(bytes)?;
    let pool = Pool::new(file.pool());
    let name = pool.class(file.this_class())?;
    let superclass =
        file.super_class().map(|class| pool.class(class)).transpose()?.unwrap_or_default();
    if !(is_enum(&superclass)
        || superclass == ENUM && file.access_flags().contains(AccessFlags::ENUM))
    {
        return Err(Failure::NotAnEnum { class: name.replace('/', ".") });
    }
    if file.buffer_size() != bytes.len() {
        return Err(damaged("it has bytes after its end"));
    }
    let bootstraps = bootstraps(&file, &pool)?;
    let fields: Vec<Field> =
        file.fields().iter().map(|own| field(&own?, &pool)).collect::<Result<_, _>>()?;
    let method = |method: noak::reader::Method<'_>| {
        let is_private = method.access_flags().contains(AccessFlags::PRIVATE);
        let lowered = match method.attributes().find_attribute::<Code<'_>>(pool.entries)? {
            Some(code) => lower::method(&code, &pool, &bootstraps, is_private)?,
            None => Method { code: Vec::new(), locals: 0, is_private, handlers: Vec::new() },
        };
        Ok((pool.signature(method.name(), method.descriptor())?, lowered))
    };
    let mut nestmates = Vec::new();
    if let Some(host) = file.attributes().find_attribute::<NestHost<'_>>(pool.entries)? {
        nestmates.push(pool.class(host.host_class())?);
    }
    if let Some(members) = file.attributes().find_attribute::<NestMembers<'_>>(pool.entries)? {
        for member in members.classes() {
            nestmates.push(pool.class(member?)?);
        }
    }
    Ok(Class {
        name,
        superclass,
        field_with: fields.iter().map(|field| field.signature.clone()).zip(0..).collect(),
        fields,
        methods: file.methods().iter().map(|own| method(own?)).collect::<Result<_, Failure>>()?,
        nestmates,
    })
}

fn field<'a>(field: &noak::reader::Field<'a>, pool: &Pool<'a>) -> Result<Field, Failure> {
    let is = |flags: AccessFlags| field.access_flags().contains(flags);
    let preset = match field.attributes().find_attribute::<ConstantValue<'a>>(pool.entries)? {
        Some(constant) if is(AccessFlags::STATIC) => pool.value(constant.value())?,
        _ => None,
    };
    Ok(Field {
        signature: pool.signature(field.name(), field.descriptor())?,
        ty: pool.field_type(field.descriptor())?,
        is_static: is(AccessFlags::STATIC),
        is_final: is(AccessFlags::FINAL),
        is_private: is(AccessFlags::PRIVATE),
        is_synthetic: is(AccessFlags::SYNTHETIC),
        is_constant: is(AccessFlags::ENUM | AccessFlags::STATIC),
        preset,
    })
}

fn bootstraps<'a>(
    file: &noak::reader::Class<'a>,
    pool: &Pool<'a>,
) -> Result<Vec<Bootstrap>, Failure> {
    let Some(bootstraps) =
        file.attributes().find_attribute::<BootstrapMethods<'a>>(pool.entries)?
    else {
        return Ok(Vec::new());
    };
    let mut all = Vec::new();
    for bootstrap in bootstraps.methods() {
        let bootstrap = bootstrap?;
        let method =
            pool.member::<Item<'a>>(pool.entries.get(bootstrap.method_ref())?.reference)?;
        let arguments = bootstrap.arguments().iter().map(|argument| pool.value(argument?));
        let arguments: Option<Vec<Value>> = arguments.collect::<Result<_, _>>()?;
        let joins = method.class == "java/lang/invoke/StringConcatFactory"
            && method.signature.name == "makeConcatWithConstants";
        let recipe = match arguments.as_deref() {
            Some([Value::Text(template), constants @ ..]) if joins => {
                pool.spend(template.len() * size_of::<Value>())?;
                recipe(template, constants)
            }
            _ => None,
        };
        all.push(Bootstrap { class: method.class, recipe });
    }
    Ok(all)
}

/// In the template, 1 stands for the next argument and 2 for the next constant.
fn recipe(template: &[u16], constants: &[Value]) -> Option<Recipe> {
    let mut constants = constants.iter();
    let part = |units: &[u16]| match units {
        [1] => Some(None),
        [2] => constants.next().cloned().map(Some),
        _ => Some(Some(Value::Text(units.into()))),
    };
    template
        .chunk_by(|left, right| !matches!(left, 1 | 2) && !matches!(right, 1 | 2))
        .map(part)
        .collect()
}
