//! Every enum of the inputs, by name.

use std::collections::{HashMap, HashSet};
use std::ops::Index;

use java_enum_reader::{ClassRef, Value, printable, simple_name};
use wildmatch::WildMatch;

use crate::inputs::Found;
use crate::log::Log;

/// A position in the catalog.
pub(crate) type Id = usize;

pub(crate) struct Catalog {
    enums: Vec<Found>,
    by_canonical_name: HashMap<String, Id>,
    /// The enums whose constants each one's fields hold.
    uses: Vec<HashSet<Id>>,
}

impl Catalog {
    /// Of two enums with one name, fields refer to the first.
    pub(crate) fn new(enums: Vec<Found>) -> Self {
        let names = enums.iter().map(|found| found.description.class.replace('$', "."));
        let by_canonical_name = names.enumerate().rev().map(|(id, name)| (name, id)).collect();
        let mut catalog = Self { enums, by_canonical_name, uses: Vec::new() };
        catalog.uses = (0..catalog.enums.len()).map(|id| catalog.used_by(id)).collect();
        catalog
    }

    /// Logs each pattern that matches nothing.
    pub(crate) fn select(
        &self,
        patterns: &[String],
        excluded: &[String],
        log: &mut Log,
    ) -> Vec<Id> {
        let mut is_selected = vec![patterns.is_empty(); self.enums.len()];
        for pattern in patterns {
            let matches = self.matching(pattern);
            if matches.is_empty() {
                let pattern = printable(pattern);
                log.error(format_args!(
                    "no enum matches `{pattern}`; `java-enum list` shows them all"
                ));
            }
            for id in matches {
                is_selected[id] = true;
            }
        }

        excluded
            .iter()
            .flat_map(|pattern| self.matching(pattern))
            .for_each(|id| is_selected[id] = false);
        if !is_selected.contains(&true) && !log.has_failed() {
            log.error(if self.enums.is_empty() {
                "no enum was found"
            } else {
                "every enum is excluded"
            });
        }
        (0..self.enums.len()).filter(|&id| is_selected[id]).collect()
    }

    fn matching(&self, pattern: &str) -> Vec<Id> {
        let matcher = WildMatch::new(pattern);
        let mut matches = Vec::new();
        for (id, found) in self.enums.iter().enumerate() {
            let class = &found.description.class;
            if matcher.matches(class)
                || matcher.matches(&class.replace('$', "."))
                || matcher.matches(simple_name(class))
            {
                matches.push(id);
            }
        }
        matches
    }

    pub(crate) fn resolve(&self, class: &ClassRef) -> Option<Id> {
        class.candidates.iter().find_map(|name| self.by_canonical_name.get(name).copied())
    }

    /// Whether the constants of `start` lead to those of `goal`.
    pub(crate) fn leads_to(&self, start: Id, goal: Id) -> bool {
        let mut pending = vec![start];
        let mut seen = HashSet::new();
        while let Some(id) = pending.pop() {
            pending.extend(self.uses[id].iter().filter(|&&used| seen.insert(used)));
        }
        seen.contains(&goal)
    }

    fn used_by(&self, id: Id) -> HashSet<Id> {
        let description = &self[id].description;
        let ordinals = 0..description.constants.len();
        let values = description.fields.iter().flat_map(|field| {
            ordinals.clone().filter_map(|ordinal| field.column.value(ordinal).ok())
        });
        let used = values.flat_map(Value::leaves).filter_map(|leaf| match leaf {
            Value::Constant(constant) => self.resolve(&constant.class),
            _ => None,
        });
        used.collect()
    }
}

impl Index<Id> for Catalog {
    type Output = Found;

    fn index(&self, id: Id) -> &Found {
        &self.enums[id]
    }
}
