//! `--adopt`: turns an enum back into a plan, lets `port`'s planner add to it, and writes what is
//! new.

use java_enum_mirror::Edits;
use java_enum_mirror::spelling::{EntryText, Namespace, attributes, escaped, snake_case};
use java_enum_reader::{Method, Property};
use java_enum_syntax::RustType;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::model::{Counterpart, DisplayForm, Subject};
use syn::ext::IdentExt;
use syn::{ReturnType, Signature};

use super::comparison::{Comparison, Context};
use super::keys;
use crate::catalog::Id;
use crate::plan::{FieldOrigin, PlannedEnum, PlannedField, PlannedLookup, property_name};
use crate::rust::{Patch, UserFunction, parse_within_limits};
use crate::survey::RustEnum;
use crate::write::{self, FieldText, WIDTH};

/// The enum's new text. Its variants must already match Java's constants.
pub(super) fn adopt(comparison: &Comparison<'_>) -> syn::Result<String> {
    let Comparison { item, sides, .. } = comparison;
    if sides.model.derive == Derive::JavaMirror {
        return Ok(item.text.to_owned());
    }

    let before = plan_of(comparison);
    let mut after = before.clone();
    let user_methods = add_methods(comparison, &mut after);
    after.add_lookups(&|finder| user_function(comparison, &snake_case(finder, "find")).is_none());
    after
        .name_functions(taken_names(comparison), &|name| user_function(comparison, name).is_some());

    // No field without a default may follow one that has it.
    let new_fields = before.fields.len()..;
    if sides.model.fields.iter().any(|field| field.default.is_some()) {
        for field in &mut after.fields[new_fields.clone()] {
            field.default = field.most_common().map(|(value, _)| value.clone());
        }
    }
    let mut fields = Vec::new();
    for field in &after.fields[new_fields] {
        fields.push(field_text(comparison, field));
    }
    fields.sort_by_key(|text| text.field.default.is_some());

    let mut patch = Patch::new(item.text, 0..item.text.len(), sides.model.ident.span());
    add_to_head(comparison, &before, &after, &fields, user_methods, &mut patch);
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let java = sides.java_ordinals[rust];
        let is_named = sides.model.constants[rust].has_named_args;
        let arguments = fields.iter().filter_map(|field| field.argument(java, is_named)).collect();

        keys::edit(comparison, Some(variant), &Edits::default(), arguments, &mut patch);
    }
    patch.apply()
}

/// Plans the methods that Rust lacks. Returns the `mirror_fields` items of those that the user
/// wrote.
fn add_methods(comparison: &Comparison<'_>, plan: &mut PlannedEnum<'_>) -> Vec<String> {
    let mut user_methods = Vec::new();
    for method in plan.unported_methods() {
        let name = &method.column.name;
        if let Some(function) = user_function(comparison, &snake_case(property_name(name), "field"))
        {
            if has_ported_signature(function, plan, method) {
                user_methods.push(write::method_entry(&escaped(function.name.clone()), name));
            }
        } else if can_adopt(comparison, plan, method) {
            // A method that can't be ported is not an error here.
            _ = plan.add_method(method);
        }
    }
    user_methods
}

/// The enum as a plan, with the fields, methods and look-ups that it has.
fn plan_of<'a>(comparison: &Comparison<'a>) -> PlannedEnum<'a> {
    let Comparison { context, id, sides, .. } = *comparison;
    let mut plan = PlannedEnum::bare(&context.java.catalog, context.java.counterparts[&id].id);
    for (position, declared) in sides.model.fields.iter().enumerate() {
        let rows = sides.rust_ordinals.iter().flatten().map(|&rust| &sides.model.constants[rust]);
        let written: Option<Vec<_>> =
            rows.map(|constant| sides.written(constant, position)).collect();
        let source = sides.sources[position];
        let origin =
            source.map_or(FieldOrigin::User, |column| match sides.java.field_behind(column) {
                Some(field) => FieldOrigin::Field(field),
                None => FieldOrigin::Method(&column.name),
            });
        let in_java = source.and_then(|column| plan.field_of(origin, column).ok());

        // A computed value is known only if the compiler checks it against Java's.
        let values = match (written, &in_java) {
            (Some(values), _) => values,
            (None, Some(field)) if sides.is_paired(Subject::Field(position)) => {
                field.values.clone()
            }
            (None, _) => Vec::new(),
        };
        plan.fields.push(PlannedField {
            identifier: declared.ident.to_string(),
            target: in_java.and_then(|field| field.target),
            ..PlannedField::new(origin, sides.types[position].clone(), values)
        });
    }

    for pairing in &sides.mirror.pairings {
        if let Counterpart::Method(name) = pairing.counterpart {
            plan.methods.push((pairing.subject, name.value.trim_end_matches("()")));
        }
    }

    for (position, lookup) in sides.model.lookups.iter().enumerate() {
        let finders = sides.mirror.lookups.iter().filter(|(mirrored, _)| *mirrored == position);
        // An entry may name an overload, as in `of(int)`.
        let finders: Vec<&str> =
            finders.filter_map(|(_, name)| name.value.split('(').next()).collect();
        let or = lookup.or.and_then(|rust| sides.java_ordinals[rust]);
        // If its `or` is a constant that Java lacks, it must not be offered for another finder.
        if lookup.or.is_some() && or.is_none() && finders.is_empty() {
            continue;
        }

        plan.lookups.push(PlannedLookup {
            function: lookup.function.to_string(),
            subject: lookup.subject,
            ignores_case: lookup.ignores_case(),
            prefer: lookup.prefer.get().copied(),
            or,
            finders,
        });
    }
    plan
}

fn can_adopt(comparison: &Comparison<'_>, plan: &PlannedEnum<'_>, method: &Method) -> bool {
    let model = comparison.sides.model;
    if method.column.name == "toString" {
        // What the user chose to show stays.
        if model.constants.iter().any(|constant| constant.display.is_some()) {
            return false;
        }
        return match model.display {
            DisplayForm::Name => true,
            DisplayForm::Field(field, _) => is_returned_by(&plan.fields[field], method),
            DisplayForm::LeftToUser => false,
        };
    }

    // A new field can hold another enum only if that can be named without a path.
    let Ok(PlannedField { target: Some(target), .. }) = plan.results_of(method) else {
        return true;
    };
    let needs_no_field = plan.fields.iter().any(|field| {
        field.target == Some(target) && field.java_field().map(Property::Field) == method.returns
    });
    needs_no_field || in_same_module(comparison, target).is_some()
}

fn is_returned_by(field: &PlannedField<'_>, method: &Method) -> bool {
    field.java_field().is_some_and(|java| method.returns == Some(Property::Field(java)))
}

/// The Rust enum that mirrors `target`, if it is in the same module as the one being updated.
fn in_same_module<'a>(comparison: &Comparison<'a>, target: Id) -> Option<&'a RustEnum> {
    let Context { survey, java } = comparison.context;
    survey.in_same_module(comparison.id, &java.catalog[target].description.class)
}

/// A function of the user's that a new one of this name would clash with or hide.
fn user_function<'a>(comparison: &Comparison<'a>, name: &str) -> Option<&'a UserFunction> {
    let survey = comparison.context.survey;
    let declared = &survey.enums[comparison.id];

    let mut in_trait_or_macro = None;
    for (file, function) in survey.functions(declared.file, name) {
        let Some(owner) = &function.owner else {
            in_trait_or_macro = Some(function);
            continue;
        };
        if *owner != declared.identifier {
            continue;
        }

        // An `impl` next to another enum of the same name belongs to that one.
        let in_its_module = survey.with_same_identifier(comparison.id).iter().find(|&&id| {
            survey.enums[id].file == file && survey.enums[id].place.scope == function.scope
        });
        if in_its_module.is_none_or(|&id| id == comparison.id) {
            return Some(function);
        }
    }
    in_trait_or_macro
}

/// Whether it is an inherent `const fn` of just `self`, with the type that `port` would choose.
fn has_ported_signature(function: &UserFunction, plan: &PlannedEnum<'_>, method: &Method) -> bool {
    let (Some(_), Some(text)) = (&function.owner, &function.const_signature) else { return false };
    let Ok(signature) = parse_within_limits::<Signature>(text) else { return false };
    let ReturnType::Type(_, return_type) = &signature.output else { return false };
    let Ok(results) = plan.results_of(method) else { return false };

    // The plan has no path for an enum, so any path will do.
    let return_type = RustType::of(return_type);
    let expected = match return_type.leaf() {
        leaf @ RustType::Enum(_) if results.target.is_some() => results.ty.with_leaf(leaf.clone()),
        _ => results.ty,
    };
    signature.receiver().is_some() && signature.inputs.len() == 1 && return_type == expected
}

fn taken_names(comparison: &Comparison<'_>) -> Namespace {
    let model = comparison.sides.model;
    let getters = model.fields.iter().map(|field| &field.ident);
    let lookups = model.lookups.iter().map(|lookup| lookup.function);
    getters.chain(lookups).map(|ident| ident.unraw().to_string()).collect()
}

fn field_text<'a>(comparison: &Comparison<'a>, field: &'a PlannedField<'a>) -> FieldText<'a> {
    let held = field.target.and_then(|target| in_same_module(comparison, target));
    let held = held.map(|held| (escaped(held.identifier.clone()), held.variants.clone()));
    FieldText::new(field, held)
}

/// Adds to `fields(...)`, and puts the other new keys after the enum's last `java` attribute.
fn add_to_head(
    comparison: &Comparison<'_>,
    before: &PlannedEnum<'_>,
    after: &PlannedEnum<'_>,
    fields: &[FieldText<'_>],
    user_methods: Vec<String>,
    patch: &mut Patch<'_>,
) {
    let Comparison { item, sides, .. } = comparison;
    let newline = comparison.newline();
    let width = WIDTH.saturating_sub(item.text.len() - item.text.trim_start().len());

    let mut entries = Vec::new();
    let declarations: Vec<String> = fields.iter().map(|field| field.declaration(width)).collect();
    match keys::list(&item.input.attrs, "fields") {
        Some(list) => keys::append(&list, &declarations, newline, patch),
        None => entries.extend(EntryText::list("fields", declarations)),
    }
    for lookup in &after.lookups[before.lookups.len()..] {
        let or = lookup
            .or
            .and_then(|java| sides.rust_ordinals[java])
            .map(|rust| sides.model.constants[rust].ident.to_string());
        entries.push(write::lookup_entry(after, lookup, or));
    }
    if let (Some(field), DisplayForm::Name) = (after.display, &sides.model.display) {
        entries.push(EntryText::Plain(format!("display = {}", after.fields[field].identifier)));
    }

    let new_methods = write::method_checks(after).split_off(before.methods.len());
    let methods = new_methods.into_iter().chain(user_methods).collect();
    let old_finders = write::finder_checks(before);
    let mut finders = Vec::new();
    for check in write::finder_checks(after) {
        if !old_finders.contains(&check) {
            finders.push(check);
        }
    }
    let mut checks = Vec::from_iter(EntryText::list("mirror_fields", methods));
    checks.extend(EntryText::list("mirror_lookups", finders));

    let predicate = item.mirrors_attributes().first().and_then(|attr| item.predicate(attr));
    let mut text = attributes(&entries, item.derive_predicate(), width);
    text += &attributes(&checks, predicate, width);
    keys::add_attributes(item, &text, newline, patch);
}
