//! Holds what a `JavaEnum` reads from JSON to the [`Rule`], and finds the keys that would mend it.
//!
//! `ignore_case` is settled first, then `fallback`, and then each alias. Each step takes the edits
//! of those before it as made.

use std::collections::HashSet;

use java_enum_reader::{Json, printable};
use java_enum_syntax::model::SerdeForm;
use java_enum_syntax::{JsonLibrary, Literal};

use crate::diff::{Diff, Finding, FindingId, Kind};
use crate::json::{json_of, spell};
use crate::reading::Reading;
use crate::rule::{Probe, ProbeKind, Rule};
use crate::serde_reader::{Read, SerdeReader};
use crate::sides::{Shared, Sides};
use crate::spelling::{EntryText, is_valid_name};
use crate::table::{JavaTable, Role, text};

struct InputComparison<'a> {
    sides: &'a Sides<'a>,
    library: JsonLibrary,
    form: &'a SerdeForm,
    json: &'a Json,
    rule: Rule<'a>,
    /// The keys that would read just as Java does.
    reading: Reading,
    reader: SerdeReader,
    diff: &'a mut Diff,
}

/// What the previous release read, beyond what it wrote. Any other leniency may be the user's own.
#[derive(Default)]
struct Leniency {
    aliases: HashSet<String>,
    /// By its name.
    fallback: Option<String>,
    ignores_case: bool,
}

pub(crate) fn compare(
    sides: &Sides<'_>,
    library: JsonLibrary,
    form: &SerdeForm,
    json: &Json,
    diff: &mut Diff,
) {
    let rule = Rule::new(sides, JavaTable::of_json(sides.java, json, form.is_by_name()));
    let reading = Reading::new(sides.java, json, form.is_by_name());
    let reader = SerdeReader::new(sides, form, json);
    let probes = rule.probes(&reader.keys());
    let mut comparison =
        InputComparison { sides, library, form, json, rule, reading, reader, diff };

    let previous = comparison.previous_leniency();
    let is_case_settled = comparison.compare_case(&probes, &previous);
    comparison.add_aliases_of_new_variants();
    comparison.compare_fallback(&probes, &previous, is_case_settled);
    for probe in &probes {
        comparison.compare_key(probe);
    }
    comparison.find_dropped_aliases(&previous);
}

impl<'a> InputComparison<'a> {
    fn previous_leniency(&mut self) -> Leniency {
        let mut leniency = Leniency::default();
        let Some(java) = self.sides.previous else { return leniency };
        let Ok(json) = json_of(java, self.library) else { return leniency };
        let reading = Reading::new(java, &json, self.form.is_by_name());

        // The build lets Rust refuse what such a creator reads, so this is the one chance to tell.
        if let (Some(creator), None) = (&self.reading.unread_creator, &reading.unread_creator) {
            let text = format!(
                "can't tell how to read as the `@JsonCreator` on `{}` now does",
                printable(creator)
            );
            self.diff.findings.push(Finding::of_enum(self.sides.model.ident, text, Kind::Manual));
            return leniency;
        }

        leniency.aliases.extend(reading.aliases.into_iter().flatten());
        leniency.fallback = reading.fallback.map(|ordinal| java.constants[ordinal].name.clone());
        leniency.ignores_case = reading.ignores_case;
        leniency
    }

    /// How Rust reads the key, if that breaks the rule.
    fn misread(&self, probe: &Probe) -> Option<Read<'_>> {
        let read = self.reader.read(&probe.key);
        let is_allowed = |read: Read<'_>| probe.allowed.variants.contains(&read.variant());
        let is_right = match read {
            _ if is_allowed(read) => true,
            Read::Spelled(spelling) => self.rule.may_own(spelling.rust, &probe.key),
            Read::Fallback(_) => false,
            Read::Refused => {
                probe.other_spellings.iter().any(|other| is_allowed(self.reader.read(other)))
            }
        };
        if is_right { None } else { Some(read) }
    }

    /// The first key that is misread because one side ignores case and the other doesn't.
    fn misread_for_its_case<'p>(&self, probes: &'p [Probe]) -> Option<&'p Probe> {
        let in_java = self.rule.table.ignores_case();
        if in_java == self.reader.ignores_case {
            return None;
        }
        probes.iter().find(|probe| match self.misread(probe) {
            Some(Read::Spelled(spelling)) => spelling.key != probe.key,
            Some(Read::Fallback(_)) => {
                in_java && probe.kind == ProbeKind::Recased && self.rule.table.lists(&probe.key)
            }
            _ => false,
        })
    }

    /// Returns false if it takes an edit by hand.
    fn compare_case(&mut self, probes: &[Probe], previous: &Leniency) -> bool {
        let in_rust = self.reader.ignores_case;
        let misread = self.misread_for_its_case(probes);
        let differs = in_rust != self.reading.ignores_case;
        let is_users = in_rust && !previous.ignores_case;
        if misread.is_none() && (!differs || is_users) {
            return true;
        }

        let (verb, fix) = if in_rust { ("minds", "must lose") } else { ("ignores", "needs") };
        let owner = if self.form.is_by_name() { "enum" } else { "look-up" };
        let library = self.library;
        let mut text =
            format!("changed: {library} {verb} case, so the {owner} {fix} `ignore_case`");
        let is_fixable = self.form.is_by_name() && differs;
        let mut kind = Kind::Stricter;
        if let Some(probe) = misread {
            text += &format!(": {}", self.mismatch(probe));
            kind = Kind::fixable_if(is_fixable);
        }

        let finding = Finding::of_enum(self.sides.model.ident, text, kind);
        self.diff.findings.push(finding.with_id(FindingId::Case));
        if is_fixable {
            self.diff.head.switch("ignore_case", !in_rust);
        }
        self.reader.ignores_case = !in_rust;
        is_fixable
    }

    fn compare_fallback(&mut self, probes: &[Probe], previous: &Leniency, is_case_settled: bool) {
        if let Some(rust) = self.reader.fallback {
            if !self.remove_wrong_fallback(rust, probes, previous) {
                return;
            }
        }

        // Until the case is Java's, a fallback would take the other spellings for unknown.
        let Some(java) = self.reading.fallback.filter(|_| is_case_settled) else { return };
        self.diff.edits[java].switch("fallback", true);
        if let Some(shared) = self.shared(java) {
            let (library, name) = (self.library, shared.name());
            let text =
                format!("changed: {library} reads what is unknown as `{name}`, and Rust doesn't");
            let finding = shared.finding(None, text, Kind::Stricter);
            self.diff.findings.push(finding.with_id(FindingId::Fallback { java }));
        }
    }

    /// Returns whether the edits remove it.
    fn remove_wrong_fallback(
        &mut self,
        rust: usize,
        probes: &[Probe],
        previous: &Leniency,
    ) -> bool {
        let is_misread = probes.iter().any(|probe| {
            probe.kind == ProbeKind::Unlisted
                && matches!(self.misread(probe), Some(Read::Fallback(_)))
        });
        // Without a creator, a setting of the user's `ObjectMapper` may give Java a default too.
        let default = self.rule.table.otherwise();
        let was_javas = previous.fallback.as_deref() == Some(self.sides.name(rust));
        let is_dropped = was_javas && default.is_none();
        if !is_misread && !is_dropped {
            return false;
        }

        let (library, name) = (self.library, self.sides.label(rust));
        let in_java = match default {
            Some(java) => format!("as `{}`", self.sides.java.constants[java].label()),
            None => "doesn't".to_owned(),
        };
        let text =
            format!("changed: Rust reads what is unknown as `{name}`, and {library} {in_java}");
        self.reader.fallback = None;

        let Some(shared) = self.sides.shared_at(rust) else {
            let key = &self.sides.model.constants[rust].fallback;
            let text = text + "; remove this `fallback`";
            self.diff.findings.push(Finding::of_enum(key, text, Kind::Manual));
            return false;
        };
        let finding = shared.finding(None, text, Kind::Fixable);
        self.diff.findings.push(finding.with_id(FindingId::Fallback { java: shared.java }));
        self.diff.edits[shared.java].switch("fallback", false);
        true
    }

    fn compare_key(&mut self, probe: &Probe) {
        let Some(read) = self.misread(probe) else { return };
        let in_java = probe.allowed.in_java.and_then(|java| self.shared(java));
        let role = self.rule.table.row(&probe.key).map(|row| row.role);

        match read {
            Read::Spelled(spelling) if spelling.is_alias => {
                let (rust, alias) = (spelling.rust, spelling.key.clone());
                let in_java = format!("reads it as {}", self.name_in_java(probe));
                self.remove_alias(rust, &alias, &in_java);
            }
            // A constant that has no variant yet is a difference of its own.
            _ if in_java.is_none() && !probe.allowed.takes_fallback => {}
            // Its alias is added below.
            Read::Fallback(_) | Read::Refused if role == Some(Role::Listed) => {}
            Read::Fallback(rust) if probe.kind == ProbeKind::Listed => {
                let text = format!("changed: {}; remove `fallback`", self.mismatch(probe));
                let key = &self.sides.model.constants[rust].fallback;
                self.diff.findings.push(Finding::of_enum(key, text, Kind::Manual));
            }
            // So is another spelling of either.
            Read::Fallback(_) | Read::Refused => {}
            Read::Spelled(spelling) => {
                let text = format!("changed: {}", self.mismatch(probe));
                let ident = self.sides.model.constants[spelling.rust].ident;
                if spelling.key == probe.key {
                    self.diff.findings.push(Finding::of_enum(ident, text, Kind::Manual));
                }
            }
        }
        if let (Some(shared), Some(Role::Listed), Literal::Str(text)) = (in_java, role, &probe.key)
        {
            self.add_missing_alias(shared, text);
        }
    }

    /// The aliases that the previous release read, and this one doesn't.
    fn find_dropped_aliases(&mut self, previous: &Leniency) {
        if !self.form.is_by_name() {
            return;
        }
        for shared in self.sides.shared() {
            for alias in &shared.constant.aliases {
                let key = text(&alias.value);
                if previous.aliases.contains(&alias.value) && self.rule.table.get(&key).is_empty() {
                    self.remove_alias(shared.rust, &key, "no longer does");
                }
            }
        }
    }

    /// `in_java` says what the library does with it.
    fn remove_alias(&mut self, rust: usize, alias: &Literal, in_java: &str) {
        let (library, name) = (self.library, self.sides.label(rust));
        let text =
            format!("changed: Rust reads {} as `{name}`, but {library} {in_java}", spell(alias));
        let Some(shared) = self.sides.shared_at(rust) else {
            let ident = self.sides.model.constants[rust].ident;
            let text = text + "; remove that `alias`";
            return self.diff.findings.push(Finding::of_enum(ident, text, Kind::Manual));
        };

        let stale_aliases = &mut self.diff.edits[shared.java].stale_aliases;
        let spelled = alias.shown().unwrap_or_default();
        if !stale_aliases.contains(&spelled) {
            stale_aliases.push(spelled);
            let text = format!("{text} ({})", self.sides.place_of(shared));
            let id = FindingId::Alias { java: shared.java, text: alias.clone() };
            self.diff.findings.push(shared.finding(None, text, Kind::Fixable).with_id(id));
        }
    }

    fn add_missing_alias(&mut self, shared: Shared<'_>, alias: &str) {
        let key = text(alias);
        let (library, name, quoted) = (self.library, shared.name(), spell(&key));
        let place = self.sides.place_of(shared);
        let text = if self.json.keys[shared.java].as_deref() == Some(alias) {
            format!(
                "changed: {library} writes `{name}` as the map key {quoted} ({place}), which \
                 Rust doesn't read; add it as an `alias`"
            )
        } else {
            format!("changed: {library} reads {quoted} as `{name}` ({place}), and Rust doesn't")
        };

        let kind = Kind::fixable_if(self.add_alias(shared.java, alias));
        let id = FindingId::Alias { java: shared.java, text: key };
        self.diff.findings.push(shared.finding(None, text, kind).with_id(id));
    }

    fn add_aliases_of_new_variants(&mut self) {
        for java in self.sides.added() {
            for alias in self.reading.aliases[java].clone() {
                self.add_alias(java, &alias);
            }
        }
    }

    /// Returns whether the text can be one.
    fn add_alias(&mut self, java: usize, text: &str) -> bool {
        let can_be_alias = self.form.is_by_name() && is_valid_name(text);
        if can_be_alias {
            self.diff.edits[java].added.push(EntryText::text("alias", text));
        }
        can_be_alias
    }

    fn shared(&self, java: usize) -> Option<Shared<'a>> {
        self.sides.shared_at(self.sides.rust_ordinals[java]?)
    }

    fn mismatch(&self, probe: &Probe) -> String {
        let in_rust = match self.reader.read(&probe.key).variant() {
            Some(rust) => format!("`{}`", self.sides.label(rust)),
            None => "nothing".to_owned(),
        };
        let (key, in_java) = (spell(&probe.key), self.name_in_java(probe));
        format!("Rust reads {key} as {in_rust}, but {} as {in_java}", self.library)
    }

    fn name_in_java(&self, probe: &Probe) -> String {
        self.sides.describe(probe.allowed.in_java)
    }
}
