//! The members that Lombok's annotations add.

use std::collections::HashSet;

use super::types::{AnnotationSyntax, Modifiers};
use super::{ClassBody, ElementName, FieldDeclaration, MethodDeclaration, Parser, TypeName};
use crate::java::value::Primitive;
use crate::source::outline::Import;
use crate::source::tokens::Code;

pub(super) fn apply(members: &mut ClassBody, code: &Code, imports: &[Import]) {
    let class = &members.header.modifiers;
    let makes_final =
        argument(find(class, "FieldDefaults", imports), "makeFinal", code) == Some("true");
    let makes_static = has(class, "UtilityClass", imports);
    for field in &mut members.fields {
        field.modifiers.is_static |= makes_static;
        field.has_lombok_setter =
            has(class, "Setter", imports) || has(&field.modifiers, "Setter", imports);
        if makes_final && !field.modifiers.is_static && !has(&field.modifiers, "NonFinal", imports)
        {
            field.modifiers.is_final = true;
        }
    }

    for generator in ["NoArgsConstructor", "AllArgsConstructor", "RequiredArgsConstructor"] {
        if !has(class, generator, imports) {
            continue;
        }
        let fields = members.instance_fields().map(|(_, field)| field);
        let taken = fields.filter(|field| is_parameter(field, generator));
        let parameters = taken.map(|field| (field.name.clone(), field.ty.clone())).collect();
        members.constructors.push(MethodDeclaration { parameters, ..Default::default() });
    }

    let mut methods = Vec::new();
    for position in 0..members.fields.len() {
        methods.extend(accessors(members, position, code, imports));
    }
    if has(class, "ToString", imports) {
        let element = ElementName::Class { path: vec!["String".to_owned()], is_generic: false };
        let result = TypeName { element, dimensions: 0 };
        methods.push(generated("toString".to_owned(), Some(result), class));
    }
    // Lombok doesn't replace a method, and ignores case when it looks for one.
    let mut taken = HashSet::new();
    for method in &members.methods {
        if method.parameters.is_empty() && !has(&method.modifiers, "Tolerate", imports) {
            taken.insert(method.name.to_lowercase());
        }
    }
    for method in methods {
        let is_setter = method.result.is_none();
        if is_setter || spellings(&method).iter().all(|name| !taken.contains(name)) {
            if !is_setter {
                taken.insert(method.name.to_lowercase());
            }
            members.add_method(method);
        }
    }
}

/// The names, in lower case, of the methods that keep Lombok from adding this getter. For a
/// `boolean`, `getOpen` does as well as `isOpen`.
fn spellings(getter: &MethodDeclaration) -> Vec<String> {
    let name = getter.name.to_lowercase();
    match name.strip_prefix("is") {
        Some(rest) if getter.result.as_ref().is_some_and(is_boolean) => {
            vec![format!("get{rest}"), format!("getis{rest}"), format!("isis{rest}"), name]
        }
        _ => vec![name],
    }
}

fn is_boolean(ty: &TypeName) -> bool {
    matches!(ty, TypeName { element: ElementName::Primitive(Primitive::Boolean), dimensions: 0 })
}

/// It has the Javadoc of the declaration that it is generated for.
fn generated(name: String, result: Option<TypeName>, origin: &Modifiers) -> MethodDeclaration {
    let modifiers = Modifiers { start: origin.start, ..Modifiers::default() };
    MethodDeclaration { name, modifiers, result, ..Default::default() }
}

/// The getter and the setter of the field at `position`.
fn accessors(
    members: &ClassBody,
    position: usize,
    code: &Code,
    imports: &[Import],
) -> Vec<MethodDeclaration> {
    let field = &members.fields[position];
    // An annotation on the class stands for one on each instance field.
    let [getter, setter, options] = ["Getter", "Setter", "Accessors"].map(|name| {
        let on_field = find(&field.modifiers, name, imports);
        if field.modifiers.is_static {
            on_field
        } else {
            on_field.or(find(&members.header.modifiers, name, imports))
        }
    });
    let [is_fluent, has_prefix] = ["fluent", "prefix"]
        .map(|key| argument(options, key, code).is_some_and(|value| value != "false"));
    let [getter_name, setter_name] =
        if is_fluent { [field.name.clone(), field.name.clone()] } else { bean_names(field) };

    let mut methods = Vec::new();
    if let Some(getter) = getter.filter(|getter| !mentions(getter, "NONE", code)) {
        let mut method = generated(getter_name, Some(field.ty.clone()), &field.modifiers);
        method.modifiers.is_static = field.modifiers.is_static;
        method.modifiers.is_private = mentions(getter, "PRIVATE", code);
        // The annotations in `onMethod` go on the getter.
        for start in getter.arguments.clone().filter(|&position| code.at(position) == "@") {
            let annotation = Parser::at(code, start..getter.arguments.end).annotation();
            method.modifiers.annotations.extend(annotation);
        }
        if !has_prefix && !mentions(getter, "lazy", code) {
            method.lombok_field = Some(position);
        }
        methods.push(method);
    }

    let has_setter = setter.is_some_and(|setter| {
        !mentions(setter, "NONE", code) && !mentions(setter, "PRIVATE", code)
    });
    if has_setter && !field.modifiers.is_final {
        methods.push(generated(setter_name, None, &field.modifiers));
    }
    methods
}

/// The names of a field's getter and setter. A boolean `isOpen` has `isOpen` and `setOpen`.
fn bean_names(field: &FieldDeclaration) -> [String; 2] {
    let is_boolean = is_boolean(&field.ty);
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
    if field.name.starts_with('$') {
        return false;
    }
    match generator {
        "AllArgsConstructor" => is_unset || !field.modifiers.is_final,
        "RequiredArgsConstructor" => {
            is_unset
                && (field.modifiers.is_final || field.modifiers.annotation("NonNull").is_some())
        }
        _ => false,
    }
}

fn mentions(annotation: &AnnotationSyntax, word: &str, code: &Code) -> bool {
    annotation.arguments.clone().any(|position| code.at(position) == word)
}

/// The first token of the value after `key =`.
fn argument<'a>(
    annotation: Option<&AnnotationSyntax>,
    key: &str,
    code: &'a Code,
) -> Option<&'a str> {
    let position = annotation?.arguments.clone().find(|&position| code.at(position) == key)?;
    Some(code.at(position + 2))
}

fn has(modifiers: &Modifiers, name: &str, imports: &[Import]) -> bool {
    find(modifiers, name, imports).is_some()
}

/// The annotation of this simple name, if it is Lombok's.
fn find<'a>(
    modifiers: &'a Modifiers,
    name: &str,
    imports: &[Import],
) -> Option<&'a AnnotationSyntax> {
    let annotation = modifiers.annotation(name)?;
    let by_name = imports.iter().find(|import| import.prefix_of(name).is_some());
    let is_lombok = match (&annotation.path[..], by_name) {
        ([package, _, ..], _) => package == "lombok",
        (_, Some(import)) => import.path[0] == "lombok",
        _ => imports.iter().any(|import| import.is_on_demand && import.path[0] == "lombok"),
    };
    if is_lombok { Some(annotation) } else { None }
}
