//! Chooses among the copies of an enum that several inputs have.

use std::collections::{BTreeMap, HashMap};

use java_enum_reader::{Description, Summary};

use super::Found;

/// For each class, the first compiled copy and the first source. They may arrive in any order.
#[derive(Default)]
pub(super) struct Copies {
    by_class: BTreeMap<String, Vec<(Rank, Found)>>,
    arrivals: usize,
}

/// The position of the input, and then the order within it.
type Rank = (usize, usize);

impl Copies {
    pub(super) fn add(&mut self, input: usize, found: Found) {
        self.arrivals += 1;
        let kept = self.by_class.entry(found.description.class.clone()).or_default();
        kept.push(((input, self.arrivals), found));
        kept.sort_by_key(|(rank, _)| *rank);
        kept.dedup_by_key(|(_, found)| found.description.origin.is_compiled);
        kept.truncate(2);
    }

    /// The first copy of each, by binary name. A class file gets the Javadoc of its source.
    pub(super) fn into_first(self) -> Vec<Found> {
        let first = |kept: Vec<(Rank, Found)>| {
            let mut kept = kept.into_iter().map(|(_, found)| found);
            let mut first = kept.next()?;
            if let Some(source) = kept.find(|own| !own.description.origin.is_compiled) {
                take_javadoc(&mut first.description, source.description);
            }
            Some(first)
        };
        self.by_class.into_values().filter_map(first).collect()
    }
}

fn take_javadoc(compiled: &mut Description, source: Description) {
    let constants = source.constants.into_iter().map(|own| (own.name, own.summary));
    let fields = source.fields.into_iter().map(|own| (own.column.name, own.column.summary));
    let methods =
        source.methods.into_iter().map(|own| (own.column.name + "()", own.column.summary));
    let mut summaries: HashMap<String, Summary> = constants.chain(fields).chain(methods).collect();
    let mut take = |name: &str| summaries.remove(name).unwrap_or_default();
    compiled.summary = source.summary;
    for constant in &mut compiled.constants {
        constant.summary = take(&constant.name);
    }
    for field in &mut compiled.fields {
        field.column.summary = take(&field.column.name);
    }
    for method in &mut compiled.methods {
        method.column.summary = take(&format!("{}()", method.column.name));
    }
}
