//! Takes a class file for source that has declarations and no code, so that one set of rules says
//! what is inherited and imported, whichever way a class comes.

use super::decode::decode;
use super::outline::{Outline, SourceClass};
use super::parsed::Parsed;
use super::syntax::{
    ClassBody, ElementName, FieldDeclaration, MethodDeclaration, Modifiers, TypeName,
};
use super::tokens::Code;
use crate::Failure;
use crate::compiled::constants::stored_values;
use crate::compiled::file::class::{AccessModifiers, ClassFile, ENUM};
use crate::compiled::file::parse::File;
use crate::java::annotation::Annotation;
use crate::java::binary_name::{package, without_package};
use crate::java::value::Type;

impl Parsed {
    /// It has the one class, under its whole name in the package: `Outer$Inner`.
    pub(crate) fn of_class_file(bytes: &[u8]) -> Result<Self, Failure> {
        let class = File::open(bytes)?.decode()?;
        let declared = SourceClass {
            parent: None,
            segment: without_package(&class.name).to_owned(),
            line: 0,
            body: 0,
            members: 0..0,
            constants: if class.is_enum { Some(Vec::new()) } else { None },
        };
        let outline = Outline {
            package: package(&class.name).replace('/', "."),
            classes: vec![declared],
            is_compiled: true,
            ..Outline::default()
        };

        let parsed = Self::new(Code::new(decode(b"")), outline, bytes.len());
        parsed.indexes().classes[0].members.get_or_init(|| members(&class).into());
        Ok(parsed)
    }
}

fn members(class: &ClassFile) -> ClassBody {
    let mut members = ClassBody::default();
    members.header.modifiers = modifiers(class.modifiers, &class.annotations);
    for supertype in [&class.superclass].into_iter().chain(&class.interfaces) {
        if !supertype.is_empty() && supertype != ENUM {
            members.header.supertypes.push(segments(supertype));
        }
    }

    for (field, stored) in class.fields.iter().zip(stored_values(class)) {
        let name = field.signature.name.clone();
        if field.is_constant {
            members.constant_named.insert(name, members.constant_named.len());
        } else if !field.modifiers.is_synthetic {
            members.field_named.insert(name.clone(), members.fields.len());
            members.fields.push(FieldDeclaration {
                name,
                ty: type_name(&field.ty),
                modifiers: modifiers(field.modifiers, &field.annotations),
                initialiser: None,
                stored,
                has_lombok_setter: false,
            });
        }
    }

    for method in class.methods.iter().filter(|method| !method.modifiers.is_synthetic) {
        let parameters = method.member.parameters.iter();
        members.add_method(MethodDeclaration {
            name: method.member.name().to_owned(),
            modifiers: modifiers(method.modifiers, &method.annotations),
            parameters: parameters.map(|ty| (String::new(), type_name(ty))).collect(),
            result: method.member.result.as_ref().map(type_name),
            ..MethodDeclaration::default()
        });
    }
    members
}

fn modifiers(access: AccessModifiers, annotations: &[Annotation]) -> Modifiers {
    Modifiers {
        is_static: access.is_static,
        is_final: access.is_final,
        is_private: access.is_private,
        is_public: access.is_public,
        is_protected: access.is_protected,
        stored_annotations: annotations.to_vec(),
        ..Modifiers::default()
    }
}

fn type_name(ty: &Type) -> TypeName {
    let class = match ty {
        Type::Primitive(primitive) => {
            return TypeName { element: ElementName::Primitive(*primitive), dimensions: 0 };
        }
        Type::Array(element) => {
            let TypeName { element, dimensions } = type_name(element);
            return TypeName { element, dimensions: dimensions.saturating_add(1) };
        }
        Type::Boxed(_) | Type::String => format!("java.lang.{ty}"),
        Type::Class(class) => class.sure_name().to_owned(),
    };
    let element = ElementName::Class { path: segments(&class), is_generic: false };
    TypeName { element, dimensions: 0 }
}

fn segments(class: &str) -> Vec<String> {
    class.split(['.', '/', '$']).map(str::to_owned).collect()
}
