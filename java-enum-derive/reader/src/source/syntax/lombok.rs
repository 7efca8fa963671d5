//! The members that Lombok's annotations add.

use super::types::{Annotation, Modifiers};
use super::{Constructor, FieldDeclaration, Import, Members};
use crate::source::tokens::Code;

pub(super) fn apply(members: &mut Members, code: Code<'_>, imports: &[Import]) {
    let on_class = |name: &str| find(&members.header.modifiers, name, imports);
    let makes_final = on_class("FieldDefaults").is_some_and(|annotation| {
        let mut arguments = annotation.arguments.clone();
        arguments.any(|key| code.at(key) == "makeFinal" && code.at(key + 2) == "true")
    });
    for field in &mut members.fields {
        let has = |name: &str| find(&field.modifiers, name, imports).is_some();
        field.has_lombok_setter = on_class("Setter").is_some() || has("Setter");
        field.modifiers.is_final |= makes_final && !field.modifiers.is_static && !has("NonFinal");
    }

    type Takes<'a> = &'a dyn Fn(&FieldDeclaration) -> bool;
    let generators: [(&str, Takes<'_>); 3] = [
        ("NoArgsConstructor", &|_| false),
        ("AllArgsConstructor", &|field| field.initialiser.is_none() || !field.modifiers.is_final),
        ("RequiredArgsConstructor", &|field| {
            field.initialiser.is_none()
                && (field.modifiers.is_final || field.modifiers.annotation("NonNull").is_some())
        }),
    ];
    for (_, takes) in generators.into_iter().filter(|(name, _)| on_class(name).is_some()) {
        let fields = members.instance_fields().map(|(_, field)| field);
        let taken = fields.filter(|field| !field.name.starts_with('$') && takes(field));
        members.constructors.push(Constructor {
            parameters: taken.map(|field| (field.name.clone(), field.ty.clone())).collect(),
            is_variadic: false,
            is_generic: false,
            body: None,
        });
    }
    members.has_lombok_to_string = on_class("ToString").is_some();
}

/// The annotation of this simple name, if it is Lombok's.
fn find<'a>(modifiers: &'a Modifiers, name: &str, imports: &[Import]) -> Option<&'a Annotation> {
    let annotation = modifiers.annotation(name)?;
    let by_name = imports.iter().find(|import| import.path.last().is_some_and(|last| last == name));
    let is_lombok = match (&annotation.path[..], by_name) {
        ([package, _, ..], _) => package == "lombok",
        (_, Some(import)) => import.path[0] == "lombok",
        _ => imports.iter().any(|import| import.is_on_demand && import.path[0] == "lombok"),
    };
    is_lombok.then_some(annotation)
}
