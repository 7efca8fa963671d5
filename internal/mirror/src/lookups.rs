//! Holds the look-up of a `JavaEnum` to the [`Rule`], for every key that Java's finder takes.

use std::cmp::Reverse;
use std::collections::HashMap;

use java_enum_reader::{Finder, FinderKey, FinderTable, KeyType, printable};
use java_enum_syntax::Literal;
use java_enum_syntax::attr::{Prefer, Text};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Lookup, Subject};
use java_enum_table::Case;
use quote::ToTokens;

use crate::diff::{AllowedKeys, ComputedKeys, ComputedValue, Diff, Finding, FindingId, Kind};
use crate::pairs::{is_named, report_missing_finder};
use crate::rule::Rule;
use crate::sides::{Sides, abridged};
use crate::spelling::{is_same_kind, java_key, key_literal};
use crate::table::{JavaTable, plain_key};

const HELP: &str = "to leave a look-up unchecked, remove it from `mirror_lookups(...)`";

/// One entry of `mirror_lookups`, while it is compared with one finder.
struct LookupComparison<'a> {
    sides: &'a Sides<'a>,
    lookup: &'a Lookup<'a>,
    /// The finder's name, as the attribute has it.
    finder_name: &'a Text,
    key_type: KeyType,
    table: &'a FinderTable,
    rule: Rule<'a>,
    /// The field that edits may give Java's keys. `None` if `mirror_fields` already decides its
    /// values.
    free_field: Option<usize>,
    /// Java's keys, by the ordinals in Java.
    java_keys: Vec<Vec<&'a FinderKey>>,
}

pub(crate) fn compare(sides: &Sides<'_>, diff: &mut Diff, errors: &mut Errors) {
    for (function, finder) in &sides.finders {
        let table = known_table(sides, finder, &function.path, diff);
        diff.left_to_test += table.map_or(0, |table| table.entries().count());
    }
    diff.left_to_test += sides.mirror.user_lookups.len() * sides.shared().count();

    for (position, finder_name) in &sides.mirror.lookups {
        let lookup = &sides.model.lookups[*position];
        let free_field = match lookup.subject {
            Subject::Field(field) if !sides.is_paired(lookup.subject) => Some(field),
            _ => None,
        };
        for finder in finders(sides, lookup, finder_name, errors) {
            let Some(table) = known_table(sides, finder, finder_name, diff) else { continue };
            let java_keys = table.keys_by_ordinal(sides.java.constants.len());
            let comparison = LookupComparison {
                sides,
                lookup,
                finder_name,
                key_type: finder.key_type,
                table,
                rule: Rule::new(sides, JavaTable::of_finder(finder.key_type, table)),
                free_field,
                java_keys,
            };
            match comparison.compare_options() {
                Some(text) => diff.findings.push(Finding::of_enum(finder_name, text, Kind::Manual)),
                None => comparison.compare(*position, diff),
            }
            for java in sides.added() {
                comparison.edit(java, diff);
            }
        }
    }
}

fn known_table<'a>(
    sides: &Sides<'_>,
    finder: &'a Finder,
    place: impl ToTokens,
    diff: &mut Diff,
) -> Option<&'a FinderTable> {
    if let Err(reason) = &finder.table {
        let name = printable(&finder.name);
        let text = format!("can't tell what `{name}` finds ({}): {reason}", sides.place(None));
        diff.findings.push(Finding::of_enum(place, text, Kind::Unknown { help: HELP }));
    }
    finder.table.as_ref().ok()
}

/// The overloads of this name that take the look-up's kind of key.
fn finders<'a>(
    sides: &Sides<'a>,
    lookup: &Lookup<'_>,
    name: &Text,
    errors: &mut Errors,
) -> Vec<&'a Finder> {
    let key = lookup.field_type.leaf();
    let mut found = Vec::new();
    for finder in &sides.java.finders {
        if is_named(finder, name) && is_same_kind(key, finder.key_type) {
            found.push(finder);
        }
    }

    if found.is_empty() {
        report_missing_finder(name, &format!(" for a key like `{key}`"), sides.java, errors);
    }
    // The first gives a new variant its keys, so it must be the one that takes them all.
    found.sort_by_key(|finder| Reverse(finder.key_type));
    found
}

impl LookupComparison<'_> {
    /// What is wrong with the look-up's `or` or its `ignore_case`.
    fn compare_options(&self) -> Option<String> {
        let function = self.lookup.function;
        let finder = printable(&self.finder_name.value);
        let rust = self.fallback();
        let java = self.table.otherwise();
        if rust.map(|rust| self.sides.java_ordinals[rust]) != java.map(Some) {
            let fix = match java.map(|java| self.sides.rust_ordinals[java]) {
                Some(Some(rust)) => {
                    format!("give the look-up `or = {}`", self.sides.model.constants[rust].ident)
                }
                Some(None) => "add that constant, and name it in the look-up's `or`".to_owned(),
                None => "remove the look-up's `or`".to_owned(),
            };
            let rust = self.rust_name(rust);
            let java = self.java_name(java);
            return Some(format!(
                "changed: for any other key, `{function}` finds {rust} in Rust, but `{finder}` \
                 finds {java} in Java; {fix}"
            ));
        }

        let has_letters = self.table.entries().any(|(key, _)| key.has_letters());
        match (self.lookup.case, self.table.ignores_case()) {
            (Case::Exact, true) => Some(format!(
                "changed: `{finder}` takes a key in any case, and `{function}` doesn't; give the \
                 look-up `ignore_case`"
            )),
            (Case::IgnoreAscii, false) if has_letters => Some(format!(
                "changed: `{function}` takes a key in any case, and `{finder}` doesn't; remove \
                 the look-up's `ignore_case`"
            )),
            _ => None,
        }
    }

    /// The look-up's `or`. A constant that only Rust has counts as finding nothing.
    fn fallback(&self) -> Option<usize> {
        self.lookup.or.filter(|&rust| !self.sides.model.constants[rust].is_local)
    }

    fn compare(&self, position: usize, diff: &mut Diff) {
        let (owners, computed) = self.rust_keys();
        let java_keys = self.table.entries().map(|(key, _)| self.folded(key));
        let mut keys: Vec<FinderKey> = java_keys.chain(owners.keys().cloned()).collect();
        keys.sort_unstable();
        keys.dedup();

        let mut probes = Vec::new();
        for key in keys {
            let owner = owners.get(&key).copied();
            if self.agrees_on(&key, owner) {
                continue;
            }
            // A key that no variant has in writing may be a computed one.
            let may_be_computed = owner.is_none() && !computed.is_empty();
            match self.probe(&key).filter(|_| may_be_computed) {
                Some(probe) => probes.push(probe),
                None => self.correct(&key, owner, diff),
            }
        }
        let constants: Vec<_> =
            computed.into_iter().filter_map(|rust| self.allowed_keys(rust)).collect();
        if !constants.is_empty() || !probes.is_empty() {
            diff.computed_keys.push(ComputedKeys { lookup: position, probes, constants });
        }
    }

    /// `owner` is the variant that has the key.
    fn agrees_on(&self, key: &FinderKey, owner: Option<usize>) -> bool {
        let plain = plain_key(key);
        match owner {
            Some(rust) => self.rule.may_own(rust, &plain),
            None => self.rule.permits(&plain, self.lookup.or),
        }
    }

    /// The variant for what Java finds.
    fn expected(&self, key: &FinderKey) -> Option<usize> {
        self.sides.rust_ordinals[self.table.get(key)?]
    }

    /// Whether either side finds a constant that the other lacks, which is a difference of its own.
    fn is_one_sided(&self, key: &FinderKey, owner: Option<usize>) -> bool {
        let is_added = self.table.get(key).is_some() && self.expected(key).is_none();
        is_added || owner.is_some_and(|rust| self.sides.is_removed(rust))
    }

    /// Leaves the key to the compiler.
    fn probe(&self, key: &FinderKey) -> Option<ComputedValue> {
        Some(ComputedValue {
            constant: self.expected(key)?,
            expected: key_literal(self.lookup.field_type.leaf(), key, self.key_type)?,
            message: self.mismatch(key, "something else"),
            span: self.finder_name.span,
        })
    }

    fn correct(&self, key: &FinderKey, owner: Option<usize>, diff: &mut Diff) {
        let owner_in_java = owner.and_then(|rust| self.sides.java_ordinals[rust]);
        let mut is_fixable = false;
        for java in [owner_in_java, self.table.get(key)].into_iter().flatten() {
            is_fixable |= self.edit(java, diff);
        }

        if !self.is_one_sided(key, owner) {
            let found = format!("{} in Rust", self.rust_name(owner.or(self.fallback())));
            let text = format!("changed: {}", self.mismatch(key, &found));
            let finding = Finding::of_enum(self.finder_name, text, Kind::fixable_if(is_fixable));
            let finding = Finding { constant: self.expected(key).or(owner), ..finding };
            let id = FindingId::Key { lookup: self.lookup.function.to_string(), key: key.clone() };
            diff.findings.push(finding.with_id(id));
        }
    }

    fn mismatch(&self, key: &FinderKey, found: &str) -> String {
        format!(
            "for {}, `{}` finds {found}, but `{}` finds {} in Java",
            abridged(&key.to_string()),
            self.lookup.function,
            printable(&self.finder_name.value),
            self.java_name(self.table.get(key)),
        )
    }

    /// The constant that each key finds, and then the constants whose keys are computed.
    fn rust_keys(&self) -> (HashMap<FinderKey, usize>, Vec<usize>) {
        let values: Vec<_> =
            (0..self.sides.model.constants.len()).map(|rust| self.written(rust)).collect();
        let prefer = self.lookup.prefer.get();
        // A computed key may win over any other.
        if prefer.is_some() && values.contains(&None) {
            return (HashMap::new(), (0..values.len()).collect());
        }

        let mut owners = HashMap::new();
        let mut computed = Vec::new();
        for (constant, value) in values.iter().enumerate() {
            let Some(value) = value else {
                computed.push(constant);
                continue;
            };
            for key in value.keys() {
                let Some(key) = java_key(self.lookup.field_type.leaf(), key, self.key_type) else {
                    continue;
                };
                let owner = owners.entry(self.folded(&key)).or_insert(constant);
                if prefer == Some(&Prefer::Last) {
                    *owner = constant;
                }
            }
        }
        (owners, computed)
    }

    /// What a variant has for the look-up's field, unless only the compiler can compute it.
    fn written(&self, rust: usize) -> Option<Literal> {
        let constant = &self.sides.model.constants[rust];
        match self.lookup.subject {
            Subject::Field(field) => self.sides.written(constant, field),
            Subject::Ordinal => {
                Some(Literal::Integer(self.sides.java_ordinals[rust].unwrap_or(usize::MAX) as i128))
            }
            _ => Some(Literal::Str(constant.name.value.clone())),
        }
    }

    fn folded(&self, key: &FinderKey) -> FinderKey {
        key.folded(self.lookup.case == Case::IgnoreAscii)
    }

    /// Java's keys for the constant of this ordinal in Java, if the look-up's type can hold them.
    fn literals(&self, java: usize) -> Option<Vec<Literal>> {
        let ty = self.lookup.field_type.leaf();
        self.java_keys[java].iter().map(|key| key_literal(ty, key, self.key_type)).collect()
    }

    /// Gives a constant just Java's keys. Returns whether its field can take them.
    fn edit(&self, java: usize, diff: &mut Diff) -> bool {
        let Some(field) = self.free_field else { return false };
        if diff.edits[java].args.contains_key(&field) {
            return true;
        }
        let Some(value) = self.literals(java).and_then(|keys| self.lookup.field_type.holding(keys))
        else {
            return false;
        };
        diff.set_argument(java, field, value);
        true
    }

    fn allowed_keys(&self, constant: usize) -> Option<AllowedKeys> {
        let keys = self.literals(self.sides.java_ordinals[constant]?)?;
        let message = format!(
            "`{}` finds {} for a key that Java's `{}` doesn't map to it",
            self.lookup.function,
            self.rust_name(Some(constant)),
            printable(&self.finder_name.value)
        );
        let for_unknown = self.rule.allowed_for(self.table.otherwise().as_slice());
        let keys = if for_unknown.variants.contains(&Some(constant)) { None } else { Some(keys) };
        Some(AllowedKeys { constant, keys, message })
    }

    fn rust_name(&self, ordinal: Option<usize>) -> String {
        quoted(ordinal.map(|rust| &self.sides.model.constants[rust].name.value))
    }

    fn java_name(&self, ordinal: Option<usize>) -> String {
        quoted(ordinal.map(|java| &self.sides.java.constants[java].name))
    }
}

fn quoted(name: Option<&String>) -> String {
    name.map_or_else(|| "nothing".to_owned(), |name| format!("`{}`", printable(name)))
}
