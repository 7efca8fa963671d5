//! Every enum of the inputs, by name.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Index;

use java_enum_reader::{ClassRef, Value, printable, simple_name};
use java_enum_syntax::errors::code_list;
use wildmatch::WildMatch;

use crate::inputs::FoundEnum;
use crate::log::Log;
use crate::options::ConstantsOption;

/// A position in the catalog.
pub(crate) type Id = usize;

#[derive(Default)]
pub(crate) struct Catalog {
    enums: Vec<FoundEnum>,
    by_canonical_name: HashMap<String, Id>,
    /// The enums whose constants each one's fields hold.
    uses: Vec<BTreeSet<Id>>,
}

impl Catalog {
    /// Of two enums with one name, fields refer to the first.
    pub(crate) fn new(enums: Vec<FoundEnum>) -> Self {
        let mut by_canonical_name = HashMap::new();
        for (id, found) in enums.iter().enumerate() {
            by_canonical_name.entry(found.description.identity().replace('$', ".")).or_insert(id);
        }

        let mut catalog = Self { enums, by_canonical_name, uses: Vec::new() };
        catalog.uses = (0..catalog.enums.len()).map(|id| catalog.used_by(id)).collect();
        catalog
    }

    /// The enums that `--class` and `--exclude` leave. Logs each pattern that matches nothing.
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

        for pattern in excluded {
            for id in self.matching(pattern) {
                is_selected[id] = false;
            }
        }
        if !is_selected.contains(&true) && !log.has_failed() {
            log.error(if self.enums.is_empty() {
                "no enum was found"
            } else {
                "every enum is excluded"
            });
        }
        (0..self.enums.len()).filter(|&id| is_selected[id]).collect()
    }

    /// The enums that `--constants` asks for. Logs each that can't be made.
    pub(crate) fn select_constants(&self, options: &[ConstantsOption], log: &mut Log) -> Vec<Id> {
        let mut selected = Vec::new();
        for option in options {
            let mut classes = Vec::new();
            for (id, FoundEnum { description, .. }) in self.enums.iter().enumerate() {
                if description.pattern.as_ref() == Some(&option.pattern)
                    && option.is_of(&description.class)
                {
                    classes.push(id);
                }
            }

            let has_match =
                |id: &Id| self[*id].description.constants.len() + self[*id].left_out.len() > 0;
            if classes.iter().any(has_match) {
                classes.retain(has_match);
            }
            let problem = match classes[..] {
                [] => "the inputs have no such class".to_owned(),
                [id] if !self[id].description.constants.is_empty() => {
                    let Err(failure) = self[id].description.without(&[]) else {
                        selected.push(id);
                        continue;
                    };
                    format!("the class {failure}")
                }
                [id, ..] if !has_match(&id) => {
                    let missing = &self[id].description.missing_supertypes;
                    let mut problem = "no `static final` integer or text matches".to_owned();
                    if let Some(supertype) = missing.first() {
                        let supertype = printable(supertype.sure_name());
                        problem += &format!(", but the inputs lack its supertype `{supertype}`");
                    }
                    problem
                }
                [_] => "none of those fields is a compile-time constant".to_owned(),
                _ => {
                    let names = classes.iter().map(|&id| printable(&self[id].description.class));
                    format!("the class could be any of {}; give its full name", code_list(names))
                }
            };
            // A class that can't be read has had its error.
            if !classes.is_empty() || !log.has_failed() {
                let (class, pattern) = (printable(&option.class), printable(&option.pattern));
                log.error(format_args!("`{class}.{pattern}`: {problem}"));
            }
        }
        selected
    }

    fn matching(&self, pattern: &str) -> Vec<Id> {
        let matcher = WildMatch::new(pattern);
        let mut matches = Vec::new();
        for (id, found) in self.enums.iter().enumerate() {
            let class = &found.description.class;
            if found.description.pattern.is_some() {
                continue;
            }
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

    /// Whether the fields of `start` hold constants of `goal`, directly or through other enums.
    pub(crate) fn leads_to(&self, start: Id, goal: Id) -> bool {
        let mut pending = vec![start];
        let mut seen = HashSet::new();
        while let Some(id) = pending.pop() {
            for &used in &self.uses[id] {
                if seen.insert(used) {
                    pending.push(used);
                }
            }
        }
        seen.contains(&goal)
    }

    /// The enums that the fields of `id` hold, and of which the inputs have different copies.
    pub(crate) fn ambiguous_uses(&self, id: Id) -> impl Iterator<Item = Id> {
        self.uses[id].iter().copied().filter(|&used| self[used].is_ambiguous())
    }

    fn used_by(&self, id: Id) -> BTreeSet<Id> {
        let mut used = BTreeSet::new();
        for field in &self[id].description.fields {
            for leaf in field.column.known_values().flat_map(Value::leaves) {
                if let Value::Constant(constant) = leaf {
                    used.extend(self.resolve(&constant.class));
                }
            }
        }
        used
    }
}

impl Index<Id> for Catalog {
    type Output = FoundEnum;

    fn index(&self, id: Id) -> &FoundEnum {
        &self.enums[id]
    }
}
