//! The text of one enum.

use std::slice;

use java_enum_mirror::spelling::{
    EntryText, INDENT, attribute, attributes, indented, mirrors_value, snake_case, string,
};
use java_enum_mirror::{Held, NewVariant, Sides, Variants};
use java_enum_reader::printable;
use java_enum_syntax::attr::{Derive, EnumAttrs, Prefer};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, Subject};
use syn::DeriveInput;

use super::field::FieldText;
use super::variant::{DEPRECATED, variant};
use super::{comments, lints};
use crate::plan::{Plan, PlannedEnum, PlannedField, PlannedLookup};

pub(crate) const REPR: &str = "#[repr(i64)]\n";

/// Without a `repr`, a discriminant must fit the `isize` of any target.
pub(crate) fn needs_repr(discriminant: i128) -> bool {
    i32::try_from(discriminant).is_err()
}

pub(super) struct EnumWriter<'a> {
    pub plan: &'a Plan<'a>,
    pub ported: &'a PlannedEnum<'a>,
    pub predicate: Option<&'a str>,
    /// How this module names another enum.
    pub path_to: &'a dyn Fn(&PlannedEnum<'_>) -> String,
    pub allows_dead_code: bool,
    pub width: usize,
}

impl<'a> EnumWriter<'a> {
    pub(super) fn text(&self) -> String {
        let Self { ported, width, .. } = *self;
        let mut fields: Vec<FieldText<'_>> =
            ported.fields.iter().map(|field| self.field_text(field)).collect();
        if let (Some(field), Some(_)) = (ported.discriminant, short_form(ported)) {
            // The derive makes it the first field.
            fields[..=field].rotate_right(1);
        }
        fields.sort_by_key(|text| text.field.default.is_some());

        let mut text = comments::not_ported(ported, width);
        text += &comments::doc(&ported.java().summary, width);

        let discriminants = ported.discriminants();
        let order = if discriminants.is_sorted() { "PartialOrd, Ord, " } else { "" };
        text += &format!("#[derive(Clone, Copy, Debug, PartialEq, Eq, {order}Hash, JavaEnum)]\n");
        text += &attributes(&self.naming(), None, width);
        text += &attributes(&self.functions(&fields, &ported.variants), None, width);
        if !ported.mirrors.is_empty() {
            text += &attributes(&self.checks(&ported.mirrors), self.predicate, width);
        }

        if ported.java().is_deprecated() {
            text += DEPRECATED;
        }
        if discriminants.into_iter().any(needs_repr) {
            text += REPR;
        }
        text += &lints::allowances(self.plan, ported, self.allows_dead_code);

        text += &format!("pub enum {} {{", ported.identifier);
        if !ported.variants.is_empty() {
            text.push('\n');
        }
        text + &indented(&self.variants(&fields)) + "}\n"
    }

    /// What `update` would add to this enum, if it had no variants yet.
    fn variants(&self, fields: &[FieldText<'_>]) -> String {
        let java = self.ported.java();
        let checks = self.checks(&[String::new()]);
        let keys = [self.naming(), self.functions(fields, &[]), checks].concat();
        let head = format!("#[java({})] enum Empty {{}}", EntryText::joined(&keys));
        let input: DeriveInput = syn::parse_str(&head).expect("a plan's keys parse");

        let errors = &mut Errors::default();
        let attrs = EnumAttrs::parse(&input.attrs, Derive::JavaEnum, errors);
        let model = Enum::build(&input, &attrs, errors).expect("it is an enum");
        let mut sides = Sides::new(&model, java, errors).expect("it has `mirrors`");
        sides.held = fields.iter().map(|field| Held::Known(&field.variants)).collect();

        let width = self.width.saturating_sub(INDENT.len());
        let mut text = String::new();
        for (ordinal, new) in NewVariant::all(&sides, &java_enum_mirror::compare(&sides, errors)) {
            let attributes = attributes(&new.entries, None, width);
            text += &variant(&new, &java.constants[ordinal], &attributes, width);
        }
        text
    }

    fn field_text(&self, field: &'a PlannedField<'a>) -> FieldText<'a> {
        let Some(target) = self.plan.target(field) else { return FieldText::new(field, None) };

        // The user may have renamed the variants of an enum that was ported earlier.
        let variants = match self.plan.folder.enums.get(&target.java().class) {
            Some(declared) => declared.variants.clone(),
            None => {
                let mut variants = Variants::default();
                for (identifier, name) in target.variants.iter().zip(target.java().names()) {
                    variants.add(identifier.clone(), name.to_owned());
                }
                variants
            }
        };
        FieldText::new(field, Some(((self.path_to)(target), variants)))
    }

    fn naming(&self) -> Vec<EntryText> {
        let mut entries =
            Vec::from_iter(self.ported.class.as_ref().map(|class| EntryText::text("class", class)));
        let pattern = self.ported.java().pattern.as_ref();
        entries.extend(pattern.map(|pattern| EntryText::text("constants", pattern)));
        entries.push(EntryText::text("rename_all", self.ported.rule.name));
        entries
    }

    /// A look-up gets no `or` unless that is among `variants`.
    fn functions(&self, fields: &[FieldText<'_>], variants: &[String]) -> Vec<EntryText> {
        let ported = self.ported;
        let mut entries = self.fields_and_lookups(fields, variants);
        if !ported.discriminants().is_sorted() {
            entries.push(EntryText::Plain("ord".to_owned()));
        }
        if let Some(field) = ported.display {
            entries
                .push(EntryText::Plain(format!("display = {}", ported.fields[field].identifier)));
        }

        if let Some(serde) = &ported.serde {
            entries.push(EntryText::Plain(match serde.subject {
                Subject::Name => "serde".to_owned(),
                subject => format!("serde = {}", ported.name_of(subject)),
            }));
            if serde.ignores_case {
                entries.push(EntryText::Plain("ignore_case".to_owned()));
            }
        }
        entries
    }

    fn fields_and_lookups(&self, fields: &[FieldText<'_>], variants: &[String]) -> Vec<EntryText> {
        let ported = self.ported;
        let or = |lookup: &PlannedLookup<'_>| variants.get(lookup.or?).cloned();
        let mut declarations = Vec::new();
        for field in fields {
            declarations.push(field.declaration(self.width));
        }
        let mut lookups = Vec::from_iter(&ported.lookups);
        let mut convert = ported.convert;

        let mut entries = Vec::new();
        if let Some(position) = short_form(ported) {
            let lookup = lookups.remove(position);
            let mut parts = vec![declarations.remove(0)];
            parts.extend(lookup_options(lookup, or(lookup)));
            entries.push(EntryText::List("discriminant", parts));
            entries.extend(EntryText::list("fields", declarations));
            convert = None;
        } else {
            entries.extend(EntryText::list("fields", declarations));
            if let Some(field) = ported.discriminant {
                let identifier = &ported.fields[field].identifier;
                entries.push(EntryText::Plain(format!("discriminant = {identifier}")));
            }
        }

        for lookup in lookups {
            entries.push(lookup_entry(ported, lookup, or(lookup)));
        }
        if let Some(field) = convert {
            let identifier = ported.fields[field].identifier.clone();
            entries.push(EntryText::List("convert", vec![identifier]));
        }
        entries
    }

    fn checks(&self, class_path: &[String]) -> Vec<EntryText> {
        let ported = self.ported;
        let mut compared = Vec::new();
        for position in 0..ported.fields.len() {
            compared.extend(field_check(ported, position));
        }
        compared.extend(method_checks(ported));
        let vouched = ported.vouched_supertypes().into_iter().map(string);
        let left_out = ported.found.left_out.iter().map(|constant| string(&constant.name));

        let mut entries = vec![self.mirrors(class_path)];
        entries.extend(EntryText::list("mirror_without", vouched.collect()));
        entries.extend(EntryText::list("mirror_except", left_out.collect()));
        entries.extend(EntryText::list("mirror_fields", compared));
        entries.extend(EntryText::list("mirror_lookups", finder_checks(ported)));
        if let Some(serde) = &ported.serde {
            entries.push(EntryText::text("mirror_json", serde.library.key()));
        }
        entries
    }

    /// A list that is too wide gets a line for each entry.
    fn mirrors(&self, class_path: &[String]) -> EntryText {
        let on_one_line = EntryText::Plain(format!("mirrors = {}", mirrors_value(class_path)));
        let line = attribute(slice::from_ref(&on_one_line), self.predicate);
        if class_path.len() == 1 || line.len() <= self.width {
            return on_one_line;
        }
        let lines: String = class_path.iter().map(|entry| string(entry) + ",\n").collect();
        EntryText::Plain(format!("mirrors = [\n{}]", indented(&lines)))
    }
}

/// If the field has a getter, that is checked instead, so that Java may rename the field.
fn field_check(ported: &PlannedEnum<'_>, position: usize) -> Option<String> {
    if ported.methods.iter().any(|(subject, _)| *subject == Subject::Field(position)) {
        return None;
    }

    let PlannedField { identifier, .. } = &ported.fields[position];
    let declared = &ported.java().fields;
    let name = &declared[ported.fields[position].java_field()?].column.name;

    // The identifier alone is enough if it resembles just this field.
    let mut alike =
        declared.iter().filter(|field| field.column.resembles(identifier.trim_start_matches("r#")));
    Some(match (alike.next(), alike.next()) {
        (Some(only), None) if only.column.name == *name => identifier.clone(),
        _ => EntryText::text(identifier, name).on_one_line(),
    })
}

/// An item of `mirror_fields`.
pub(crate) fn method_entry(function: &str, method: &str) -> String {
    EntryText::text(function, &format!("{method}()")).on_one_line()
}

pub(crate) fn method_checks(ported: &PlannedEnum<'_>) -> Vec<String> {
    let mut checks = Vec::new();
    for &(subject, member) in &ported.methods {
        let function = ported.name_of(subject);
        let is_declared = ported.java().method(member).is_some_and(|method| method.is_offered);
        let is_implied = subject == Subject::Shown && !is_declared;
        checks.push(if is_implied { function.to_owned() } else { method_entry(function, member) });
    }
    checks
}

pub(crate) fn finder_checks(ported: &PlannedEnum<'_>) -> Vec<String> {
    let mut checks = Vec::new();
    for lookup in &ported.lookups {
        for member in &lookup.finders {
            checks.push(EntryText::text(&lookup.function, member).on_one_line());
        }
    }
    checks
}

/// `or` is the identifier of its variant for any other key.
pub(crate) fn lookup_entry(
    ported: &PlannedEnum<'_>,
    lookup: &PlannedLookup<'_>,
    or: Option<String>,
) -> EntryText {
    let doc = lookup_doc(ported, lookup);
    let mut parts = vec![format!("{doc}{} = {}", lookup.function, ported.name_of(lookup.subject))];
    parts.extend(lookup_options(lookup, or));
    EntryText::List("lookup", parts)
}

fn lookup_options(lookup: &PlannedLookup<'_>, or: Option<String>) -> Vec<String> {
    let mut parts = Vec::new();
    if lookup.ignores_case {
        parts.push("ignore_case".to_owned());
    }
    match lookup.prefer {
        Some(Prefer::First) => parts.push("prefer = first".to_owned()),
        Some(Prefer::Last) => parts.push("prefer = last".to_owned()),
        None => {}
    }
    parts.extend(or.map(|variant| format!("or = {variant}")));
    parts
}

/// If `discriminant(code: i32)` says all that the long form would, the position of its look-up.
fn short_form(ported: &PlannedEnum<'_>) -> Option<usize> {
    let field = ported.discriminant?;
    let subject = Subject::Field(field);
    let position = ported.lookups.iter().position(|lookup| lookup.subject == subject)?;
    let lookup = &ported.lookups[position];
    let fits = ported.convert == Some(field)
        && lookup.function == usual_name(ported, lookup)
        && lookup_doc(ported, lookup).is_empty();
    fits.then_some(position)
}

/// `from_<field>`
fn usual_name(ported: &PlannedEnum<'_>, lookup: &PlannedLookup<'_>) -> String {
    format!("from_{}", ported.name_of(lookup.subject).trim_start_matches("r#"))
}

/// A doc comment with Java's name for a look-up, unless it has that name or `from_<field>`.
fn lookup_doc(ported: &PlannedEnum<'_>, lookup: &PlannedLookup<'_>) -> String {
    let Some(finder) = lookup.finders.first() else { return String::new() };
    let java_name = snake_case(finder, "find");
    let usual = usual_name(ported, lookup);

    if java_name == "from_ordinal" && lookup.subject != Subject::Ordinal {
        format!(
            "/// Java's `{}`, whose keys are not the ordinals that `from_ordinal` takes.\n",
            printable(finder)
        )
    } else if [java_name, usual].contains(&lookup.function) {
        String::new()
    } else {
        comments::java_name(finder)
    }
}
