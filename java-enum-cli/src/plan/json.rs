//! The serde form that Jackson or Gson has.

use std::collections::{BTreeSet, HashMap};

use java_enum_mirror::spelling::{is_same_kind, java_key};
use java_enum_mirror::{JsonError, json_of, library};
use java_enum_reader::{Creator, FinderKey, JsonForm, KeyType, Table, printable};
use java_enum_syntax::model::Subject;
use java_enum_syntax::{JsonLibrary, Literal, RustType};

use super::enumeration::{Enum, Lookup, Serde};
use super::fields::is_spellable;
use crate::inputs::ClassPath;

impl Enum<'_> {
    pub(super) fn add_json(&mut self, json: Option<JsonLibrary>, class_path: &ClassPath) {
        let java = self.java();
        let mut unported: BTreeSet<&str> = java.json_annotations().collect();
        unported.extend(
            java.constants
                .iter()
                .flat_map(|constant| &constant.annotation_names)
                .map(String::as_str),
        );
        if let Some(json) = json {
            if let Err(reason) = self.add_serde(json, class_path) {
                self.notes.push(format!("{json}'s JSON: {reason}"));
            }
            // At its defaults, Jackson ignores this one.
            let handled = library(json).annotations();
            unported.retain(|name| *name == "JsonEnumDefaultValue" || !handled.contains(name));
        }

        let has_json = json.is_none() && java.json_annotations().next().is_some();
        for (position, name) in unported.iter().enumerate() {
            let is_last = position + 1 == unported.len();
            self.leave_out(
                &format!("@{name}"),
                (has_json && is_last).then(|| "see --json".to_owned()),
            );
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
            names.push(
                written.to_text().filter(|text| subject == Subject::Name && *text != constant.name),
            );
        }

        let mut aliases = json.aliases;
        for (aliases, key) in aliases.iter_mut().zip(json.keys) {
            aliases.extend(key);
        }
        let mut serde =
            Serde { library, subject, names, aliases, fallback: None, ignores_case: false };
        if !self.can_read(&serde) {
            let annotation =
                if library == JsonLibrary::Gson { "SerializedName" } else { "JsonAlias" };
            return Err(format!("`@{annotation}` gives a text that `alias` can't take"));
        }

        let is_created_alike =
            json.creator.as_ref().is_none_or(|creator| self.read_as(creator, &mut serde).is_some());
        if let Subject::Field(field) = subject {
            self.put_lookup_first(field, serde.ignores_case);
            serde.ignores_case = false;
        }

        self.serde = Some(serde);
        let has_unread_aliases = json.form != JsonForm::Text
            && self.java().json_annotations().any(|name| name == "JsonAlias");
        match json.creator {
            Some(creator) if !is_created_alike => Err(format!(
                "what `@JsonCreator` on `{}` reads, beyond what is written",
                printable(&creator.name)
            )),
            None if has_unread_aliases && library != JsonLibrary::Gson => {
                Err("`@JsonAlias`, as the form is not by name".to_owned())
            }
            _ => Ok(()),
        }
    }

    fn subject_of(&mut self, form: JsonForm) -> Option<Subject> {
        let subject = match form {
            JsonForm::Text => Subject::Name,
            JsonForm::Ordinal => Subject::Ordinal,
            JsonForm::Field(position) => Subject::Field(self.field_for(position)?),
            JsonForm::Method(position) => {
                let method = &self.java().methods[position];
                match self.methods.iter().find(|(_, name)| *name == method.column.name) {
                    Some(&(subject, _)) => subject,
                    None => self.add_method(method).ok()?,
                }
            }
        };

        Some(match (subject, self.display) {
            (Subject::Shown, Some(field)) if self.fields[field].ty == RustType::Str => {
                Subject::Field(field)
            }
            (Subject::Shown, _) => Subject::Name,
            _ => subject,
        })
    }

    /// Whether the derive takes these aliases, which `parse()` reads beside the names.
    fn can_read(&self, serde: &Serde) -> bool {
        serde.aliases.iter().flatten().all(|alias| is_spellable(alias))
            && self.are_distinct(serde, true)
            && self.are_distinct(serde, false)
    }

    /// Whether no two constants share a text: an alias, or else what serde writes or the name.
    fn are_distinct(&self, serde: &Serde, as_written: bool) -> bool {
        let mut owners = HashMap::new();
        for (ordinal, constant) in self.java().constants.iter().enumerate() {
            let name =
                serde.names[ordinal].as_ref().filter(|_| as_written).unwrap_or(&constant.name);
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

    /// Makes `serde` read what the method with `@JsonCreator` does, if it can.
    fn read_as(&self, creator: &Creator, serde: &mut Serde) -> Option<()> {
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

        // It must read back all that is written. Whatever else it reads must become an alias.
        let mut pairs = Vec::new();
        for (ordinal, value) in keys.iter().enumerate() {
            for key in value.keys() {
                let key = java_key(ty.leaf(), key, finder.key_type)
                    .filter(|key| table.get(key) == Some(ordinal))?;
                pairs.push((key, Some(ordinal)));
            }
        }
        let written = Table::new(pairs, table.otherwise(), table.ignores_case());
        let mut aliases = vec![Vec::new(); keys.len()];
        for (key, ordinal) in table.entries().filter(|(key, ordinal)| written.get(key) != *ordinal)
        {
            match (key, serde.subject, finder.key_type) {
                (FinderKey::Text(alias), Subject::Name, KeyType::Text) => {
                    aliases[ordinal?].push(alias.clone())
                }
                _ => return None,
            }
        }
        let alike = Serde {
            names: serde.names.clone(),
            aliases,
            fallback: table.otherwise(),
            ignores_case: table.ignores_case(),
            ..*serde
        };
        (serde.subject != Subject::Name || self.can_read(&alike)).then(|| *serde = alike)
    }

    /// Serde reads by the first look-up that its field has.
    fn put_lookup_first(&mut self, field: usize, ignores_case: bool) {
        let subject = Subject::Field(field);
        let fits = |lookup: &Lookup<'_>| {
            lookup.subject == subject
                && lookup.prefer.is_none()
                && lookup.ignores_case == ignores_case
        };
        let lookup = match self.lookups.iter().position(fits) {
            Some(position) => self.lookups.remove(position),
            None => Lookup { ignores_case, ..Lookup::plain(subject) },
        };
        self.lookups.insert(0, lookup);
    }
}
