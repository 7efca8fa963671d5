//! Compares an enum's text with Java, as the derive does.

use java_enum_mirror::{Diff, Held, Sides};
use java_enum_reader::{ClassRef, Value};
use java_enum_syntax::RustType;
use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;

use super::java::Java;
use crate::rust::{Item, Problem};
use crate::survey::{EnumId, Survey};

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub survey: &'a Survey,
    pub java: &'a Java,
}

pub(super) struct Comparison<'a> {
    pub context: Context<'a>,
    pub id: EnumId,
    pub item: &'a Item<'a>,
    pub sides: &'a Sides<'a>,
    pub diff: Diff,
    /// One for each key, such as an item of `mirror_fields`, that names what Java doesn't have.
    pub unpaired: Vec<syn::Error>,
}

impl Comparison<'_> {
    /// The line end of the enum's file.
    pub(super) fn newline(&self) -> &'static str {
        let survey = self.context.survey;
        let text = if self.item.text.contains('\n') {
            self.item.text
        } else {
            &survey.files[survey.enums[self.id].file].text
        };
        crate::rust::newline(text)
    }
}

impl<'a> Context<'a> {
    /// Fails with the mistakes in the enum's attributes, or with the reason why `work` skips it.
    pub(super) fn compare<T>(
        self,
        id: EnumId,
        text: &str,
        work: impl FnOnce(&Comparison<'_>) -> syn::Result<T>,
    ) -> Result<T, Vec<Problem>> {
        let place = &self.survey.enums[id].place;

        // It parsed at first, so only an edit can have gone beyond a limit or broken it.
        let mut item = Item::parse(text).map_err(|error| {
            let message = format!("the enum is skipped, because it would no longer parse: {error}");
            vec![Problem { line: place.line, message }]
        })?;
        item.configure(self.java.counterparts[&id].configuration);

        let mut errors = Errors::default();
        let attrs = EnumAttrs::parse(&item.input.attrs, item.derive(), &mut errors);
        let model = match Enum::build(&item.input, &attrs, &mut errors) {
            Some(model) if errors.is_empty() => model,
            _ => return Err(place.problems(errors)),
        };
        let Some(mut sides) = Sides::new(&model, self.java.description(id), &mut errors) else {
            return Err(place.problems(errors));
        };
        sides.held = (0..sides.types.len()).map(|field| self.held(id, &sides, field)).collect();

        sides.previous = self.java.counterparts[&id].previous.as_ref();

        let diff = java_enum_mirror::compare(&sides, &mut errors);
        let unpaired = errors.into_iter().collect();
        let comparison =
            Comparison { context: self, id, item: &item, sides: &sides, diff, unpaired };
        work(&comparison).map_err(|error| vec![place.problem(&error)])
    }

    /// What is known of the enum whose constants a field holds.
    fn held(self, id: EnumId, sides: &Sides<'_>, field: usize) -> Held<'a> {
        let RustType::Enum(path) = sides.types[field].leaf() else { return Held::Unseen };
        let held = self.survey.held(id, path, class_of_values(sides, field));
        held.map_or(Held::Unseen, |declared| Held::Known(&declared.variants))
    }
}

/// The class of the constants that Java has for a field.
fn class_of_values<'a>(sides: &Sides<'a>, field: usize) -> Option<&'a ClassRef> {
    sides.sources[field]?.known_values().flat_map(Value::leaves).find_map(|leaf| match leaf {
        Value::Constant(constant) => Some(&constant.class),
        _ => None,
    })
}
