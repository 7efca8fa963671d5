//! The serde form that Jackson or Gson has.

use std::collections::{BTreeSet, HashMap};

use java_enum_mirror::spelling::{is_same_kind, is_valid_name, java_key};
use java_enum_mirror::{JsonError, json_of, library};
use java_enum_reader::{Creator, FinderKey, FinderTable, JsonForm, KeyType, printable};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{JsonLibrary, Literal, RustType};

use super::enumeration::{PlannedEnum, PlannedLookup, PlannedSerde};

use crate::inputs::ClassPath;

impl PlannedEnum<'_> {
    pub(super) fn add_json(&mut self, json: Option<JsonLibrary>, class_path: &ClassPath) {
        let java = self.java();
        let mut unported: BTreeSet<&str> = java.json_annotations().collect();
        for constant in &java.constants {
            unported.extend(constant.annotation_names.iter().map(String::as_str));
        }

        if let Some(json) = json {
            if let Err(reason) = self.add_serde(json, class_path) {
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
    fn add_serde(&mut self, library: JsonLibrary, class_path: &ClassPath) -> Result<(), String> {
        if let Some((interface, annotation)) =
            class_path.annotated_interface(self.found, java_enum_mirror::library(library))
        {
            return Err(format!(
                "`{}` is in another input, and may have `@{annotation}`",
                printable(interface)
            ));
        }

        let json = json_of(self.java(), library).map_err(|error| {
            self.needs_version = matches!(error, JsonError::NeedsVersion);
            error.to_string()
        })?;
        if let Some(problem) = &json.key_problem {
            self.notes.push(format!("{library}'s map keys: {problem}"));
        }

        let subject = self.subject_of(json.form).ok_or("@JsonValue is on what is not ported")?;
        let mut names = Vec::new();
        for (written, constant) in json.written.iter().zip(&self.java().constants) {
            let text = if subject == Subject::Name { written.to_text() } else { None };
            names.push(text.filter(|text| *text != constant.name));
        }

        let mut aliases = json.aliases;
        for (aliases, key) in aliases.iter_mut().zip(json.keys) {
            aliases.extend(key);
        }
        let mut serde =
            PlannedSerde { library, subject, names, aliases, fallback: None, ignores_case: false };
        if !self.can_read(&serde) {
            let annotation =
                if library == JsonLibrary::Gson { "SerializedName" } else { "JsonAlias" };
            return Err(format!("`@{annotation}` gives a text that `alias` can't take"));
        }

        let mut result = Ok(());
        if let Some(creator) = &json.creator {
            match self.serde_like_creator(creator, &serde) {
                Some(like_creator) => serde = like_creator,
                None => {
                    let name = printable(&creator.name);
                    result = Err(format!(
                        "what `@JsonCreator` on `{name}` reads, beyond what is written"
                    ));
                }
            }
        } else if library != JsonLibrary::Gson
            && json.form != JsonForm::Text
            && self.java().has_json_annotation("JsonAlias")
        {
            result = Err("`@JsonAlias`, as the form is not by name".to_owned());
        }

        // By a field, it is the look-up that ignores case.
        if let Subject::Field(field) = subject {
            self.put_lookup_first(field, serde.ignores_case);
            serde.ignores_case = false;
        }
        self.serde = Some(serde);
        result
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

    /// Whether the derive takes these aliases, which `parse()` reads beside the names.
    fn can_read(&self, serde: &PlannedSerde) -> bool {
        serde.aliases.iter().flatten().all(|alias| is_valid_name(alias))
            && self.are_distinct(serde, true)
            && self.are_distinct(serde, false)
    }

    /// Whether no two constants share a text: an alias, or else what serde writes or the name.
    fn are_distinct(&self, serde: &PlannedSerde, as_written: bool) -> bool {
        let mut owners = HashMap::new();
        for (ordinal, constant) in self.java().constants.iter().enumerate() {
            let name = match &serde.names[ordinal] {
                Some(written) if as_written => written,
                _ => &constant.name,
            };
            for text in serde.aliases[ordinal].iter().chain([name]) {
                let text =
                    if serde.ignores_case { text.to_ascii_lowercase() } else { text.clone() };
                if *owners.entry(text).or_insert(ordinal) != ordinal {
                    return false;
                }
            }
        }
        true
    }

    /// A form that writes as `serde` does and reads as the `@JsonCreator` does, if there is one.
    fn serde_like_creator(&self, creator: &Creator, serde: &PlannedSerde) -> Option<PlannedSerde> {
        let (ty, mut keys) = self.keys(serde.subject);
        for (key, name) in keys.iter_mut().zip(&serde.names) {
            if let Some(name) = name {
                *key = Literal::Str(name.clone());
            }
        }

        let finder = &self.java().finders[creator.finder?];
        if !is_same_kind(ty.leaf(), finder.key_type) {
            return None;
        }
        let table = finder.table.as_ref().ok()?;

        // The creator must read back everything that is written.
        let mut pairs = Vec::new();
        for (ordinal, value) in keys.iter().enumerate() {
            for key in value.keys() {
                let key = java_key(ty.leaf(), key, finder.key_type)?;
                if table.get(&key) != Some(ordinal) {
                    return None;
                }
                pairs.push((key, Some(ordinal)));
            }
        }
        let written = FinderTable::new(pairs, table.otherwise(), table.ignores_case());

        // Whatever else it reads must become an alias.
        let mut aliases = vec![Vec::new(); keys.len()];
        for (key, ordinal) in table.entries() {
            if written.get(key) == ordinal {
                continue;
            }
            match (key, serde.subject, finder.key_type) {
                (FinderKey::Text(alias), Subject::Name, KeyType::Text) => {
                    aliases[ordinal?].push(alias.clone())
                }
                _ => return None,
            }
        }

        let like_creator = PlannedSerde {
            names: serde.names.clone(),
            aliases,
            fallback: table.otherwise(),
            ignores_case: table.ignores_case(),
            ..*serde
        };
        if serde.subject == Subject::Name && !self.can_read(&like_creator) {
            return None;
        }
        Some(like_creator)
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
