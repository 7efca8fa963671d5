//! Describes all that an enum has besides its fields.

use std::collections::HashMap;

use super::annotations::Annotations;
use super::eval::Evaluation;
use super::outline::ClassId;
use super::syntax::{self, ElementName, Expr, FieldDeclaration, Parser};
use super::unit::Unit;
use super::{interfaces, javadoc};
use crate::java::annotation::{Annotation, Target, is_creator, may_have_effect};
use crate::java::description::{Column, Description, Finder, Method, OtherMember, check_size};
use crate::java::table::KeyType;
use crate::java::value::{Type, Unknown};

pub(super) struct SourceMembers<'a, 'd> {
    unit: Unit<'a>,
    class: ClassId,
    description: &'d mut Description,
    annotations: Annotations<'a>,
    /// The instance methods that take nothing. Each name is here once, as it was first declared.
    getters: Vec<Method>,
    getter_named: HashMap<String, usize>,
    /// The declaration of each of the description's finders.
    finders: Vec<&'a syntax::MethodDeclaration>,
}

impl<'a, 'd> SourceMembers<'a, 'd> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId, description: &'d mut Description) -> Self {
        let annotations = Annotations::new(unit, class);
        Self {
            unit,
            class,
            description,
            annotations,
            getters: Vec::new(),
            getter_named: HashMap::new(),
            finders: Vec::new(),
        }
    }

    pub(super) fn describe(mut self, evaluation: &mut Evaluation<'a>) {
        let unit = self.unit;
        let members = self.unit.members(self.class);
        self.description.annotations = self.annotations.of(&members.header.modifiers);
        self.add_fields();

        for method in &members.methods {
            self.add_method(self.class, method, &Target::Direct);
        }
        for method in members.bodies.iter().flatten().flat_map(|body| &body.methods) {
            self.add_method(self.class, method, &Target::Elsewhere);
        }
        let hierarchy = unit.found(self.class).hierarchy();
        for interface in hierarchy.found.iter().filter(|found| found.unit.file == unit.file) {
            for method in &interface.members().methods {
                if method.is_getter() && !method.modifiers.is_private {
                    self.getter(interface.id, method, false);
                }
            }
        }

        let within_limit = check_size(self.description.constants.len(), self.getters.len());
        for method in self.getters {
            let (answers, reads) = match &within_limit {
                Ok(()) => evaluation.answers(&method.column.name),
                Err(reason) => (Err(reason.clone()), Vec::new()),
            };
            self.description.add_method(method, answers, &reads);
        }
        interfaces::add_bundles(self.description, unit, &self.annotations.foreign);
        interfaces::add(self.description, hierarchy);
        self.description.add_inherited_methods();

        for (finder, method) in self.description.finders.iter_mut().zip(self.finders) {
            (finder.table, finder.reads) =
                evaluation.table(method, &finder.declared_key, finder.key_type);
        }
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
        for field in &members.fields {
            if field.modifiers.is_static && !field.modifiers.is_private {
                let member = OtherMember::StaticField(field.name.clone(), self.constant_in(field));
                self.description.others.push(member);
            }
        }
    }

    /// The ordinal of the constant that a static field always holds.
    fn constant_in(&self, field: &FieldDeclaration) -> Option<usize> {
        if !field.modifiers.is_final {
            return None;
        }
        let Expr::Name(path) = Parser::new(self.unit.code).expression(field.initialiser.clone()?)
        else {
            return None;
        };
        let (class, ordinal) = self.unit.constant(self.class, &path)?;
        if class == self.class { Some(ordinal) } else { None }
    }

    fn add_factory(
        &mut self,
        method: &syntax::MethodDeclaration,
        annotations: &[Annotation],
        finder: Option<usize>,
    ) {
        let mut has_named_parameter = false;
        for modifiers in &method.parameter_modifiers {
            let on_parameter = self.annotations.of(modifiers);
            has_named_parameter |= on_parameter.iter().any(Annotation::names_property);
        }
        let target = Target::Factory { name: method.name.clone(), finder, has_named_parameter };
        for annotation in annotations {
            self.description.annotations.push(annotation.at(&target));
        }
    }

    fn add_method(
        &mut self,
        scope: ClassId,
        method: &'a syntax::MethodDeclaration,
        target: &Target,
    ) {
        let is_private = method.modifiers.is_private;
        if method.is_getter() {
            let annotations = self.annotations.of(&method.modifiers);
            if !is_private || !annotations.is_empty() {
                let column = &mut self.getter(scope, method, !is_private).column;
                for annotation in annotations {
                    column.annotations.push(annotation.at(target));
                }
            }
            return;
        }

        let annotations = if method.modifiers.is_static {
            self.annotations.of(&method.modifiers)
        } else {
            Vec::new()
        };
        let name = method.name.clone();
        let mut finder = None;
        match self.key_of(method) {
            _ if is_private && !is_creator(&annotations) => {}
            // One in a constant's body has that for its scope.
            Some((declared_key, key_type)) if *target == Target::Direct => {
                finder = Some(self.finders.len());
                self.finders.push(method);
                let (table, reads) = (Err(Unknown::too_slow()), Vec::new());
                self.description.finders.push(Finder {
                    name,
                    key_type,
                    declared_key,
                    table,
                    reads,
                });
            }
            _ => self.description.add_other(OtherMember::Method(name)),
        }
        if !annotations.is_empty() {
            self.add_factory(method, &annotations, finder);
        }
    }

    /// The type of the method's key, if it has the shape of a finder.
    fn key_of(&self, method: &syntax::MethodDeclaration) -> Option<(Type, KeyType)> {
        let enum_name = self.unit.outline.classes[self.class].simple_name();
        let result = method.result.as_ref().filter(|ty| ty.dimensions == 0)?;
        let ElementName::Class { path, .. } = &result.element else { return None };
        let returns_constant =
            path.last().is_some_and(|last| last == enum_name || last == "Optional");
        match &method.parameters[..] {
            [(_, key)]
                if returns_constant
                    && method.modifiers.is_static
                    && method.has_plain_signature() =>
            {
                let declared = self.unit.resolve_type(self.class, key);
                let key_type = KeyType::of(&declared)?;
                Some((declared, key_type))
            }
            _ => None,
        }
    }

    /// The getter of this method's name, which is added if it is new.
    fn getter(
        &mut self,
        scope: ClassId,
        method: &syntax::MethodDeclaration,
        is_offered: bool,
    ) -> &mut Method {
        let position = *self.getter_named.entry(method.name.clone()).or_insert_with(|| {
            let ty =
                method.result.as_ref().map_or(Type::String, |ty| self.unit.resolve_type(scope, ty));
            let summary = javadoc::summary(self.unit.code, &method.modifiers);
            let column = Column { summary, ..Column::new(&method.name, ty) };
            self.getters.push(Method::new(column, is_offered));
            self.getters.len() - 1
        });
        &mut self.getters[position]
    }
}
