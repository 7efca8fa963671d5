//! What the comment above an enum says is not ported.

use std::collections::HashSet;

use java_enum_reader::{Member, printable};

use super::enumeration::Enum;

/// More static fields than this are only counted.
const MAX_STATIC_FIELDS: usize = 3;

impl Enum<'_> {
    pub(super) fn add_notes(&mut self) {
        let left_out =
            self.left_out.iter().map(|(reason, names)| format!("{}: {reason}", names.join(", ")));
        self.notes.extend(left_out);
        let (mut methods, mut fields, mut interfaces) = (Vec::new(), Vec::new(), Vec::new());
        let (java, mut seen) = (self.java(), HashSet::new());
        for member in &java.others {
            match member {
                Member::Method(name) => {
                    methods.extend(seen.insert(name).then(|| quoted(&format!("{name}(…)"))))
                }
                Member::StaticField(name, held) => fields.push((name, *held)),
                Member::Interface(name) => interfaces.push(quoted(name)),
            }
        }
        self.add_list("methods that are static, take arguments or return nothing:", &methods);
        fields.sort_by_key(|(_, held)| held.is_none());
        let field = |&(name, held): &(&String, Option<usize>)| match held {
            Some(ordinal) => {
                format!("{} (which is {})", quoted(name), quoted(&java.constants[ordinal].name))
            }
            None => quoted(name),
        };
        let mut named: Vec<String> = fields.iter().take(MAX_STATIC_FIELDS).map(field).collect();
        named.extend(
            (fields.len() > named.len())
                .then(|| format!("and {} more", fields.len() - MAX_STATIC_FIELDS)),
        );
        self.add_list(
            if fields.len() == 1 { "the static field" } else { "the static fields" },
            &named,
        );
        self.add_list(
            if interfaces.len() == 1 { "the interface" } else { "the interfaces" },
            &interfaces,
        );
        if self.class.is_none() {
            self.notes.push(format!(
                "the class's name {}, which `class` can't spell, and so `mirrors`",
                quoted(&java.class)
            ));
        } else if self.found.is_misplaced {
            self.notes.push("`mirrors`, as the source is not in the folder of its package; unpack it, and port that".to_owned());
        }
    }

    fn add_list(&mut self, heading: &str, items: &[String]) {
        self.notes.extend((!items.is_empty()).then(|| format!("{heading} {}", items.join(", "))));
    }
}

fn quoted(name: &str) -> String {
    format!("`{}`", printable(name))
}
