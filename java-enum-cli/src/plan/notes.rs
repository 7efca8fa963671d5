//! What else the comment above an enum says is not ported.

use std::collections::HashSet;

use java_enum_reader::{Member, printable};

use super::enumeration::Enum;
use crate::inputs::ClassPath;

impl Enum<'_> {
    pub(super) fn add_notes(&mut self, class_path: &ClassPath) {
        let java = self.java();
        let mut methods = HashSet::new();
        for member in &java.others {
            match member {
                Member::Method(name) if methods.insert(name) => {
                    self.leave_out(&format!("{name}(…)"), None)
                }
                Member::StaticField(name, held) => {
                    self.leave_out(
                        name,
                        held.map(|ordinal| format!("use {}", self.variants[ordinal].identifier)),
                    );
                }
                Member::Method(_) => {}
            }
        }
        for interface in &java.origin.missing_interfaces {
            if class_path.locate_class(interface).is_none() {
                self.leave_out(
                    &format!("interface {interface}"),
                    Some("not among the inputs".to_owned()),
                );
            }
        }

        if self.class.is_none() {
            self.notes
                .push(format!("`mirrors`, as `class` can't spell `{}`", printable(&java.class)));
        } else if self.found.is_misplaced {
            self.notes.push("`mirrors`, as the source is not in the folder of its package; unpack it, and port that".to_owned());
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.left_out.is_empty() && self.notes.is_empty()
    }
}
