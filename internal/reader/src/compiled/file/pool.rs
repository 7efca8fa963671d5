//! Turns the entries of a constant pool into owned names, types and values.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use noak::MStr;
use noak::descriptor::{BaseType, MethodDescriptor, TypeDescriptor};
use noak::error::DecodeError;
use noak::reader::cpool::{self, ConstantPool, Index, Item};

use super::member::{MemberRef, Signature};
use crate::Failure;
use crate::java::value::{ClassRef, Primitive, Type, Value};

/// A small file can refer to a long name any number of times.
const MAX_EXPANDED_BYTES: usize = 64 << 20;

pub(super) struct Pool<'a> {
    pub entries: &'a ConstantPool<'a>,
    strings: RefCell<HashMap<u16, Value>>,
    members: RefCell<HashMap<u16, Rc<MemberRef>>>,
    expanded_bytes: Cell<usize>,
}

pub(super) fn damaged(problem: impl ToString) -> Failure {
    Failure::Damaged { format: "a class file", problem: problem.to_string() }
}

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        damaged(error)
    }
}

impl<'a> Pool<'a> {
    pub(super) fn new(entries: &'a ConstantPool<'a>) -> Self {
        Self {
            entries,
            strings: RefCell::default(),
            members: RefCell::default(),
            expanded_bytes: Cell::new(0),
        }
    }

    pub(super) fn spend(&self, bytes: usize) -> Result<(), Failure> {
        self.expanded_bytes.set(self.expanded_bytes.get() + bytes);
        if self.expanded_bytes.get() > MAX_EXPANDED_BYTES {
            return Err(Failure::TooLarge { limit: "64 MiB once its names are written out" });
        }
        Ok(())
    }

    pub(super) fn text(&self, index: Index<cpool::Utf8<'a>>) -> Result<String, Failure> {
        let text = self.entries.retrieve(index)?;
        self.spend(text.len())?;
        Ok(lossy(text))
    }

    pub(super) fn class(&self, index: Index<cpool::Class<'a>>) -> Result<String, Failure> {
        self.text(self.entries.get(index)?.name)
    }

    pub(super) fn signature(
        &self,
        name: Index<cpool::Utf8<'a>>,
        descriptor: Index<cpool::Utf8<'a>>,
    ) -> Result<Signature, Failure> {
        Ok(Signature { name: self.text(name)?, descriptor: self.text(descriptor)? })
    }

    pub(super) fn field_type(&self, descriptor: Index<cpool::Utf8<'a>>) -> Result<Type, Failure> {
        Ok(to_type(TypeDescriptor::parse(self.entries.retrieve(descriptor)?)?))
    }

    /// The type that a class's entry names, which is a descriptor for an array.
    pub(super) fn class_type(&self, index: Index<cpool::Class<'a>>) -> Result<Type, Failure> {
        match self.class(index)? {
            array if array.starts_with('[') => self.field_type(self.entries.get(index)?.name),
            class => Ok(Type::of_class(ClassRef::exactly(&class))),
        }
    }

    pub(super) fn string(&self, index: Index<cpool::Utf8<'a>>) -> Result<Value, Failure> {
        let text = self.entries.retrieve(index)?;
        let mut strings = self.strings.borrow_mut();
        Ok(strings.entry(index.as_u16()).or_insert_with(|| to_value(text)).clone())
    }

    /// `None` unless the entry is a number or a string.
    pub(super) fn value(&self, index: Index<Item<'a>>) -> Result<Option<Value>, Failure> {
        Ok(Some(match self.entries.get(index)? {
            Item::Integer(number) => Value::Int(number.value),
            Item::Long(number) => Value::Long(number.value),
            Item::Float(number) => Value::Float(number.value),
            Item::Double(number) => Value::Double(number.value),
            Item::String(cpool::String { string }) => self.string(*string)?,
            _ => return Ok(None),
        }))
    }

    /// The field, method or call site at this index.
    pub(super) fn member<T>(&self, index: Index<T>) -> Result<Rc<MemberRef>, Failure> {
        if let Some(member) = self.members.borrow().get(&index.as_u16()) {
            return Ok(Rc::clone(member));
        }

        let (class, name_and_type) =
            match self.entries.get::<Item<'a>>(Index::new(index.as_u16())?)? {
                Item::FieldRef(field) => (Some(field.class), field.name_and_type),
                Item::MethodRef(method) => (Some(method.class), method.name_and_type),
                Item::InterfaceMethodRef(method) => (Some(method.class), method.name_and_type),
                Item::InvokeDynamic(site) => (None, site.name_and_type),
                Item::Dynamic(constant) => (None, constant.name_and_type),
                _ => return Err(damaged("an instruction refers to no field or method")),
            };
        let cpool::NameAndType { name, descriptor } = *self.entries.get(name_and_type)?;
        let class = match class {
            Some(class) => self.class(class)?,
            None => String::new(),
        };
        let member = Rc::new(self.describe_member(class, name, descriptor)?);
        self.members.borrow_mut().insert(index.as_u16(), Rc::clone(&member));
        Ok(member)
    }

    pub(super) fn describe_member(
        &self,
        class: String,
        name: Index<cpool::Utf8<'a>>,
        descriptor: Index<cpool::Utf8<'a>>,
    ) -> Result<MemberRef, Failure> {
        let signature = self.signature(name, descriptor)?;
        let (parameters, result) = if signature.is_method() {
            let method = MethodDescriptor::parse(self.entries.retrieve(descriptor)?)?;
            (method.parameters().map(to_type).collect(), method.return_type().map(to_type))
        } else {
            (Vec::new(), Some(self.field_type(descriptor)?))
        };
        self.spend(size_of::<MemberRef>() + parameters.len() * size_of::<ClassRef>())?;
        Ok(MemberRef { class, signature, parameters, result, in_java: OnceCell::new() })
    }
}

fn lossy(text: &MStr) -> String {
    text.to_str().map_or_else(|| text.chars_lossy().collect(), str::to_owned)
}

fn to_value(text: &MStr) -> Value {
    let mut units = Vec::with_capacity(text.len());
    for character in text.chars() {
        match character {
            Ok(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            Err(surrogate) => units.push(surrogate as u16),
        }
    }
    Value::Text(units.into())
}

fn to_type(descriptor: TypeDescriptor<'_>) -> Type {
    let element = match descriptor.base {
        BaseType::Object(name) => Type::of_class(ClassRef::exactly(&lossy(name))),
        BaseType::Boolean => Type::Primitive(Primitive::Boolean),
        BaseType::Byte => Type::Primitive(Primitive::Byte),
        BaseType::Short => Type::Primitive(Primitive::Short),
        BaseType::Char => Type::Primitive(Primitive::Char),
        BaseType::Integer => Type::Primitive(Primitive::Int),
        BaseType::Long => Type::Primitive(Primitive::Long),
        BaseType::Float => Type::Primitive(Primitive::Float),
        BaseType::Double => Type::Primitive(Primitive::Double),
    };
    element.with_dimensions(descriptor.dimensions)
}
