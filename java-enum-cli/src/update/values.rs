//! Changes what is mirrored on the variants: their arguments, and then their other keys.

use std::collections::{BTreeMap, HashMap, HashSet};

use java_enum_mirror::spelling::{Radix, parse_value, to_literal};
use java_enum_mirror::{Edit, Fix, spelling};
use java_enum_reader::{ClassRef, Value};
use java_enum_syntax::attr::{Entry, Expression, FieldAttr};
use java_enum_syntax::model::{Argument, Subject};
use java_enum_syntax::{Literal, RustType};
use quote::ToTokens;
use syn::{Macro, Path};

use super::keys;
use super::revision::Revision;
use super::survey::Variant;
use super::syntax::{attribute_range, range};
use crate::write::{self, Key, WIDTH};

/// Reads and spells the values of one field.
pub(super) struct Spelling<'a> {
    pub(super) ty: RustType,
    radix: Radix,
    /// The variants of the enum that it holds, if that is among the files.
    by_identifier: HashMap<&'a str, &'a Variant>,
    by_name: HashMap<&'a str, &'a str>,
}

impl<'a> Spelling<'a> {
    pub(super) fn new(ty: RustType, radix: Radix, held: &'a [Variant]) -> Self {
        let present = held.iter().filter(|own| !own.is_removed);
        let by_name = present.map(|own| (own.name.as_str(), own.identifier.as_str())).collect();
        Self {
            ty,
            radix,
            by_identifier: held.iter().map(|own| (own.identifier.as_str(), own)).collect(),
            by_name,
        }
    }

    /// One for each field.
    pub(super) fn all(revision: &Revision<'a>) -> Vec<Self> {
        let (comparison, survey) = (revision.comparison, revision.context.survey);
        let fields = comparison.sides.model.fields.iter().zip(&comparison.sources);
        let spellings = fields.map(|(field, source)| {
            let ty = RustType::of(&field.ty);
            let held = match ty.leaf() {
                RustType::Enum(path) => {
                    let ordinals = 0..comparison.sides.java.constants.len();
                    let mut values = source.iter().flat_map(|own| {
                        ordinals.clone().filter_map(|ordinal| own.column.value(ordinal).ok())
                    });
                    survey.held(revision.id, path, values.find_map(class_in))
                }
                _ => None,
            };
            Self::new(
                ty,
                source.map_or(Radix::Decimal, |own| own.radix),
                held.map_or(&[], |own| &own.variants),
            )
        });
        spellings.collect()
    }

    /// A path counts only if it has the enum's name in it, since a bare one could be any constant.
    pub(super) fn variant(&self, path: &Path) -> Option<&'a Variant> {
        let mut segments = path.segments.iter().rev();
        let (last, owner) = (segments.next()?, segments.next()?);
        let is_ours = owner.ident == "Self"
            || self.ty.leaf().to_string().rsplit("::").next().is_some_and(|own| owner.ident == own);
        self.by_identifier.get(last.ident.to_string().as_str()).copied().filter(|_| is_ours)
    }

    pub(super) fn read(&self, expr: &Expression) -> Option<Literal> {
        parse_value(expr, &self.ty, &|path| Some(self.variant(path)?.name.clone()))
    }

    /// `None` for a constant that has no variant.
    pub(super) fn spell(&self, value: &Literal) -> Option<String> {
        let is_known = |leaf: &Literal| !matches!(leaf, Literal::Constant(name) if !self.by_name.contains_key(name.as_str()));
        value.keys().into_iter().all(is_known).then(|| {
            spelling::spell(value, &self.ty, self.radix, &|name| self.by_name[name].to_owned())
        })
    }
}

fn class_in(value: &Value) -> Option<&ClassRef> {
    value.leaves().into_iter().find_map(|leaf| match leaf {
        Value::Constant(constant) => Some(&constant.class),
        _ => None,
    })
}

pub(super) fn is_todo(argument: &Argument) -> bool {
    syn::parse2(argument.value.to_token_stream())
        .is_ok_and(|call: Macro| call.path.is_ident("todo"))
}

/// Other keys wait for the arguments, since a field may be what is shown or written.
pub(super) fn mend(revision: &mut Revision<'_>) {
    let old: HashSet<&str> =
        revision.context.survey.get(revision.id).names.iter().map(String::as_str).collect();
    let constants = &revision.comparison.sides.model.constants;
    let is_new: Vec<bool> = constants
        .iter()
        .map(|own| !own.is_local && !old.contains(own.name.value.as_str()))
        .collect();
    mend_arguments(revision, &is_new);
    if revision.patch.is_empty() {
        mend_keys(revision);
    }
    if revision.patch.is_empty() {
        (0..is_new.len())
            .filter(|&ordinal| is_new[ordinal])
            .for_each(|ordinal| wrap(revision, ordinal));
    }
}

/// The value that each argument should have and doesn't, by ordinal and then by field.
fn wanted(
    revision: &Revision<'_>,
    spellings: &[Spelling<'_>],
    is_new: &[bool],
) -> BTreeMap<(usize, usize), Literal> {
    let (comparison, mut wanted) = (revision.comparison, BTreeMap::new());
    let (sides, outcome) = (&comparison.sides, &comparison.outcome);
    let argument = |constant: usize, field: usize| &sides.model.constants[constant].args[field];
    let mut want = |constant, field, value: &Literal| {
        _ = wanted.entry((constant, field)).or_insert_with(|| value.clone())
    };
    for Fix { constant, edit } in outcome.findings.iter().flat_map(|finding| &finding.fixes) {
        if let Edit::Argument(field, value) = edit {
            want(*constant, *field, value);
        }
    }
    for (field, values) in
        outcome.computed_values.iter().filter_map(|own| Some((own.field?, &own.values)))
    {
        for value in values {
            let own = argument(value.constant, field);
            let is_open = is_todo(own) || own.is_default && is_new[value.constant];
            if spellings[field].read(&own.value).map_or(is_open, |read| read != value.expected) {
                want(value.constant, field, &value.expected);
            }
        }
    }
    for computed in &outcome.computed_keys {
        let Subject::Field(field) = sides.model.lookups[computed.lookup].subject else { continue };
        for own in computed.constants.iter().filter(|own| is_todo(argument(own.constant, field))) {
            own.value.iter().for_each(|value| want(own.constant, field, value));
        }
    }
    // Java supplies a new constant's values even where they are not compared.
    for (field, source) in
        comparison.sources.iter().enumerate().filter_map(|(field, own)| Some((field, (*own)?)))
    {
        for (constant, java) in
            sides.java_ordinals.iter().enumerate().filter(|(own, _)| is_todo(argument(*own, field)))
        {
            let value = java.and_then(|java| {
                to_literal(&spellings[field].ty, source.column.value(java).ok()?).ok()
            });
            value.iter().for_each(|value| want(constant, field, value));
        }
    }
    wanted
}

fn mend_arguments(revision: &mut Revision<'_>, is_new: &[bool]) {
    let (model, spellings) = (revision.comparison.sides.model, Spelling::all(revision));
    let mut additions = BTreeMap::<usize, Vec<String>>::new();
    for ((constant, field), value) in wanted(revision, &spellings, is_new) {
        let (own, spelling) = (&model.constants[constant].args[field], &spellings[field]);
        let Some(text) =
            spelling.spell(&value).filter(|_| spelling.read(&own.value) != Some(value))
        else {
            continue;
        };
        match own.is_default {
            true => additions
                .entry(constant)
                .or_default()
                .push(format!("{} = {text}", model.fields[field].ident)),
            false => revision.patch.replace(range(&own.value), text),
        }
    }
    for (constant, values) in additions {
        let variant = revision.variant(constant);
        let key = keys::add_arguments(variant, &values, &mut revision.patch);
        keys::add(revision.item, variant, key.as_slice(), &mut revision.patch);
    }
}

/// One key of each variant in a round, since two edits to one attribute could overlap.
fn mend_keys(revision: &mut Revision<'_>) {
    let mut by_constant = BTreeMap::<usize, Vec<&Edit>>::new();
    for fix in revision.comparison.outcome.findings.iter().flat_map(|finding| &finding.fixes) {
        by_constant.entry(fix.constant).or_default().push(&fix.edit);
    }
    for (constant, edits) in by_constant {
        let (item, variant, patch) =
            (revision.item, revision.variant(constant), &mut revision.patch);
        let text_edit = edits.iter().find_map(|edit| match edit {
            Edit::Display(text) => Some(("display", text.as_deref())),
            Edit::SerdeName(text) => Some(("serde_name", text.as_deref())),
            _ => None,
        });
        let aliases = edits.iter().filter_map(|edit| match edit {
            Edit::NewAlias(alias) => Some(write::text_key("alias", alias)),
            _ => None,
        });
        let added = match text_edit {
            Some((key, text)) => Vec::from_iter(keys::set_text(item, variant, key, text, patch)),
            None => aliases.collect(),
        };
        keys::add(item, variant, &added, patch);
    }
}

/// Breaks a new variant's attribute into lines as `port` would, now that it is complete.
fn wrap(revision: &mut Revision<'_>, ordinal: usize) {
    let (variant, patch) = (revision.variant(ordinal), &mut revision.patch);
    let [(attr, entries)] = &keys::entries(&variant.attrs)[..] else { return };
    let (whole, text) = (attribute_range(attr), patch.text);
    let (indentation, start) = (patch.indentation(whole.start), patch.line_start(whole.start));
    let Some(end) = patch
        .line_end(whole.end)
        .filter(|_| patch.starts_line(whole.start) && !text[whole.clone()].contains('\n'))
    else {
        return;
    };
    let mut given: Vec<_> = revision.comparison.sides.model.constants[ordinal]
        .args
        .iter()
        .zip(revision.comparison.sides.model.fields)
        .filter(|(own, _)| !own.is_default)
        .collect();
    given.sort_by_key(|(own, _)| range(&own.value).start);
    let argument = |(own, field): &(&Argument, &FieldAttr)| match field.default {
        Some(_) => format!("{} = {}", field.ident, &text[range(&own.value)]),
        None => text[range(&own.value)].to_owned(),
    };
    let key = |entry: &Entry| match entry.key == "args" {
        true => Key::List("args", given.iter().map(argument).collect()),
        false => Key::Plain(text[range(entry)].to_owned()),
    };
    let keys: Vec<Key> = entries.iter().map(key).collect();
    let lines = write::attributes(&keys, None, WIDTH.saturating_sub(indentation.len()));
    patch.replace(start..end, patch.lines(&lines, indentation, start));
}
