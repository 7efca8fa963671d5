//! Describes all that an enum has besides its fields.

use std::collections::HashMap;
use std::rc::Rc;

use super::annotations::Annotations;
use super::eval::Evaluation;
use super::outline::ClassId;
use super::syntax::{self, ElementName, Expr, FieldDeclaration, Parser};
use super::unit::Unit;
use super::{javadoc, other_files};
use crate::java::annotation::{Annotation, Target, may_have_effect};
use crate::java::description::{Column, Description, Finder, Member, Method, check_size};
use crate::java::table::KeyType;
use crate::java::value::{Type, Unknown};

pub(super) struct Members<'a, 'd> {
    unit: Unit<'a>,
    class: ClassId,
    description: &'d mut Description,
    annotations: Annotations<'a>,
    /// The methods that take nothing, each name once, as the first class that has it declares it.
    getters: Vec<Method>,
    getter_named: HashMap<String, usize>,
}

impl<'a, 'd> Members<'a, 'd> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId, description: &'d mut Description) -> Self {
        let annotations = Annotations::new(unit, class);
        Self {
            unit,
            class,
            description,
            annotations,
            getters: Vec::new(),
            getter_named: HashMap::new(),
        }
    }

    pub(super) fn describe(mut self, evaluation: &mut Evaluation<'_>) {
        let unit = self.unit;
        let members = self.unit.members(self.class);
        self.description.annotations = self.annotations.of(&members.header.modifiers);
        let mut interfaces = members.header.supertypes.iter().filter_map(|path| path.last());
        self.description.is_json_serializable = interfaces.any(|name| name == "JsonSerializable");
        self.add_fields();
        for constructor in &members.constructors {
            self.add_factory("<init>", &constructor.modifiers);
        }

        members
            .methods
            .iter()
            .for_each(|method| self.add_method(self.class, method, &Target::Direct));
        for method in members.bodies.iter().flatten().flat_map(|body| &body.methods) {
            self.add_method(self.class, method, &Target::Elsewhere);
        }
        for &interface in &unit.ancestry(self.class).classes[1..] {
            let inherited = unit.members(interface).methods.iter();
            for method in
                inherited.filter(|method| method.is_getter() && !method.modifiers.is_private)
            {
                self.getter(interface, method, false);
            }
        }

        self.add_inherited_annotations();
        let within_limit = check_size(self.description.constants.len(), self.getters.len());
        for method in self.getters {
            let (answers, reads) = match &within_limit {
                Ok(()) => evaluation.answers(&method.column.name),
                Err(reason) => (Err(reason.clone()), Vec::new()),
            };
            self.description.add_method(method, answers, &reads);
        }
        self.description.add_inherited_methods();
    }

    fn add_fields(&mut self) {
        let members = self.unit.members(self.class);
        for (constant, modifiers) in
            self.description.constants.iter_mut().zip(&members.constant_modifiers)
        {
            constant.annotations = self.annotations.of(modifiers);
            let with_elements =
                modifiers.annotations.iter().filter(|written| !written.arguments.is_empty());
            let names = with_elements.filter_map(|written| written.path.last());
            constant.annotation_names =
                names.filter(|name| may_have_effect(name)).cloned().collect();
        }

        for (field, (_, declared)) in
            self.description.fields.iter_mut().zip(members.instance_fields())
        {
            field.column.annotations = self.annotations.of(&declared.modifiers);
        }
        for field in members
            .fields
            .iter()
            .filter(|field| field.modifiers.is_static && !field.modifiers.is_private)
        {
            self.description
                .others
                .push(Member::StaticField(field.name.clone(), self.constant_in(field)));
        }
    }

    /// The ordinal of the constant that a static field always holds.
    fn constant_in(&self, field: &FieldDeclaration) -> Option<usize> {
        let initialiser = field.initialiser.clone().filter(|_| field.modifiers.is_final)?;
        let Expr::Name(path) = Parser::new(self.unit.code).expression(initialiser) else {
            return None;
        };
        self.unit
            .constant(self.class, &path)
            .filter(|found| found.0 == self.class)
            .map(|found| found.1)
    }

    fn add_factory(&mut self, name: &str, modifiers: &syntax::Modifiers) {
        let target = Target::Factory { name: name.to_owned(), finder: None };
        let annotations = self.annotations.of(modifiers);
        self.description
            .annotations
            .extend(annotations.iter().map(|annotation| annotation.at(&target)));
    }

    fn add_method(&mut self, scope: ClassId, method: &syntax::Method, target: &Target) {
        let is_private = method.modifiers.is_private;
        if method.is_getter() {
            let annotations = self.annotations.of(&method.modifiers);
            if !is_private || !annotations.is_empty() {
                let column = &mut self.getter(scope, method, !is_private).column;
                column
                    .annotations
                    .extend(annotations.iter().map(|annotation| annotation.at(target)));
            }
            return;
        }

        if method.modifiers.is_static {
            self.add_factory(&method.name, &method.modifiers);
        }
        let name = method.name.clone();
        match self.key_type(method) {
            _ if is_private => {}
            Some(key_type) => {
                let table = Err(Unknown::new("finders are read only from class files"));
                self.description.finders.push(Finder { name, key_type, table, reads: Vec::new() });
            }
            None => self.description.add_other(Member::Method(name)),
        }
    }

    /// What a finder takes.
    fn key_type(&self, method: &syntax::Method) -> Option<KeyType> {
        let own_name = self.unit.outline.classes[self.class].simple_name();
        let result = method.result.as_ref().filter(|ty| ty.dimensions == 0)?;
        let ElementName::Class { path, .. } = &result.element else { return None };
        let finds = path.last().is_some_and(|last| last == own_name || last == "Optional");
        match &method.parameters[..] {
            [(_, key)] if finds && method.modifiers.is_static => {
                KeyType::of(&self.unit.resolve_type(self.class, key))
            }
            _ => None,
        }
    }

    fn getter(&mut self, scope: ClassId, method: &syntax::Method, is_offered: bool) -> &mut Method {
        let position = *self.getter_named.entry(method.name.clone()).or_insert_with(|| {
            let ty =
                method.result.as_ref().map_or(Type::String, |ty| self.unit.resolve_type(scope, ty));
            let summary = javadoc::summary(self.unit.code, method.start);
            self.getters
                .push(Method::new(Column { summary, ..Column::new(&method.name, ty) }, is_offered));
            self.getters.len() - 1
        });
        &mut self.getters[position]
    }

    fn add_inherited_annotations(&mut self) {
        let unit = self.unit;
        let ancestry = self.unit.ancestry(self.class);
        let here = Rc::new(other_files::digest_of(unit, self.class, &ancestry.classes[1..]));
        let (beside, missing) = unit.digests(&ancestry.elsewhere);
        let missing = missing.iter().flat_map(|class| &class.candidates);
        self.description.origin.missing_interfaces = missing.cloned().collect();
        let mut foreign = std::mem::take(&mut self.annotations.foreign);
        for digest in [here].iter().chain(&beside) {
            let mut on_enum: Vec<_> = digest
                .annotations
                .iter()
                .map(|annotation| annotation.at(&Target::Inherited))
                .collect();
            for (name, annotation) in &digest.getter_annotations {
                match self.getter_named.get(name) {
                    Some(&position) => self.getters[position]
                        .column
                        .annotations
                        .push(annotation.at(&Target::Inherited)),
                    // It is on a default method in another file, which is not followed.
                    None => on_enum.push(annotation.at(&Target::Elsewhere)),
                }
            }
            self.description.annotations.append(&mut on_enum);
            foreign.extend(digest.foreign_annotations.iter().cloned());
        }

        let bundles = foreign
            .iter()
            .filter(|class| (unit.beside)(class).is_some_and(|class| class.is_bundle));
        self.description
            .annotations
            .extend(bundles.map(|class| Annotation::bundle(class.simple_name())));
    }
}
