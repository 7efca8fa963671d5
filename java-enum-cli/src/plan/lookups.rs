//! Ports each of Java's finders as a look-up.

use std::collections::HashSet;

use java_enum_mirror::spelling::{is_same_kind, java_key, key_literal, type_for_keys};
use java_enum_reader::{Finder, FinderTable, KeyType, Primitive, Property};
use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::Subject;
use java_enum_syntax::{Literal, RustType};

use super::enumeration::{FieldOrigin, PlannedEnum, PlannedField, PlannedLookup};

/// The overloads of one name that take one kind of key.
struct Overloads<'a> {
    /// The one with the widest key.
    finder: &'a Finder,
    table: &'a FinderTable,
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

impl<'a> PlannedEnum<'a> {
    /// Ports each finder whose name is wanted, unless it already has a look-up.
    pub(crate) fn add_lookups(&mut self, is_wanted: &dyn Fn(&str) -> bool) {
        let mut wanted = self.known_overloads();
        wanted.retain(|overloads| {
            is_wanted(&overloads.finder.name) && !self.has_lookup_for(overloads.finder)
        });
        // The first look-up of a field gets the best name, so that should be the plainest.
        wanted.sort_by_key(|overloads| {
            overloads.table.otherwise().is_some() || overloads.table.ignores_case()
        });

        for overloads in wanted {
            match self.lookup_for(&overloads) {
                Some(position) => self.lookups[position].finders.push(&overloads.finder.name),
                None => self.leave_out(&overloads.finder.signature(), None),
            }
        }
    }

    /// Adds a look-up by the first unique field, unless Java has a finder for that kind of key.
    pub(super) fn add_default_lookup(&mut self) {
        let first_key =
            self.fields.iter().position(|field| field.java_field().is_some() && field.is_key());
        let Some(position) = first_key else { return };

        let ty = &self.fields[position].ty;
        let finders = &self.java().finders;
        if !finders.iter().any(|finder| finder.table.is_ok() && is_same_kind(ty, finder.key_type)) {
            self.lookups.push(PlannedLookup::plain(Subject::Field(position)));
        }
    }

    /// The `value` of a class of constants has a look-up and `convert`, even if it repeats.
    pub(super) fn add_value_lookup(&mut self) {
        let (Some(_), [value]) = (&self.java().pattern, &self.fields[..]) else { return };
        let distinct: HashSet<&Literal> = value.values.iter().collect();
        let prefer = if distinct.len() < value.values.len() { Some(Prefer::First) } else { None };
        self.lookups = vec![PlannedLookup { prefer, ..PlannedLookup::plain(Subject::Field(0)) }];
        self.convert = Some(0);
    }

    fn has_lookup_for(&self, finder: &Finder) -> bool {
        self.lookups.iter().any(|lookup| {
            lookup.finders.contains(&finder.name.as_str())
                && is_same_kind(self.keys(lookup.subject).0.leaf(), finder.key_type)
        })
    }

    /// Groups the finders, and leaves out each group whose results aren't known or don't agree.
    fn known_overloads(&mut self) -> Vec<Overloads<'a>> {
        let mut groups: Vec<Vec<&Finder>> = Vec::new();
        for finder in &self.java().finders {
            match groups.iter_mut().find(|group| are_overloads(group[0], finder)) {
                Some(group) => group.push(finder),
                None => groups.push(vec![finder]),
            }
        }

        let mut known = Vec::new();
        for group in groups {
            match Overloads::new(&group) {
                Some(overloads) => known.push(overloads),
                None => {
                    for finder in group {
                        self.leave_out(&finder.signature(), None);
                    }
                }
            }
        }
        known
    }

    /// The position of a look-up that gives the finder's results. One is added if need be.
    fn lookup_for(&mut self, overloads: &Overloads<'a>) -> Option<usize> {
        if let Some(position) =
            self.lookups.iter().position(|lookup| self.agrees(lookup, overloads))
        {
            return Some(position);
        }

        let lookup = match self.on_existing_field(overloads) {
            Some(lookup) => lookup,
            None => self.on_new_field(overloads.finder, overloads.table)?,
        };
        self.lookups.push(lookup);
        Some(self.lookups.len() - 1)
    }

    fn agrees(&self, lookup: &PlannedLookup<'_>, overloads: &Overloads<'_>) -> bool {
        let table = self.table_of(lookup, overloads.finder.key_type);
        table.is_some_and(|table| table.answers_as(overloads.table))
    }

    /// Tries what the finder reads first, and then every field, the name and the ordinal.
    fn on_existing_field(&self, overloads: &Overloads<'_>) -> Option<PlannedLookup<'a>> {
        let mut subjects = Vec::new();
        for property in &overloads.finder.reads {
            match *property {
                Property::Field(java) => subjects.extend(self.field_for(java).map(Subject::Field)),
                Property::Name => subjects.push(Subject::Name),
                Property::Ordinal => subjects.push(Subject::Ordinal),
            }
        }
        for (position, field) in self.fields.iter().enumerate() {
            if !field.is_parameter {
                subjects.push(Subject::Field(position));
            }
        }
        subjects.extend([Subject::Name, Subject::Ordinal]);

        for subject in subjects {
            for prefer in [None, Some(Prefer::First), Some(Prefer::Last)] {
                let lookup =
                    PlannedLookup { prefer, ..PlannedLookup::like(overloads.table, subject) };
                if self.agrees(&lookup, overloads) {
                    return Some(lookup);
                }
            }
        }
        None
    }

    /// Adds a field that holds the finder's keys.
    fn on_new_field(
        &mut self,
        finder: &'a Finder,
        table: &FinderTable,
    ) -> Option<PlannedLookup<'a>> {
        // A field can't hold a key that finds nothing.
        if table.entries().any(|(_, ordinal)| ordinal.is_none()) {
            return None;
        }
        let keys = table.keys_by_ordinal(self.variants.len());
        let leaf = type_for_keys(finder.key_type, table.entries().map(|(key, _)| key))?;
        let fewest = keys.iter().map(Vec::len).min()?;
        let most = keys.iter().map(Vec::len).max()?;
        let ty = match (fewest, most) {
            (1, 1) => leaf,
            (_, ..=1) => RustType::Option(leaf.into()),
            _ => RustType::Slice(leaf.into()),
        };

        let mut values = Vec::new();
        for keys in keys {
            let literals = keys.into_iter().map(|key| key_literal(ty.leaf(), key, finder.key_type));
            values.push(ty.holding(literals.collect::<Option<_>>()?)?);
        }

        self.fields
            .push(PlannedField::new(FieldOrigin::Finder(&finder.name), ty, values).with_default());
        Some(PlannedLookup::like(table, Subject::Field(self.fields.len() - 1)))
    }

    /// The type of a subject's values, and each constant's value.
    pub(super) fn keys(&self, subject: Subject) -> (RustType, Vec<Literal>) {
        match subject {
            Subject::Field(position) => {
                let field = &self.fields[position];
                (field.ty.clone(), field.values.clone())
            }
            Subject::Ordinal => {
                let ordinals = 0..self.variants.len() as i128;
                (RustType::USIZE, ordinals.map(Literal::Integer).collect())
            }
            _ => {
                let names = self.java().names().map(str::to_owned);
                (RustType::Str, names.map(Literal::Str).collect())
            }
        }
    }

    /// What a look-up finds for the keys of this type. `None` if it can't take them, or if the
    /// derive would refuse it.
    fn table_of(&self, lookup: &PlannedLookup<'_>, key_type: KeyType) -> Option<FinderTable> {
        let (ty, values) = self.keys(lookup.subject);
        let key = match &ty {
            RustType::Option(key) | RustType::Slice(key) => key,
            key => key,
        };
        let is_character = key_type == KeyType::Integer(Primitive::Char);
        if !is_same_kind(key, key_type) || (*key == RustType::Char && !is_character) {
            return None;
        }

        let mut pairs = Vec::new();
        let mut seen = HashSet::new();
        let mut has_duplicates = false;
        for (ordinal, value) in values.iter().enumerate() {
            for literal in value.keys() {
                let mut text = literal.shown().unwrap_or_default();
                if lookup.ignores_case {
                    text.make_ascii_lowercase();
                }
                has_duplicates |= !seen.insert(text);
                pairs.extend(java_key(key, literal, key_type).map(|key| (key, Some(ordinal))));
            }
        }

        // The derive wants `prefer` exactly where keys repeat.
        if has_duplicates != lookup.prefer.is_some() {
            return None;
        }
        if lookup.prefer == Some(Prefer::Last) {
            pairs.reverse();
        }
        Some(FinderTable::new(pairs, lookup.or, lookup.ignores_case))
    }
}

impl PlannedLookup<'_> {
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
    fn like(table: &FinderTable, subject: Subject) -> Self {
        Self { ignores_case: table.ignores_case(), or: table.otherwise(), ..Self::plain(subject) }
    }
}

fn are_overloads(left: &Finder, right: &Finder) -> bool {
    left.name == right.name && (left.key_type == KeyType::Text) == (right.key_type == KeyType::Text)
}
