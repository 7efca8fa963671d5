//! Revises one file in rounds.

use java_enum_mirror::{self as mirror, Comparison};
use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::errors::Errors;
use syn::Variant;

use super::java::{Counterpart, Java};
use super::patch::Patch;
use super::sources::Source;
use super::survey::{Declared, EnumId, Survey, describe};
use super::syntax::{self, Item};
use crate::progress::Progress;

/// Each round mends one kind of thing, and there are fewer kinds than this.
const MAX_ROUNDS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) survey: &'a Survey,
    pub(super) java: &'a Java,
    pub(super) progress: &'a Progress,
}

/// One enum in one round.
pub(super) struct Revision<'a> {
    pub(super) context: Context<'a>,
    pub(super) id: EnumId,
    pub(super) source: &'a Source,
    pub(super) item: &'a Item,
    pub(super) attrs: &'a EnumAttrs,
    pub(super) counterpart: &'a Counterpart,
    pub(super) comparison: &'a Comparison<'a>,
    /// The edits to this enum.
    pub(super) patch: Patch<'a>,
}

/// How an enum ended up. Without a result, `mistakes` say why it could not be compared.
pub(super) struct Ending<T> {
    pub(super) id: EnumId,
    pub(super) result: Option<T>,
    pub(super) mistakes: Vec<String>,
}

impl Revision<'_> {
    pub(super) fn declared(&self) -> &Declared {
        self.context.survey.get(self.id)
    }
}

impl<'a> Revision<'a> {
    pub(super) fn variant(&self, ordinal: usize) -> &'a Variant {
        &self.item.data().variants[ordinal]
    }

    /// The first of Java's constants that is under `cfg`. The derive may or may not see it, so its
    /// enum is not touched.
    pub(super) fn conditional_variant(&self) -> Option<&'a Variant> {
        let variants = self.item.data().variants.iter().zip(&self.comparison.sides.model.constants);
        let mut shared =
            variants.filter(|(_, constant)| !constant.is_local).map(|(variant, _)| variant);
        shared.find(|variant| variant.attrs.iter().any(|attr| attr.path().is_ident("cfg")))
    }
}

impl Context<'_> {
    /// Has `mend` patch each enum until nothing changes, and then has `conclude` look at each.
    pub(super) fn revise<T>(
        self,
        source: &mut Source,
        mend: impl Fn(&mut Revision<'_>),
        conclude: impl Fn(&Revision<'_>) -> T,
    ) -> Vec<Ending<T>> {
        let ids = (0..self.survey.enums[source.position].len())
            .map(|position| (source.position, position));
        if !ids.into_iter().any(|id| self.java.counterparts.contains_key(&id)) {
            return Vec::new();
        }
        for round in 0..=MAX_ROUNDS {
            let (mut patch, mut endings) = (Patch::new(&source.text), Vec::new());
            let file = match syntax::parse(&source.text) {
                Ok(file) => file,
                Err(error) => return vec![give_up(source, &error)],
            };
            for (position, item) in file.enums.iter().enumerate() {
                endings.extend(self.with_revision(source, position, item, |revision| {
                    self.progress.advance((round == 0).into());
                    if round < MAX_ROUNDS && revision.conditional_variant().is_none() {
                        mend(revision);
                    }
                    let result = conclude(revision);
                    patch.absorb(std::mem::replace(&mut revision.patch, Patch::new("")));
                    result
                }));
            }
            if patch.is_empty() {
                return endings;
            }
            source.text = patch.apply();
        }
        unreachable!("the last round makes no edit")
    }

    fn with_revision<T>(
        self,
        source: &Source,
        position: usize,
        item: &Item,
        work: impl FnOnce(&mut Revision<'_>) -> T,
    ) -> Option<Ending<T>> {
        let id = (source.position, position);
        let counterpart = self.java.counterparts.get(&id)?;
        let java = &self.java.catalog[counterpart.id].description;
        Some(item.with_model(
            source,
            self.survey.is_lenient,
            |attrs, model, _, mut errors: Errors| {
                let model = model.filter(|_| errors.is_empty());
                let comparison = model.and_then(|model| {
                    mirror::compare(model, model.mirror.as_ref()?, java, &mut errors)
                });
                let result = comparison.as_ref().map(|comparison| {
                    let patch = Patch::new(&source.text);
                    work(&mut Revision {
                        context: self,
                        id,
                        source,
                        item,
                        attrs,
                        counterpart,
                        comparison,
                        patch,
                    })
                });
                let identifier = &self.survey.get(id).identifier;
                let mistakes = errors.into_iter().map(|error| describe(source, identifier, &error));
                Ending { id, result, mistakes: mistakes.collect() }
            },
        ))
    }
}

/// A file that the edits would break is left as it was.
fn give_up<T>(source: &mut Source, error: &syn::Error) -> Ending<T> {
    source.text.clone_from(&source.original);
    let problem = format!(
        "{}: its layout is not understood, and it would no longer parse: {error}\n\
         help: format it with rustfmt, and run this again",
        source.place(error.span().start().line)
    );
    Ending { id: (source.position, 0), result: None, mistakes: vec![problem] }
}
