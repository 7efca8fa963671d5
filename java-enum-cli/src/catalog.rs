//! Every enum of the inputs, by name.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Index;

use java_enum_reader::{ClassRef, Value, printable, simple_name};
use wildmatch::WildMatch;

use crate::inputs::Found;
use crate::log::Log;

/// A position in the catalog, which is sorted by binary name.
pub(crate) type Id = usize;

pub(crate) struct Catalog {
    enums: Vec<Found>,
    by_canonical_name: HashMap<String, Id>,
    /// The enums whose constants each one's fields hold.
    uses: Vec<HashSet<Id>>,
}

impl Catalog {
    pub(crate) fn new(found: Vec<Found>) -> Self {
        let mut by_name = BTreeMap::new();
        for found in found {
            by_name.entry(found.description.class.clone()).or_insert(found);
        }
        let by_canonical_name =
            by_name.keys().map(|name| name.replace('$', ".")).zip(0..).collect();
        let mut catalog =
            Self { enums: by_name.into_values().collect(), by_canonical_name, uses: Vec::new() };
        catalog.uses = (0..catalog.enums.len()).map(|id| catalog.used_by(id)).collect();
        catalog
    }

    /// Logs each pattern that matches nothing.
    pub(crate) fn select(&self, patterns: &[String], log: &mut Log) -> Vec<Id> {
        let mut is_selected = vec![patterns.is_empty(); self.enums.len()];
        for pattern in patterns {
            let (matcher, mut has_matched) = (WildMatch::new(pattern), false);
            for (found, is_selected) in self.enums.iter().zip(&mut is_selected) {
                let class = &found.description.class;
                if [class, &class.replace('$', "."), simple_name(class)]
                    .iter()
                    .any(|name| matcher.matches(name))
                {
                    (*is_selected, has_matched) = (true, true);
                }
            }
            if !has_matched {
                log.error(format_args!(
                    "no enum matches `{}`; `java-enum list` shows them all",
                    printable(pattern)
                ));
            }
        }
        if patterns.is_empty() && self.enums.is_empty() && !log.has_failed() {
            log.error("no enum was found");
        }
        (0..self.enums.len()).filter(|&id| is_selected[id]).collect()
    }

    pub(crate) fn resolve(&self, class: &ClassRef) -> Option<Id> {
        class.candidates.iter().find_map(|name| self.by_canonical_name.get(name).copied())
    }

    /// Whether the constants of `start` lead to those of `goal`.
    pub(crate) fn leads_to(&self, start: Id, goal: Id) -> bool {
        let (mut pending, mut seen) = (vec![start], HashSet::new());
        while let Some(id) = pending.pop() {
            pending.extend(self.uses[id].iter().filter(|&&used| seen.insert(used)));
        }
        seen.contains(&goal)
    }

    fn used_by(&self, id: Id) -> HashSet<Id> {
        let description = &self[id].description;
        let ordinals = 0..description.constants.len();
        let values = description
            .fields
            .iter()
            .flat_map(|field| ordinals.clone().filter_map(|ordinal| field.value(ordinal).ok()));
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
