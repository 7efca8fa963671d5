//! The members that Lombok's annotations add.

use super::types::{Annotation, Modifiers};
use super::{
    Body, Constructor, ElementName, FieldDeclaration, Import, Members, Method, Parser, TypeName,
};
use crate::java::value::Primitive;
use crate::source::tokens::Code;

pub(super) fn apply(members: &mut Members, code: Code<'_>, imports: &[Import]) {
    let on_class = |name: &str| find(&members.header.modifiers, name, imports);
    let makes_final = argument(on_class("FieldDefaults"), "makeFinal", code) == Some("true");
    for field in &mut members.fields {
        let has = |name: &str| find(&field.modifiers, name, imports).is_some();
        field.has_lombok_setter = on_class("Setter").is_some() || has("Setter");
        field.modifiers.is_final |= makes_final && !field.modifiers.is_static && !has("NonFinal");
    }

    for generator in ["NoArgsConstructor", "AllArgsConstructor", "RequiredArgsConstructor"] {
        if on_class(generator).is_none() {
            continue;
        }
        let fields = members.instance_fields().map(|(_, field)| field);
        let taken = fields.filter(|field| is_parameter(field, generator));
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
    if on_class("ToString").is_some() {
        let element = ElementName::Class { path: vec!["String".to_owned()], is_generic: false };
        methods.push(generated(
            "toString".to_owned(),
            Some(TypeName { element, dimensions: 0 }),
            members.header.start,
        ));
    }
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
    // One on the class stands for one on each instance field.
    let [getter, setter, options] = ["Getter", "Setter", "Accessors"].map(|name| {
        let on_class =
            find(&members.header.modifiers, name, imports).filter(|_| !field.modifiers.is_static);
        find(&field.modifiers, name, imports).or(on_class)
    });
    let [is_fluent, has_prefix] = ["fluent", "prefix"]
        .map(|key| argument(options, key, code).is_some_and(|value| value != "false"));
    let [getter_name, setter_name] =
        if is_fluent { [field.name.clone(), field.name.clone()] } else { bean_names(field) };

    let mut methods = Vec::new();
    if let Some(getter) = getter.filter(|getter| !mentions(getter, "NONE", code)) {
        let mut method = generated(getter_name, Some(field.ty.clone()), field.start);
        method.modifiers.is_static = field.modifiers.is_static;
        method.modifiers.is_private = mentions(getter, "PRIVATE", code);
        // Those of `onMethod`.
        for start in getter.arguments.clone().filter(|&position| code.at(position) == "@") {
            method
                .modifiers
                .annotations
                .extend(Parser::new(code).within(start..getter.arguments.end, Parser::annotation));
        }
        if !has_prefix && !mentions(getter, "lazy", code) {
            method.body = Body::Field(position);
        }
        methods.push(method);
    }

    let has_setter = setter.is_some_and(|setter| {
        !mentions(setter, "NONE", code) && !mentions(setter, "PRIVATE", code)
    });
    if has_setter && !field.modifiers.is_final {
        methods.push(generated(setter_name, None, field.start));
    }
    methods
}

/// Those of its getter and its setter.
fn bean_names(field: &FieldDeclaration) -> [String; 2] {
    let is_boolean = matches!(
        field.ty,
        TypeName { element: ElementName::Primitive(Primitive::Boolean), dimensions: 0 }
    );
    let without_is = field
        .name
        .strip_prefix("is")
        .filter(|rest| is_boolean && rest.starts_with(|first: char| !first.is_lowercase()));
    let mut letters = without_is.unwrap_or(&field.name).chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    [if is_boolean { "is" } else { "get" }, "set"]
        .map(|prefix| format!("{prefix}{capital}{}", letters.as_str()))
}

fn is_parameter(field: &FieldDeclaration, generator: &str) -> bool {
    let is_unset = field.initialiser.is_none();
    match generator {
        _ if field.name.starts_with('$') => false,
        "AllArgsConstructor" => is_unset || !field.modifiers.is_final,
        "RequiredArgsConstructor" => {
            is_unset
                && (field.modifiers.is_final || field.modifiers.annotation("NonNull").is_some())
        }
        _ => false,
    }
}

fn mentions(annotation: &Annotation, word: &str, code: Code<'_>) -> bool {
    annotation.arguments.clone().any(|position| code.at(position) == word)
}

/// The first token of the value after `key =`.
fn argument<'a>(annotation: Option<&Annotation>, key: &str, code: Code<'a>) -> Option<&'a str> {
    let position = annotation?.arguments.clone().find(|&position| code.at(position) == key)?;
    Some(code.at(position + 2))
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
