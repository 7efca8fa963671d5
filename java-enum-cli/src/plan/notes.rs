//! Adds the members that nothing tried to port to the `// Not ported` comment.

use std::collections::HashSet;

use java_enum_reader::{OtherMember, printable};

use super::enumeration::PlannedEnum;

impl PlannedEnum<'_> {
    pub(super) fn add_notes(&mut self) {
        let java = self.java();
        let mut methods = HashSet::new();
        for member in &java.others {
            match member {
                OtherMember::Method(name) if name != "main" && methods.insert(name) => {
                    self.leave_out(&format!("{name}(…)"), None)
                }
                OtherMember::StaticField(name, held) => {
                    let hint = held.map(|ordinal| format!("use {}", self.variants[ordinal]));
                    self.leave_out(name, hint);
                }
                OtherMember::Method(_) => {}
            }
        }

        for constant in &self.found.left_out {
            self.left_out.push(constant.label());
        }
        let kind = if java.pattern.is_some() { "supertype" } else { "interface" };
        for supertype in &java.missing_supertypes {
            let hint = Some("not among the inputs".to_owned());
            self.leave_out(&format!("{kind} {}", supertype.sure_name()), hint);
        }

        if self.class.is_none() {
            let class = printable(&java.class);
            self.notes.push(format!("`mirrors`, as `class` can't spell `{class}`"));
        } else if self.found.is_misplaced {
            let note = "`mirrors`, as the source is not in the folder of its package; \
                        unpack it, and port that";
            self.notes.push(note.to_owned());
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.left_out.is_empty() && self.notes.is_empty()
    }
}
