//! A finder is a look-up.

use std::collections::HashSet;

use java_enum_mirror::spelling::{is_same_kind, java_key, key_literal, type_for_keys};
use java_enum_reader::{Finder, KeyType, Primitive, Property, Table};
use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{Enum, Field, Lookup, Origin};

/// The overloads of one name that take one kind of key.
struct Overloads<'a> {
    /// The one with the widest key.
    finder: &'a Finder,
    table: &'a Table,
}

impl<'a> Overloads<'a> {
    /// `mirror_lookups` means them all by one name, so they must agree.
    fn new(finders: &[&'a Finder]) -> Option<Self> {
        let widest = finders.iter().max_by_key(|finder| finder.key_type)?;
        let table = widest.table.as_ref().ok()?;
        for finder in finders {
            if !table.within(finder.key_type).answers_as(finder.table.as_ref().ok()?) {
                return None;
            }
        }
        Some(Self { finder: widest, table })
    }
}

impl<'a> Enum<'a> {
    /// For the finders whose names pass the test, and that no look-up stands for yet.
    pub(crate) fn add_lookups(&mut self, is_wanted: &dyn Fn(&str) -> bool) {
        let mut all = self.overloads();
        all.retain(|overloads| {
            is_wanted(&overloads.finder.name) && !self.has_lookup_for(overloads.finder)
        });
        // The first look-up of a field gets the best name, so that should be the plainest.
        all.sort_by_key(|overloads| {
            overloads.table.otherwise().is_some() || overloads.table.ignores_case()
        });
        for overloads in all {
            match self.lookup_for(&overloads) {
                Some(position) => self.lookups[position].finders.push(&overloads.finder.name),
                None => self.leave_out(&spell(overloads.finder), None),
            }
        }
    }

    /// Java has no such look-up, so there is none where a finder is known to take that kind of key.
    pub(super) fn add_default_lookup(&mut self) {
        let is_key = |field: &Field<'_>| field.java_field().is_some() && field.is_key();
        let Some(position) = self.fields.iter().position(is_key) else { return };
        let mut known = self.java().finders.iter().filter(|finder| finder.table.is_ok());
        if !known.any(|finder| is_same_kind(&self.fields[position].ty, finder.key_type)) {
            self.lookups.push(Lookup::plain(Subject::Field(position)));
        }
    }

    fn has_lookup_for(&self, finder: &Finder) -> bool {
        let mut named =
            self.lookups.iter().filter(|lookup| lookup.finders.contains(&finder.name.as_str()));
        named.any(|lookup| is_same_kind(self.keys(lookup.subject).0.leaf(), finder.key_type))
    }

    /// Those that are known.
    fn overloads(&mut self) -> Vec<Overloads<'a>> {
        let mut groups: Vec<Vec<&Finder>> = Vec::new();
        for finder in &self.java().finders {
            let is_alike = |other: &Finder| {
                other.name == finder.name
                    && (other.key_type == KeyType::Text) == (finder.key_type == KeyType::Text)
            };
            match groups.iter_mut().find(|group| is_alike(group[0])) {
                Some(group) => group.push(finder),
                None => groups.push(vec![finder]),
            }
        }

        let mut known = Vec::new();
        for group in groups {
            match Overloads::new(&group) {
                Some(overloads) => known.push(overloads),
                None => group.into_iter().for_each(|finder| self.leave_out(&spell(finder), None)),
            }
        }
        known
    }

    /// The position of a look-up that answers as the finder does, which is added if need be.
    fn lookup_for(&mut self, overloads: &Overloads<'a>) -> Option<usize> {
        let Overloads { finder, table } = *overloads;
        let answers = |lookup: &Lookup<'_>| {
            self.table_of(lookup, finder.key_type).is_some_and(|ours| ours.answers_as(table))
        };
        if let Some(position) = self.lookups.iter().position(answers) {
            return Some(position);
        }
        let candidate = self.candidates(finder, table).find(answers);
        let lookup = candidate.or_else(|| self.with_new_field(finder, table))?;
        self.lookups.push(lookup);
        Some(self.lookups.len() - 1)
    }

    /// On what the finder reads, and then on all else.
    fn candidates(&self, finder: &Finder, table: &Table) -> impl Iterator<Item = Lookup<'a>> {
        let read = finder.reads.iter().filter_map(|property| match *property {
            Property::Field(java) => self.field_for(java).map(Subject::Field),
            Property::Name => Some(Subject::Name),
            Property::Ordinal => Some(Subject::Ordinal),
        });
        let all =
            (0..self.fields.len()).map(Subject::Field).chain([Subject::Name, Subject::Ordinal]);
        read.chain(all).flat_map(move |subject| {
            [None, Some(Prefer::First), Some(Prefer::Last)]
                .map(|prefer| Lookup { prefer, ..Lookup::like(table, subject) })
        })
    }

    fn with_new_field(&mut self, finder: &'a Finder, table: &Table) -> Option<Lookup<'a>> {
        if table.entries().any(|(_, outcome)| outcome.is_none()) {
            return None;
        }
        let keys = table.keys_by_ordinal(self.variants.len());
        let leaf = type_for_keys(finder.key_type, table.entries().map(|(key, _)| key))?;
        let ty = match (keys.iter().map(Vec::len).min()?, keys.iter().map(Vec::len).max()?) {
            (1, 1) => leaf,
            (_, ..=1) => RustType::Option(leaf.into()),
            _ => RustType::Slice(leaf.into()),
        };

        let mut values = Vec::new();
        for keys in keys {
            let literals = keys.into_iter().map(|key| key_literal(ty.leaf(), key, finder.key_type));
            values.push(ty.holding(literals.collect::<Option<_>>()?)?);
        }
        self.fields.push(Field::new(Origin::Finder(&finder.name), ty, values).with_default());
        Some(Lookup::like(table, Subject::Field(self.fields.len() - 1)))
    }

    /// Their type, and each constant's.
    pub(super) fn keys(&self, subject: Subject) -> (RustType, Vec<Literal>) {
        let constants = self.java().constants.iter();
        match subject {
            Subject::Field(position) => {
                (self.fields[position].ty.clone(), self.fields[position].values.clone())
            }
            Subject::Ordinal => (
                RustType::USIZE,
                constants.zip(0..).map(|(_, ordinal)| Literal::Integer(ordinal)).collect(),
            ),
            _ => (
                RustType::Str,
                constants.map(|constant| Literal::Str(constant.name.clone())).collect(),
            ),
        }
    }

    /// What a look-up finds for the keys of this type. `None` if it can't take them, or if the derive
    /// would refuse it.
    fn table_of(&self, lookup: &Lookup<'_>, key_type: KeyType) -> Option<Table> {
        let (ty, values) = self.keys(lookup.subject);
        let key = match &ty {
            RustType::Option(key) | RustType::Slice(key) => key,
            key => key,
        };
        let is_character = key_type == KeyType::Integer(Primitive::Char);
        if !is_same_kind(key, key_type) || *key == RustType::Char && !is_character {
            return None;
        }

        let mut pairs = Vec::new();
        let mut seen = HashSet::new();
        let mut has_duplicates = false;
        for (ordinal, value) in values.iter().enumerate() {
            for literal in value.keys() {
                let text = literal.shown().unwrap_or_default();
                has_duplicates |= !seen.insert(if lookup.ignores_case {
                    text.to_ascii_lowercase()
                } else {
                    text
                });
                pairs.extend(java_key(key, literal, key_type).map(|key| (key, Some(ordinal))));
            }
        }
        if has_duplicates != lookup.prefer.is_some() {
            return None;
        }
        if lookup.prefer == Some(Prefer::Last) {
            pairs.reverse();
        }
        Some(Table::new(pairs, lookup.or, lookup.ignores_case))
    }
}

impl Lookup<'_> {
    pub(super) fn plain(subject: Subject) -> Self {
        Self {
            function: String::new(),
            subject,
            ignores_case: false,
            prefer: None,
            or: None,
            finders: Vec::new(),
        }
    }

    /// With the options of a finder's table.
    fn like(table: &Table, subject: Subject) -> Self {
        Self { ignores_case: table.ignores_case(), or: table.otherwise(), ..Self::plain(subject) }
    }
}

fn spell(finder: &Finder) -> String {
    format!("{}({})", finder.name, finder.key_type.to_type())
}
