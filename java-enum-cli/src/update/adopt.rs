//! `--adopt`: has `port`'s planner continue from what an enum has, and writes what it adds.

use std::ptr;

use java_enum_mirror::Sides;
use java_enum_mirror::spelling::{Entry, Namespace, attributes, escaped, snake_case};
use java_enum_reader::{Method, Property};
use java_enum_syntax::RustType;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::model::{Counterpart, DisplayForm, Subject};
use syn::ext::IdentExt;
use syn::{FnArg, ReturnType, Signature};

use super::comparison::Comparison;
use super::keys::{self, KeyEdits};
use crate::plan::{self, Field, Lookup, Origin, property_name};
use crate::rust::{
    Function, Item, Patch, attribute_range, indentation, line_end, lines, parse_within_limits,
};
use crate::write::{self, FieldText, WIDTH};

/// The enum's new text. It must be in step with Java's names.
pub(super) fn adopt(comparison: &Comparison<'_>) -> syn::Result<String> {
    let Comparison { item, sides, .. } = comparison;
    if sides.model.derive == Derive::JavaMirror {
        return Ok(item.text.to_owned());
    }
    let before = existing(comparison);
    let mut after = before.clone();
    let mut own_functions = Vec::new();
    for method in after.unported_methods() {
        let name = &method.column.name;
        match user_function(comparison, &snake_case(property_name(name), "field")) {
            Some(function) if returns_the_same(function, &after, method) => {
                own_functions.push(write::method_entry(&escaped(function.name.clone()), name))
            }
            Some(_) => {}
            None if can_adopt(comparison, &after, method) => _ = after.add_method(method),
            None => {}
        }
    }
    after.add_lookups(&|finder| user_function(comparison, &snake_case(finder, "find")).is_none());
    after
        .name_functions(taken_names(comparison), &|name| user_function(comparison, name).is_some());

    // No field without a default may follow one that has it.
    if sides.model.fields.iter().any(|field| field.default.is_some()) {
        for field in &mut after.fields[before.fields.len()..] {
            field.default = field.most_common().map(|(value, _)| value.clone());
        }
    }
    let mut fields: Vec<FieldText<'_>> = after.fields[before.fields.len()..]
        .iter()
        .map(|field| field_text(comparison, field))
        .collect();
    fields.sort_by_key(|text| text.field.default.is_some());

    let newline = comparison.newline();
    let mut patch = Patch::new(item.text, 0..item.text.len(), sides.model.ident.span());
    add_to_head(comparison, &before, &after, &fields, own_functions, &mut patch);
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let java = sides.java_ordinals[rust];
        let is_named = sides.model.constants[rust].has_named_args;
        let arguments = fields.iter().filter_map(|field| field.argument(java, is_named)).collect();
        let display = java.and_then(|java| after.texts[java].as_deref());
        let texts = Vec::from_iter(display.map(|text| ("display", Some(text))));
        KeyEdits { arguments, texts, aliases: &[] }.apply(item, variant, newline, &mut patch);
    }
    patch.apply()
}

/// The enum as a plan, with the fields, methods and look-ups that it has.
fn existing<'a>(comparison: &Comparison<'a>) -> plan::Enum<'a> {
    let Comparison { context, id, sides, .. } = *comparison;
    let mut plan = plan::Enum::bare(&context.java.catalog, context.java.counterparts[&id].id);
    for (position, declared) in sides.model.fields.iter().enumerate() {
        let rows = sides.rust_ordinals.iter().flatten().map(|&rust| &sides.model.constants[rust]);
        let written: Option<Vec<_>> =
            rows.map(|constant| sides.written(constant, position)).collect();
        let origin = origin(sides, position);
        let in_java = sides.sources[position]
            .and_then(|source| plan.field_of(origin, source.column, source.radix).ok());
        // The compiler holds a computed value to Java's. Nothing is known of any other.
        let compared = in_java.as_ref().filter(|_| sides.is_paired(Subject::Field(position)));
        let values = written.or(compared.map(|field| field.values.clone())).unwrap_or_default();
        plan.fields.push(Field {
            identifier: declared.ident.to_string(),
            target: in_java.and_then(|field| field.target),
            ..Field::new(origin, sides.types[position].clone(), values)
        });
    }

    for pairing in &sides.mirror.pairings {
        if let Counterpart::Method(name) = pairing.counterpart {
            plan.methods.push((pairing.subject, name.value.trim_end_matches("()")));
        }
    }
    for (position, lookup) in sides.model.lookups.iter().enumerate() {
        let finders = sides.mirror.lookups.iter().filter(|(mirrored, _)| *mirrored == position);
        let finders: Vec<&str> = finders.map(|(_, name)| name.value.as_str()).collect();
        let or = lookup.or.and_then(|rust| sides.java_ordinals[rust]);
        // One whose `or` is not Java's can stand for no further finder.
        if or.is_some() == lookup.or.is_some() || !finders.is_empty() {
            let function = lookup.function.to_string();
            let prefer = lookup.prefer.get().copied();
            plan.lookups.push(Lookup {
                function,
                subject: lookup.subject,
                ignores_case: lookup.ignores_case(),
                prefer,
                or,
                finders,
            });
        }
    }
    plan
}

/// Java's field that a field stands for, directly or through its getter.
fn origin<'a>(sides: &Sides<'a>, field: usize) -> Origin<'a> {
    let Some(source) = sides.sources[field] else { return Origin::User };
    if let Some(position) =
        sides.java.fields.iter().position(|field| ptr::eq(&field.column, source.column))
    {
        return Origin::Field(position);
    }
    match sides.java.method(&source.column.name).and_then(|method| method.returns) {
        Some(Property::Field(position)) => Origin::Field(position),
        _ => Origin::Method(&source.column.name),
    }
}

fn can_adopt(
    Comparison { context, id, sides, .. }: &Comparison<'_>,
    plan: &plan::Enum<'_>,
    method: &Method,
) -> bool {
    if method.column.name == "toString" {
        // What the user chose to show stays.
        let has_texts = sides.model.constants.iter().any(|constant| constant.display.is_some());
        return !has_texts
            && match sides.model.display {
                DisplayForm::Name => true,
                DisplayForm::Field(field, _) => {
                    method.returns.is_some()
                        && plan.fields[field].java_field().map(Property::Field) == method.returns
                }
                DisplayForm::LeftToUser => false,
            };
    }

    // Another enum can only be named where that takes no path.
    let target = plan.results_of(method).ok().and_then(|results| results.target);
    let is_known = |target| {
        plan.fields.iter().any(|field| {
            field.target == Some(target)
                && field.java_field().map(Property::Field) == method.returns
        })
    };
    target.is_none_or(|target| {
        is_known(target)
            || context.survey.beside(*id, &context.java.catalog[target].description.class).is_some()
    })
}

/// A function of the user's that a new one of this name would clash with or hide.
fn user_function<'a>(comparison: &Comparison<'a>, name: &str) -> Option<&'a Function> {
    let survey = comparison.context.survey;
    let declared = &survey.enums[comparison.id];
    let mut fallback = None;
    for (file, function) in survey.functions.get(name)? {
        if !survey.is_same_crate(*file, declared.file)
            || function.owner.as_ref().is_some_and(|owner| *owner != declared.identifier)
        {
            continue;
        }
        let namesakes = survey.namesakes(comparison.id);
        let beside = namesakes.iter().find(|&&id| {
            (survey.enums[id].file, survey.enums[id].place.scope) == (*file, function.scope)
        });
        match beside {
            _ if function.owner.is_none() => fallback = Some(function),
            Some(&id) if id != comparison.id => {}
            _ => return Some(function),
        }
    }
    fallback
}

/// Whether it is an inherent `const fn` of just `self`, with the type that `port` would choose.
fn returns_the_same(function: &Function, plan: &plan::Enum<'_>, method: &Method) -> bool {
    let signature = function
        .const_signature
        .as_deref()
        .filter(|_| function.owner.is_some())
        .and_then(|text| parse_within_limits::<Signature>(text).ok());
    let (Some(signature), Ok(results)) = (signature, plan.results_of(method)) else { return false };
    let ReturnType::Type(_, result) = &signature.output else { return false };
    let result = RustType::of(result);
    let expected = match result.leaf() {
        leaf @ RustType::Enum(_) if results.target.is_some() => results.ty.with_leaf(leaf.clone()),
        _ => results.ty,
    };
    matches!(Vec::from_iter(&signature.inputs)[..], [FnArg::Receiver(_)]) && result == expected
}

fn taken_names(comparison: &Comparison<'_>) -> Namespace {
    let model = comparison.sides.model;
    let getters = model.fields.iter().map(|field| &field.ident);
    let lookups = model.lookups.iter().map(|lookup| lookup.function);
    getters.chain(lookups).map(|ident| ident.unraw().to_string()).collect()
}

fn field_text<'a>(
    Comparison { context, id, .. }: &Comparison<'a>,
    field: &'a Field<'a>,
) -> FieldText<'a> {
    let held = field.target.and_then(|target| {
        context.survey.beside(*id, &context.java.catalog[target].description.class)
    });
    FieldText::new(
        field,
        held.map(|held| (escaped(held.identifier.clone()), held.variants.identifiers.clone())),
    )
}

fn add_to_head(
    comparison: &Comparison<'_>,
    before: &plan::Enum<'_>,
    after: &plan::Enum<'_>,
    fields: &[FieldText<'_>],
    own_functions: Vec<String>,
    patch: &mut Patch<'_>,
) {
    let Comparison { item, sides, .. } = comparison;
    let newline = comparison.newline();
    let Some((last, _)) = Item::entries(&item.input.attrs).pop() else { return };
    let last = attribute_range(last);
    let indent = indentation(item.text, last.start).unwrap_or_default();
    let width = WIDTH.saturating_sub(indent.len());

    let mut entries = Vec::new();
    let declarations: Vec<String> = fields.iter().map(|field| field.declaration(width)).collect();
    match keys::list(&item.input.attrs, "fields") {
        Some(list) => {
            keys::append(&list.stream(), list.span().byte_range(), &declarations, newline, patch)
        }
        None => entries.extend(Entry::list("fields", declarations)),
    }
    for lookup in &after.lookups[before.lookups.len()..] {
        let or = lookup
            .or
            .and_then(|java| sides.rust_ordinals[java])
            .map(|rust| sides.model.constants[rust].ident.to_string());
        entries.push(write::lookup_entry(after, lookup, or));
    }
    if let (Some(field), DisplayForm::Name) = (after.display, &sides.model.display) {
        entries.push(Entry::Plain(format!("display = {}", after.fields[field].identifier)));
    }

    let mut methods = write::method_entries(after).split_off(before.methods.len());
    methods.extend(own_functions);
    let known = write::finder_entries(before);
    let mut finders = write::finder_entries(after);
    finders.retain(|finder| !known.contains(finder));
    let checks: Vec<Entry> = Entry::list("mirror_fields", methods)
        .into_iter()
        .chain(Entry::list("mirror_lookups", finders))
        .collect();

    let predicate = item.mirrors_attributes().first().and_then(|attr| item.predicate(attr));
    let text = attributes(&entries, None, width) + &attributes(&checks, predicate, width);
    match line_end(item.text, last.end) {
        _ if text.is_empty() => {}
        Some(next_line) => patch.insert(next_line, lines(&text, indent, newline)),
        None => {
            patch.insert(last.end, format!("{newline}{}{indent}", lines(&text, indent, newline)))
        }
    }
}
