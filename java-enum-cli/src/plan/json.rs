//! The serde form that Jackson or Gson has.

use std::collections::BTreeSet;

use java_enum_mirror::{JsonError, Reading, json_of, library, not_read_back};
use java_enum_reader::{JsonForm, printable};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{JsonLibrary, RustType};

use super::enumeration::{PlannedEnum, PlannedLookup, PlannedSerde};

impl PlannedEnum<'_> {
    pub(super) fn add_json(&mut self, json: Option<JsonLibrary>) {
        let java = self.java();
        let mut unported: BTreeSet<&str> = java.json_annotations().collect();
        for constant in &java.constants {
            unported.extend(constant.annotation_names.iter().map(String::as_str));
        }

        if let Some(json) = json {
            if let Err(reason) = self.add_serde(json) {
                self.notes.push(format!("{json}'s JSON: {reason}"));
            }
            // At its defaults, Jackson ignores this one.
            let handled = library(json).annotations();
            unported.retain(|name| *name == "JsonEnumDefaultValue" || !handled.contains(name));
        }

        let suggests_flag = json.is_none() && java.json_annotations().next().is_some();
        for name in &unported {
            let is_last = unported.last() == Some(name);
            let hint = if suggests_flag && is_last { Some("see --json".to_owned()) } else { None };
            self.leave_out(&format!("@{name}"), hint);
        }
    }

    /// It can fail after it has set `serde`, if only the reading differs from Java's.
    fn add_serde(&mut self, library: JsonLibrary) -> Result<(), String> {
        let json = json_of(self.java(), library).map_err(|error| {
            if let JsonError::NeedsVersion(_) = error {
                self.version_error = Some(error.to_string());
            }
            error.to_string()
        })?;
        if let Some((_, problem)) = not_read_back(self.java(), &json).into_iter().next() {
            return Err(problem);
        }
        if let Some(problem) = &json.key_problem {
            self.notes.push(format!("{library}'s map keys: {problem}"));
        }

        let subject = self.subject_of(json.form).ok_or("@JsonValue is on what is not ported")?;
        let reading = Reading::new(self.java(), &json, subject == Subject::Name);
        if subject == Subject::Name && !reading.is_valid(self.java(), &json) {
            let annotation =
                if library == JsonLibrary::Gson { "SerializedName" } else { "JsonAlias" };
            return Err(format!("`@{annotation}` gives a text that `alias` can't take"));
        }

        // By a field, it is the look-up that ignores case.
        let mut ignores_case = reading.ignores_case;
        if let Subject::Field(field) = subject {
            self.put_lookup_first(field, ignores_case);
            ignores_case = false;
        }
        self.serde = Some(PlannedSerde { library, subject, ignores_case });

        if let Some(creator) = reading.unread_creator {
            let name = printable(&creator);
            return Err(format!("what `@JsonCreator` on `{name}` reads, beyond what is written"));
        }
        let reads_aliases = library != JsonLibrary::Gson && json.creator.is_none();
        if reads_aliases
            && json.form != JsonForm::Text
            && self.java().has_json_annotation("JsonAlias")
        {
            return Err("`@JsonAlias`, as the form is not by name".to_owned());
        }
        Ok(())
    }

    fn subject_of(&mut self, form: JsonForm) -> Option<Subject> {
        let subject = match form {
            JsonForm::Text => Subject::Name,
            JsonForm::Ordinal => Subject::Ordinal,
            JsonForm::Field(position) => Subject::Field(self.field_for(position)?),
            JsonForm::Method(position) => {
                let method = &self.java().methods[position];
                match self.ported_as(&method.column.name) {
                    Some(subject) => subject,
                    None => self.add_method(method).ok()?,
                }
            }
        };

        if subject != Subject::Shown {
            return Some(subject);
        }
        match self.display {
            Some(field) if self.fields[field].ty == RustType::Str => Some(Subject::Field(field)),
            _ => Some(Subject::Name),
        }
    }

    /// Serde reads by the first look-up that its field has.
    fn put_lookup_first(&mut self, field: usize, ignores_case: bool) {
        let subject = Subject::Field(field);
        let position = self.lookups.iter().position(|lookup| {
            lookup.subject == subject
                && lookup.prefer.is_none()
                && lookup.ignores_case == ignores_case
        });
        let lookup = match position {
            Some(position) => self.lookups.remove(position),
            None => PlannedLookup { ignores_case, ..PlannedLookup::plain(subject) },
        };
        self.lookups.insert(0, lookup);
    }
}
