//! `--adopt`: adds the methods and finders that `port` would write, and an enum lacks.

use std::collections::HashMap;
use std::ptr;

use java_enum_mirror::spelling;
use java_enum_mirror::spelling::{Namespace, snake_case};
use java_enum_reader::{Column, Property};
use java_enum_syntax::model::{self, Counterpart, DisplayForm, Subject};
use java_enum_syntax::{METHODS, RustType};
use syn::ext::IdentExt;

use super::keys;
use super::revision::Revision;
use super::syntax::attribute_range;
use super::values::Spelling;
use super::variants::TODO;
use crate::plan;
use crate::write::{self, INDENT, Key, WIDTH};

struct Adoption<'r, 'a> {
    revision: &'r Revision<'a>,
    model: &'a model::Enum<'a>,
    plan: plan::Enum<'a>,
    user_functions: HashMap<&'a str, Option<&'a RustType>>,
    taken: Namespace,
    /// What each of the plan's fields is called here, once that is settled.
    identifiers: HashMap<usize, String>,
    additions: Additions,
}

#[derive(Default)]
struct Additions {
    /// Each with whether it has a default.
    fields: Vec<(String, String, bool)>,
    keys: Vec<String>,
    mirror_fields: Vec<String>,
    mirror_lookups: Vec<String>,
}

pub(super) fn adopt(revision: &mut Revision<'_>) {
    let model = revision.comparison.sides.model;
    let user_functions = revision.context.survey.functions(revision.id);
    let generated = model
        .fields
        .iter()
        .map(|own| &own.ident)
        .chain(model.lookups.iter().map(|own| own.function));
    let others = METHODS.into_iter().chain(user_functions.keys().copied()).map(str::to_owned);
    let mut adoption = Adoption {
        revision,
        model,
        plan: plan::Enum::plan(&revision.context.java.catalog, revision.counterpart.id, None),
        taken: generated.map(|own| own.unraw().to_string()).chain(others).collect(),
        user_functions,
        identifiers: HashMap::new(),
        additions: Additions::default(),
    };
    for (subject, method) in adoption.plan.methods.clone() {
        adoption.adopt_method(subject, method);
    }
    for position in 0..adoption.plan.lookups.len() {
        adoption.adopt_lookup(position);
    }
    adoption.additions.write(revision);
}

impl Adoption<'_, '_> {
    /// `None` if it is left alone.
    fn adopt_method(&mut self, subject: Subject, method: &str) -> Option<()> {
        let is_mirrored = |own: &model::Pairing<'_>| match own.counterpart {
            Counterpart::Method(name) => name.value.strip_suffix("()") == Some(method),
            _ => false,
        };
        if self.revision.comparison.sides.mirror.pairings.iter().any(is_mirrored) {
            return None;
        }
        let identifier = match subject {
            Subject::Field(position) => self
                .existing_field(position)
                .or_else(|| self.function(position))
                .or_else(|| self.new_field(position, method))?,
            Subject::Shown => self.adopt_display().map(|()| "to_string".to_owned())?,
            other => self.plan.name_of(other).to_owned(),
        };
        self.additions.mirror_fields.push(write::method_entry(&identifier, method));
        Some(())
    }

    /// What the user chose to show stays, unless it is Java's text already.
    fn adopt_display(&mut self) -> Option<()> {
        let sides = &self.revision.comparison.sides;
        let column = &sides.java.method("toString")?.column;
        let mut texts = self.model.constants.iter().zip(&sides.java_ordinals);
        let agrees = texts.all(|(own, java)| {
            own.display.as_ref().zip(*java).is_none_or(|(text, java)| {
                column.value(java).is_ok_and(|own| own.to_text().as_ref() == Some(&text.value))
            })
        });
        match (&self.model.display, self.plan.display.filter(|_| agrees)) {
            (DisplayForm::Name, Some(field)) => {
                let identifier = self.field(field)?;
                self.additions.keys.push(format!("display = {identifier}"));
                Some(())
            }
            (DisplayForm::Name, None) => agrees.then_some(()),
            (DisplayForm::Field(_, own), Some(field)) => {
                (**own == self.existing_field(field)?).then_some(())
            }
            _ => None,
        }
    }

    fn adopt_lookup(&mut self, position: usize) -> Option<()> {
        let (sides, planned) = (&self.revision.comparison.sides, &self.plan.lookups[position]);
        let is_text = |ty: &RustType| *ty.leaf() == RustType::Str;
        let takes_text = match planned.subject {
            Subject::Field(field) => is_text(&self.plan.fields[field].ty),
            subject => subject == Subject::Name,
        };
        let is_mirrored = |finder: &str| {
            sides.mirror.lookups.iter().any(|(own, name)| {
                name.value == finder && is_text(&self.model.lookups[*own].field_type) == takes_text
            })
        };
        let finders: Vec<&str> =
            planned.finders.iter().copied().filter(|own| !is_mirrored(own)).collect();
        let name = planned.function.trim_start_matches("r#").to_owned();
        if finders.is_empty() || self.user_functions.contains_key(name.as_str()) {
            return None;
        }
        let key = match planned.subject {
            Subject::Field(field) => self.field(field)?,
            subject => self.plan.name_of(subject).to_owned(),
        };
        let planned = &self.plan.lookups[position];
        let or = planned.or.map(|java| sides.rust_ordinals[java]);
        let is_same = |own: &&model::Lookup<'_>| {
            *own.getter == key
                && own.ignores_case() == planned.ignores_case
                && own.prefer.get().copied() == planned.prefer
                && own.or.map(Some) == or
        };
        let function = match self.model.lookups.iter().find(is_same) {
            Some(lookup) => lookup.function.to_string(),
            None => {
                let stem = if self.taken.is_free(&name) {
                    name
                } else {
                    format!("{name}_{}", key.trim_start_matches("r#"))
                };
                let function = spelling::escaped(self.taken.claim(&stem));
                let or = or.flatten().map(|own| self.model.constants[own].ident.to_string());
                self.additions.keys.push(write::lookup(planned, &function, &key, |_| {
                    or.clone().unwrap_or_default()
                }));
                function
            }
        };
        self.additions
            .mirror_lookups
            .extend(finders.iter().map(|finder| write::text_key(&function, finder)));
        Some(())
    }

    /// For a field that a look-up or `display` needs.
    fn field(&mut self, position: usize) -> Option<String> {
        if let Some(identifier) = self.existing_field(position) {
            return Some(identifier);
        }
        let planned = &self.plan.fields[position];
        let (name, java) = (planned.identifier.clone(), planned.java_field());
        let method = self
            .plan
            .methods
            .iter()
            .find(|(own, _)| *own == Subject::Field(position))
            .map(|own| own.1);
        let identifier = self.new_field(position, &name)?;
        self.additions.mirror_fields.extend(match (method, java) {
            (Some(method), _) => Some(write::method_entry(&identifier, method)),
            (None, java) => java
                .map(|own| write::text_key(&identifier, &self.plan.java().fields[own].column.name)),
        });
        Some(identifier)
    }

    /// The user's field that has the same values. One that is not compared must have them already.
    fn existing_field(&self, position: usize) -> Option<String> {
        let (comparison, planned, java) =
            (self.revision.comparison, &self.plan.fields[position], self.plan.java());
        let is_origin = |column: &Column| {
            let method = java.methods.iter().find(|own| ptr::eq(&own.column, column));
            planned.java_field().is_some_and(|own| {
                ptr::eq(&java.fields[own].column, column)
                    || method.is_some_and(|method| method.returns == Some(Property::Field(own)))
            }) || method.is_some()
                && self.plan.methods.contains(&(Subject::Field(position), &column.name))
        };
        let spellings = Spelling::all(self.revision);
        let fits = |&own: &usize| {
            let is_compared = comparison
                .sides
                .mirror
                .pairings
                .iter()
                .any(|pairing| pairing.subject == Subject::Field(own));
            let has_origin = comparison.sources[own].is_some_and(|source| is_origin(source.column));
            let mut constants = self.model.constants.iter().zip(&comparison.sides.java_ordinals);
            let is_namesake = self.model.fields[own].ident == planned.identifier;
            is_compared && has_origin
                || !is_compared
                    && (has_origin || is_namesake)
                    && constants.all(|(constant, java)| {
                        java.is_none_or(|java| {
                            spellings[own].read(&constant.args[own].value).as_ref()
                                == Some(&planned.values[java])
                        })
                    })
        };
        let found = (0..self.model.fields.len())
            .find(fits)
            .map(|own| self.model.fields[own].ident.to_string());
        self.identifiers.get(&position).cloned().or(found)
    }

    /// The user's `const fn` of a field's name and type.
    fn function(&self, position: usize) -> Option<String> {
        let planned = &self.plan.fields[position];
        let result = (*self.user_functions.get(planned.identifier.trim_start_matches("r#"))?)?;
        let holds_enums =
            [result, &planned.ty].iter().all(|ty| matches!(ty.leaf(), RustType::Enum(_)));
        let result =
            if holds_enums { result.with_leaf(planned.ty.leaf().clone()) } else { result.clone() };
        (result == planned.ty).then(|| planned.identifier.clone())
    }

    /// `other_name` gives its identifier, if the plan's is another field's.
    fn new_field(&mut self, position: usize, other_name: &str) -> Option<String> {
        let planned = &self.plan.fields[position];
        let name = planned.identifier.trim_start_matches("r#");
        if self.user_functions.contains_key(name) {
            return None;
        }
        let spelling = self.spelling(planned)?;
        // No field without a default may follow one that has it.
        let has_defaults = self.model.fields.iter().any(|own| own.default.is_some());
        let default = planned
            .default
            .as_ref()
            .or(planned.commonest().map(|own| own.0).filter(|_| has_defaults));
        let default =
            default.map(|value| spelling.spell(value)).map_or(Some(None), |own| own.map(Some))?;
        let declaration = format!(
            "{}{}",
            spelling.ty,
            default.as_ref().map(|own| format!(" = {own}")).unwrap_or_default()
        );
        let stem = if self.taken.is_free(name) {
            name.to_owned()
        } else {
            snake_case(other_name, "field")
        };
        let identifier = spelling::escaped(self.taken.claim(&stem));
        let doc = write::doc(planned.summary, WIDTH - 2 * INDENT.len());
        self.additions.fields.push((
            identifier.clone(),
            format!("{doc}{identifier}: {declaration}"),
            default.is_some(),
        ));
        self.identifiers.insert(position, identifier.clone());
        Some(identifier)
    }
}

impl<'a> Adoption<'_, 'a> {
    /// `None` for a field that holds an enum which this one can't name without a path.
    fn spelling(&self, planned: &plan::Field<'_>) -> Option<Spelling<'a>> {
        let Some(target) = planned.target else {
            return Some(Spelling::new(planned.ty.clone(), planned.radix, &[]));
        };
        let (context, own) = (self.revision.context, self.revision.id);
        let class = &context.java.catalog[target].description.class;
        let neighbours = (0..context.survey.enums[own.0].len()).map(|position| (own.0, position));
        let is_target = |id: &_| {
            context
                .java
                .counterparts
                .get(id)
                .is_some_and(|own| context.java.catalog[own.id].description.class == *class)
        };
        let held = context
            .survey
            .get(neighbours.filter(|&id| context.survey.is_beside(id, own)).find(is_target)?);
        Some(Spelling::new(
            planned.ty.with_leaf(RustType::Enum(spelling::escaped(held.identifier.clone()))),
            planned.radix,
            &held.variants,
        ))
    }
}

impl Additions {
    fn write(mut self, revision: &mut Revision<'_>) {
        self.fields.sort_by_key(|(.., has_default)| *has_default);
        self.add_placeholders(revision);
        let (attrs, patch) = (&revision.item.input.attrs, &mut revision.patch);
        let declarations: Vec<String> =
            self.fields.into_iter().map(|(_, declaration, _)| declaration).collect();
        let mut plain = Vec::new();
        match keys::list(attrs, "fields") {
            Some(_) if declarations.is_empty() => {}
            Some(group) => {
                keys::append(&group.stream(), group.span().byte_range(), &declarations, patch)
            }
            None => plain.extend(Key::list("fields", declarations)),
        }
        plain.extend(self.keys.into_iter().map(Key::Plain));
        let mirroring = [
            Key::list("mirror_fields", self.mirror_fields),
            Key::list("mirror_lookups", self.mirror_lookups),
        ];
        let all = keys::entries(attrs);
        let Some((mirrors, _)) =
            all.iter().find(|(_, entries)| entries.iter().any(|own| own.key == "mirrors"))
        else {
            return;
        };
        let (first, last) =
            (attribute_range(mirrors), all.last().map_or(0, |(attr, _)| attribute_range(attr).end));
        let indentation = patch.indentation(first.start);
        let (width, predicate) =
            (WIDTH.saturating_sub(indentation.len()), revision.item.predicate(mirrors, patch.text));
        let text = write::attributes(&plain, None, width)
            + &write::attributes(
                &mirroring.into_iter().flatten().collect::<Vec<_>>(),
                predicate.as_deref(),
                width,
            );
        match patch.line_end(last) {
            Some(line) => patch.insert(line, patch.lines(&text, indentation, last)),
            None if text.is_empty() => {}
            None => patch.insert(
                last,
                format!(
                    "{}{}{indentation}",
                    patch.newline(last),
                    patch.lines(&text, indentation, last)
                ),
            ),
        }
    }

    /// Each variant gets a `todo!()` for each new field that has no default.
    fn add_placeholders(&self, revision: &mut Revision<'_>) {
        let model = revision.comparison.sides.model;
        let required = || self.fields.iter().filter(|(.., has_default)| !has_default);
        for (ordinal, constant) in model.constants.iter().enumerate() {
            let placeholder = |(name, ..): &(String, _, _)| {
                if constant.has_named_args { format!("{name} = {TODO}") } else { TODO.to_owned() }
            };
            let variant = revision.variant(ordinal);
            let key = keys::add_arguments(
                variant,
                &required().map(placeholder).collect::<Vec<_>>(),
                &mut revision.patch,
            );
            keys::add(revision.item, variant, key.as_slice(), &mut revision.patch);
        }
    }
}
