//! Reads a class file with `noak`, which decodes only what it is asked for.

use std::collections::HashMap;
use std::rc::Rc;

use noak::AccessFlags;
use noak::reader::attributes::{
    BootstrapMethods, Code, ConstantValue, InnerClasses, NestHost, NestMembers,
};
use noak::reader::cpool::{Index, Item, MethodKind};
use noak::reader::{Attribute, DecodeMany};

use super::class::{AccessModifiers, ClassFile, ENUM, FieldInfo, MethodInfo};
use super::instruction::{Dispatch, Linkage};
use super::pool::{Pool, damaged};
use super::{annotations, lower};
use crate::Failure;
use crate::java::annotation::Annotation;
use crate::java::value::Value;

/// A class file whose members are yet to be decoded. Its version is ignored.
pub(crate) struct File<'a> {
    pub name: String,
    pub superclass: String,
    /// False for the class of a constant's body.
    pub is_enum: bool,
    pub is_interface: bool,
    pub is_synthetic: bool,
    raw: noak::reader::Class<'a>,
    len: usize,
}

impl<'a> File<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Failure> {
        let raw = noak::reader::Class::new(bytes)?;
        let pool = Pool::new(raw.pool());
        let flags = raw.access_flags();
        let superclass = raw.super_class().map(|class| pool.class(class)).transpose()?;
        Ok(Self {
            name: pool.class(raw.this_class())?,
            is_enum: superclass.as_deref() == Some(ENUM) && flags.contains(AccessFlags::ENUM),
            superclass: superclass.unwrap_or_default(),
            is_interface: flags.contains(AccessFlags::INTERFACE),
            is_synthetic: flags.contains(AccessFlags::SYNTHETIC),
            raw,
            len: bytes.len(),
        })
    }

    /// Whether its code could refer to the class of this name.
    pub(crate) fn mentions(&self, class: &str) -> bool {
        self.raw.pool().iter().any(|item| match item {
            Item::Utf8(text) => text.content.to_str().is_none_or(|text| text == class),
            _ => false,
        })
    }

    /// The classes that it lists as its nest.
    pub(crate) fn nest_members(&self) -> Result<Vec<String>, Failure> {
        let pool = Pool::new(self.raw.pool());
        let members = self.raw.attributes().find_attribute::<NestMembers<'_>>(pool.entries)?;
        members.iter().flat_map(NestMembers::classes).map(|member| pool.class(member?)).collect()
    }

    /// The nested classes that it declares or uses.
    pub(crate) fn inner_classes(&self) -> Result<Vec<String>, Failure> {
        let pool = Pool::new(self.raw.pool());
        let inner = self.raw.attributes().find_attribute::<InnerClasses<'_>>(pool.entries)?;
        let entries = inner.iter().flat_map(InnerClasses::classes);
        entries.map(|entry| pool.class(entry?.inner_class())).collect()
    }

    pub(crate) fn decode(self) -> Result<ClassFile, Failure> {
        if self.raw.buffer_size() != self.len {
            return Err(damaged("it has bytes after its end"));
        }
        let raw = &self.raw;
        let pool = Pool::new(raw.pool());
        let name = &self.name;
        let linkages = linkages(raw, &pool)?;

        let mut positions = HashMap::new();
        let mut fields = Vec::new();
        for entry in raw.fields() {
            let field = field(&entry?, &pool)?;
            positions.insert(field.signature.clone(), fields.len());
            fields.push(field);
        }
        let mut methods = Vec::new();
        for entry in raw.methods() {
            let method = method(&entry?, name, &pool, &linkages)?;
            positions.insert(method.member.signature.clone(), methods.len());
            methods.push(method);
        }

        let interfaces = raw.interfaces().iter().map(|index| pool.class(index?));
        let host = raw.attributes().find_attribute::<NestHost<'_>>(pool.entries)?;
        Ok(ClassFile {
            interfaces: interfaces.collect::<Result<_, _>>()?,
            positions,
            fields,
            methods,
            nest_host: host.map(|host| pool.class(host.host_class())).transpose()?,
            nest_members: self.nest_members()?,
            annotations: annotations_in(raw.attributes(), &pool)?,
            is_enum: self.is_enum,
            modifiers: modifiers(raw.access_flags()),
            name: name.clone(),
            superclass: self.superclass.clone(),
        })
    }
}

fn modifiers(flags: AccessFlags) -> AccessModifiers {
    AccessModifiers {
        is_static: flags.contains(AccessFlags::STATIC),
        is_final: flags.contains(AccessFlags::FINAL),
        is_private: flags.contains(AccessFlags::PRIVATE),
        is_public: flags.contains(AccessFlags::PUBLIC),
        is_protected: flags.contains(AccessFlags::PROTECTED),
        is_synthetic: flags.contains(AccessFlags::SYNTHETIC),
    }
}

fn field<'a>(field: &noak::reader::Field<'a>, pool: &Pool<'a>) -> Result<FieldInfo, Failure> {
    let modifiers = modifiers(field.access_flags());
    let preset = match field.attributes().find_attribute::<ConstantValue<'a>>(pool.entries)? {
        Some(constant) if modifiers.is_static => pool.value(constant.value())?,
        _ => None,
    };
    Ok(FieldInfo {
        signature: pool.signature(field.name(), field.descriptor())?,
        ty: pool.field_type(field.descriptor())?,
        modifiers,
        is_constant: field.access_flags().contains(AccessFlags::ENUM | AccessFlags::STATIC),
        preset,
        annotations: annotations_in(field.attributes(), pool)?,
    })
}

fn method<'a>(
    method: &noak::reader::Method<'a>,
    class: &str,
    pool: &Pool<'a>,
    linkages: &[Rc<Linkage>],
) -> Result<MethodInfo, Failure> {
    let member = pool.describe_member(class.to_owned(), method.name(), method.descriptor())?;
    if !member.signature.is_method() {
        return Err(damaged("a method has the descriptor of a field"));
    }
    let raw = method.attributes().find_attribute::<Code<'a>>(pool.entries)?;
    let lowered = raw.as_ref().map(|raw| lower::code(raw, pool, linkages)).transpose()?;
    let (code, handlers) = lowered.unwrap_or_default();
    Ok(MethodInfo {
        member,
        modifiers: modifiers(method.access_flags()),
        code,
        locals: raw.map_or(0, |raw| raw.max_locals().into()),
        handlers,
        annotations: annotations_in(method.attributes(), pool)?,
        parameter_annotations: parameter_annotations(method, pool)?,
    })
}

fn parameter_annotations<'a>(
    method: &noak::reader::Method<'a>,
    pool: &Pool<'a>,
) -> Result<Vec<Annotation>, Failure> {
    for attribute in method.attributes() {
        let attribute = attribute?;
        let name = pool.entries.retrieve(attribute.name())?.as_bytes();
        if name == b"RuntimeVisibleParameterAnnotations" {
            return annotations::read_of_parameters(attribute.content(), pool);
        }
    }
    Ok(Vec::new())
}

fn annotations_in<'a>(
    attributes: DecodeMany<'a, Attribute<'a>, u16>,
    pool: &Pool<'a>,
) -> Result<Vec<Annotation>, Failure> {
    let mut all = Vec::new();
    for attribute in attributes {
        let attribute = attribute?;
        let name = pool.entries.retrieve(attribute.name())?.as_bytes();
        if name == b"RuntimeVisibleAnnotations" || name == b"RuntimeInvisibleAnnotations" {
            all.extend(annotations::read(attribute.content(), pool)?);
        }
    }
    Ok(all)
}

/// What each bootstrap method makes of its call sites.
fn linkages<'a>(
    raw: &noak::reader::Class<'a>,
    pool: &Pool<'a>,
) -> Result<Vec<Rc<Linkage>>, Failure> {
    let bootstraps = raw.attributes().find_attribute::<BootstrapMethods<'a>>(pool.entries)?;
    let mut all = Vec::new();
    for bootstrap in bootstraps.iter().flat_map(BootstrapMethods::methods) {
        let bootstrap = bootstrap?;
        let method = pool.member(pool.entries.get(bootstrap.method_ref())?.reference)?;
        let arguments: Vec<_> = bootstrap.arguments().iter().collect::<Result<_, _>>()?;
        let linkage = match (method.class.as_str(), method.name(), &arguments[..]) {
            ("java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", _) => {
                join(&arguments, pool)?
            }
            ("java/lang/invoke/LambdaMetafactory", _, [_, target, ..]) => lambda(*target, pool)?,
            _ => Linkage::Other,
        };
        all.push(linkage.into());
    }
    Ok(all)
}

fn lambda<'a>(target: Index<Item<'a>>, pool: &Pool<'a>) -> Result<Linkage, Failure> {
    let Item::MethodHandle(handle) = pool.entries.get(target)? else { return Ok(Linkage::Other) };
    let dispatch = match handle.kind {
        MethodKind::InvokeStatic => Dispatch::Static,
        MethodKind::InvokeVirtual | MethodKind::InvokeInterface => Dispatch::Virtual,
        _ => Dispatch::Special,
    };
    Ok(Linkage::Lambda(dispatch, pool.member(handle.reference)?))
}

/// In the template, 1 stands for the next argument and 2 for the next constant.
fn join<'a>(arguments: &[Index<Item<'a>>], pool: &Pool<'a>) -> Result<Linkage, Failure> {
    let values = arguments.iter().map(|&argument| pool.value(argument));
    let values: Option<Vec<Value>> = values.collect::<Result<_, _>>()?;
    let Some([Value::Text(template), constants @ ..]) = values.as_deref() else {
        return Ok(Linkage::Other);
    };
    pool.spend(template.len() * size_of::<Value>())?;

    let mut constants = constants.iter();
    let mut parts = Vec::new();
    for units in template.chunk_by(|left, right| !matches!(left, 1 | 2) && !matches!(right, 1 | 2))
    {
        parts.push(match units {
            [1] => None,
            [2] => match constants.next() {
                Some(constant) => Some(constant.clone()),
                None => return Ok(Linkage::Other),
            },
            _ => Some(Value::Text(units.into())),
        });
    }
    Ok(Linkage::Join(parts))
}
