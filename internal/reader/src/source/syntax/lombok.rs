//! The members that Lombok's annotations add.

use super::types::{Annotation, Modifiers};
use super::{
    Body, Constructor, ElementName, FieldDeclaration, Import, Members, Method, Parser, TypeName,
};
use crate::java::value::Primitive;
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
            modifiers: Modifiers::default(),
            is_variadic: false,
            is_generic: false,
            body: None,
        });
    }
    let fields = members.fields.iter().zip(0..);
    let mut methods: Vec<Method> = fields
        .flat_map(|(field, position)| accessors(members, field, position, code, imports))
        .collect();
    methods.extend(on_class("ToString").map(|_| {
        let element = ElementName::Class { path: vec!["String".to_owned()], is_generic: false };
        generated(
            "toString".to_owned(),
            Some(TypeName { element, dimensions: 0 }),
            members.header.start,
        )
    }));
    for method in methods {
        if members.getter(&method.name).is_none() {
            members.add_method(method);
        }
    }
}

fn generated(name: String, result: Option<TypeName>, start: usize) -> Method {
    let (modifiers, parameters) = Default::default();
    Method { name, modifiers, parameters, result, body: Body::None, start }
}

/// A field's getter and setter.
fn accessors(
    members: &Members,
    field: &FieldDeclaration,
    position: usize,
    code: Code<'_>,
    imports: &[Import],
) -> Vec<Method> {
    let on_class = |name| {
        find(&members.header.modifiers, name, imports).filter(|_| !field.modifiers.is_static)
    };
    let nearest = |name| find(&field.modifiers, name, imports).or_else(|| on_class(name));
    let has = |annotation: &Annotation, word: &str| {
        annotation.arguments.clone().any(|position| code.at(position) == word)
    };
    let is_on = |key: &str| {
        let mut arguments = nearest("Accessors").map_or(0..0, |found| found.arguments.clone());
        arguments.any(|position| code.at(position) == key && code.at(position + 2) != "false")
    };
    let is_boolean = matches!(
        field.ty,
        TypeName { element: ElementName::Primitive(Primitive::Boolean), dimensions: 0 }
    );
    let bare = field
        .name
        .strip_prefix("is")
        .filter(|rest| is_boolean && rest.starts_with(|first: char| !first.is_lowercase()));
    let named = |prefix: &str| {
        let mut letters = bare.unwrap_or(&field.name).chars();
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        if is_on("fluent") {
            field.name.clone()
        } else {
            format!("{prefix}{capital}{}", letters.as_str())
        }
    };
    let mut methods = Vec::new();
    if let Some(getter) = nearest("Getter").filter(|found| !has(found, "NONE")) {
        let mut method = generated(
            named(if is_boolean { "is" } else { "get" }),
            Some(field.ty.clone()),
            field.start,
        );
        method.modifiers.is_static = field.modifiers.is_static;
        method.modifiers.is_private = has(getter, "PRIVATE");
        // Those of `onMethod`.
        let marks = getter.arguments.clone().filter(|&position| code.at(position) == "@");
        let copied = marks.filter_map(|position| {
            Parser::new(code).within(position..getter.arguments.end, Parser::annotation)
        });
        method.modifiers.annotations.extend(copied);
        if !is_on("prefix") && !has(getter, "lazy") {
            method.body = Body::Field(position);
        }
        methods.push(method);
    }
    if nearest("Setter").is_some_and(|found| !has(found, "NONE") && !has(found, "PRIVATE"))
        && !field.modifiers.is_final
    {
        methods.push(generated(named("set"), None, field.start));
    }
    methods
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
