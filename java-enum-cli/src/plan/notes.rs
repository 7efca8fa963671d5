//! Adds the members that nothing tried to port to the `// Not ported` comment.

use std::collections::HashSet;

use java_enum_reader::{OtherMember, printable};

use super::enumeration::PlannedEnum;
use crate::inputs::ClassPath;

impl PlannedEnum<'_> {
    pub(super) fn add_notes(&mut self, class_path: &ClassPath) {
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
        for interface in &java.origin.missing_interfaces {
            if interface.candidates.iter().all(|name| class_path.locate_class(name).is_none()) {
                let hint = Some("not among the inputs".to_owned());
                self.leave_out(&format!("interface {}", interface.sure_name()), hint);
            }
        }

        if !self.found.unmirrored.is_empty() {
            let names = Vec::from_iter(self.found.unmirrored.iter().map(|name| printable(name)));
            let names = names.join(", ");
            self.notes.push(format!("checks of {names}, which need another source root"));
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
