//! What the enum is compared with, and which of its parts.

use std::collections::HashMap;

use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Ident};

use super::{Constant, Lookup, Subject, user_functions};
use crate::attr::{Derive, EnumAttrs, FunctionName, MirrorEntry, MirrorsAttr, Setting, Text};
use crate::errors::{Errors, nearest};
use crate::{JsonLibrary, check};

pub struct Mirror<'a> {
    /// That of the word `enum`.
    pub keyword: Span,
    pub path: &'a MirrorsAttr,
    pub target: MirrorTarget,
    /// The pattern of `constants`.
    pub pattern: Option<&'a str>,
    pub pairings: Vec<Pairing<'a>>,
    /// A position among the look-ups, and the name of Java's finder.
    pub lookups: Vec<(usize, Text)>,
    /// With the key that asks for it.
    pub json: Option<(&'a Ident, JsonLibrary)>,
    pub ignores_order: bool,
    /// The patterns of `mirror_except`.
    pub exceptions: &'a [Text],
    /// The supertypes of `mirror_without`.
    pub vouched_supertypes: &'a [Text],
    /// The user's own look-ups, each with the position of the pairing that has its keys.
    pub user_lookups: Vec<(&'a FunctionName, usize)>,
    /// Those that are compared with a finder.
    pub user_finders: &'a [(FunctionName, Text)],
}

/// How to find the enum at that path.
#[derive(Clone, Copy, PartialEq)]
pub enum MirrorTarget {
    Class,
    /// No `class` is given, so the Rust enum's name stands for it, at any depth.
    SimpleName,
    /// `class` was refused.
    Unknown,
}

/// Something of each constant's that must be the same as something of Java's.
pub struct Pairing<'a> {
    /// Where `mirror_fields` or else `fields` names the subject.
    pub ident: &'a Ident,
    /// The entry as it is written, under `JavaMirror`. The keys of a look-up may have none.
    pub function: Option<&'a FunctionName>,
    pub subject: Subject,
    pub counterpart: Counterpart<'a>,
}

#[derive(Clone, Copy)]
pub enum Counterpart<'a> {
    /// The field of the same name, if case and `_` are ignored.
    Alike,
    /// The same, unless Java has none: the field holds the keys of a mirrored look-up.
    AlikeIfAny,
    Field(&'a Text),
    /// With `()` at the end of its name.
    Method(&'a Text),
}

impl<'a> Counterpart<'a> {
    /// Reads the right side of an entry of `mirror_fields`.
    pub(super) fn parse(java_name: Option<&'a Text>, errors: &mut Errors) -> Option<Self> {
        match java_name {
            None => Some(Self::Alike),
            Some(name) if name.value.ends_with("()") => Some(Self::Method(name)),
            Some(name) if name.value.ends_with(')') => {
                errors.report(
                    name,
                    r#"only a method that takes nothing can be compared, as in `"getCode()"`"#,
                );
                None
            }
            Some(name) => Some(Self::Field(name)),
        }
    }

    pub fn written(&self) -> Option<&Text> {
        match self {
            Self::Alike | Self::AlikeIfAny => None,
            Self::Field(name) | Self::Method(name) => Some(name),
        }
    }
}

impl<'a> Mirror<'a> {
    pub(super) fn build(
        input: &DeriveInput,
        attrs: &'a EnumAttrs,
        constants: &[Constant<'_>],
        lookups: &[Lookup<'_>],
        errors: &mut Errors,
    ) -> Option<Self> {
        let Data::Enum(data) = &input.data else { return None };
        match attrs.derive {
            Derive::JavaEnum => check_dependents(attrs, errors),
            Derive::JavaMirror => check::fallbacks(constants, errors),
        }
        let mirrored_lookups = mirrored_lookups(attrs, lookups, errors);
        let mut pairings = match attrs.derive {
            Derive::JavaEnum => listed(attrs, errors),
            Derive::JavaMirror => user_functions::pairings(attrs, errors),
        };
        let user_lookups = user_functions::lookups(attrs, &mut pairings, errors);
        if attrs.mirror_all_fields.is_some() {
            for (position, field) in attrs.declared_fields().iter().enumerate() {
                let subject = Subject::Field(position);
                let holds_keys =
                    mirrored_lookups.iter().any(|&(lookup, _)| lookups[lookup].subject == subject);
                let counterpart =
                    if holds_keys { Counterpart::AlikeIfAny } else { Counterpart::Alike };
                if pairings.iter().all(|pairing| pairing.subject != subject) {
                    pairings.push(Pairing {
                        ident: &field.ident,
                        function: None,
                        subject,
                        counterpart,
                    });
                }
            }
        }

        if attrs.derive == Derive::JavaMirror && attrs.mirrors.is_absent() {
            let message = "`JavaMirror` needs Java to compare with; \
                           add `#[java(mirrors = \"path/to/File.java\")]`";
            errors.report(&input.ident, message);
        }
        if attrs.is_misconfigured {
            return None;
        }

        let path = attrs.mirrors.get()?;
        let pattern = attrs.constants.get().map(String::as_str);
        if attrs.derive == Derive::JavaEnum && pattern.is_none() {
            check_locals_are_last(constants, errors);
        }
        Some(Self {
            keyword: data.enum_token.span,
            path,
            target: match attrs.class {
                Setting::Given(_) => MirrorTarget::Class,
                Setting::Absent => MirrorTarget::SimpleName,
                Setting::Refused => MirrorTarget::Unknown,
            },
            pairings,
            lookups: mirrored_lookups,
            json: attrs.mirror_json.get().map(|(key, library)| (key, *library)),
            pattern,
            ignores_order: attrs.java_mirror.ignores_order || pattern.is_some(),
            exceptions: &attrs.exceptions,
            vouched_supertypes: &attrs.vouched_supertypes,
            user_lookups,
            user_finders: &attrs.java_mirror.finders,
        })
    }
}

impl Pairing<'_> {
    /// Its subject, for messages.
    pub fn name(&self) -> String {
        self.function.map_or_else(|| self.ident.unraw().to_string(), FunctionName::text)
    }
}

fn check_locals_are_last(constants: &[Constant<'_>], errors: &mut Errors) {
    if let Some(pair) = constants.windows(2).find(|pair| pair[0].is_local && !pair[1].is_local) {
        let message = format!(
            "`{}` has `mirrors = false`, so it must come last, or `{}` would not have Java's \
             ordinal; move it to the end",
            pair[0].ident, pair[1].ident
        );
        errors.report(pair[0].ident, message);
    }
}

/// Reports the keys that lack what they would compare.
fn check_dependents(attrs: &EnumAttrs, errors: &mut Errors) {
    if attrs.mirrors.is_absent() {
        if let Some(key) = &attrs.first_mirror_key {
            errors.report(
                key,
                format!(
                    r#"`{key}` needs Java to compare with; add `mirrors = "path/to/File.java"`"#
                ),
            );
        }
        return;
    }

    if let (Some(key), Some([])) = (&attrs.mirror_all_fields, attrs.all_fields()) {
        let message = "`mirror_fields` has nothing to compare; declare `fields(code: i32, ...)`";
        errors.report(key, message);
    }
    if let (Some((key, _)), Setting::Absent) = (attrs.mirror_json.get(), &attrs.serde) {
        errors.report(key, "`mirror_json` compares what serde writes; add `serde`");
    }
}

/// Without those that repeat an earlier one.
fn distinct<'a>(all: &'a [MirrorEntry], errors: &mut Errors) -> Vec<&'a MirrorEntry> {
    let mut entries = Vec::new();
    let mut seen = HashMap::new();
    for entry @ (ident, java_name) in all {
        match seen.insert((ident.unraw(), java_name.as_ref().map(|name| &name.value)), ident) {
            Some(earlier) => errors.report_clash(
                earlier,
                ident,
                format!("`{ident}` is listed twice; remove one"),
            ),
            None => entries.push(entry),
        }
    }
    entries
}

fn listed<'a>(attrs: &'a EnumAttrs, errors: &mut Errors) -> Vec<Pairing<'a>> {
    let mut pairings = Vec::new();
    for (ident, java_name) in distinct(&attrs.mirror_fields, errors) {
        let Some(counterpart) = Counterpart::parse(java_name.as_ref(), errors) else { continue };
        let subject = match counterpart {
            Counterpart::Method(_) => subject_of_method(ident, attrs, errors),
            _ => attrs.find_field(ident, errors).map(Subject::Field),
        };
        if let Some(subject) = subject {
            pairings.push(Pairing { ident, function: None, subject, counterpart });
        }
    }
    pairings
}

fn subject_of_method(ident: &Ident, attrs: &EnumAttrs, errors: &mut Errors) -> Option<Subject> {
    match (attrs.field_position(ident), ident.to_string().as_str()) {
        (Some(position), _) => Some(Subject::Field(position)),
        (None, "name") => Some(Subject::Name),
        (None, "ordinal") => Some(Subject::Ordinal),
        (None, "to_string") if attrs.implements_display() => Some(Subject::Shown),
        (None, "to_string") => {
            let message = "`to_string` can't be compared, as the enum has `display = false`; \
                           compare a field or a `const fn`";
            errors.report(ident, message);
            None
        }
        // It may be a field that was lost to a mistake.
        (None, _) => attrs.all_fields().map(|_| Subject::Function),
    }
}

fn mirrored_lookups(
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Vec<(usize, Text)> {
    let mut mirrored = Vec::new();
    for (ident, java_name) in distinct(&attrs.mirror_lookups, errors) {
        match lookups.iter().position(|lookup| lookup.function.unraw() == ident.unraw()) {
            Some(position) => mirrored.extend(java_name.clone().map(|name| (position, name))),
            // It may be one that was lost to a mistake.
            None if lookups.len() < attrs.lookups.len() => {}
            None => {
                let advice = match nearest(&ident.to_string(), lookups, |lookup| {
                    lookup.function.to_string()
                }) {
                    Some(lookup) => format!("did you mean `{}`?", lookup.function),
                    None => format!("declare it with `lookup({ident} = field)`"),
                };
                errors.report(ident, format!("there is no look-up `{ident}`; {advice}"));
            }
        }
    }
    mirrored
}
