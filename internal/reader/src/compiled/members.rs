//! Describes all that an initialised enum has besides its fields.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::file::class::{self, ClassFile};
use super::file::instruction::Dispatch;
use super::finders::CompiledFinder;
use super::machine::{MAIN_ENUM, MAX_STEPS, Machine};
use crate::java::annotation::{Annotation, BUNDLE_MARK, Target, is_creator, may_have_effect};
use crate::java::description::{
    Answer, Column, Description, Finder, Method, OtherMember, Property, check_size,
};
use crate::java::heap::FieldId;
use crate::java::proof;
use crate::java::slot::Slot;
use crate::java::table::KeyType;
use crate::java::value::{ClassRef, Known, Type, Unknown};
use crate::simple_name;

/// For one finder, whose runs may each be a loop over all constants.
const MAX_FINDER_STEPS: usize = 4 * MAX_STEPS;
/// For all methods and finders together.
const MAX_TOTAL_STEPS: usize = 8 * MAX_STEPS;

pub(super) struct CompiledMembers<'m, 'a> {
    pub machine: &'m mut Machine<'a>,
    pub description: &'m mut Description,
    /// The constants, unless the initialiser could not be followed.
    pub objects: Known<Vec<Known<Slot>>>,
    /// Where each of the description's fields is among all those of the class.
    pub positions: &'m [usize],
    pub steps_spent: usize,
}

/// The instance methods that take nothing. Each name is here once, as it was first declared.
#[derive(Default)]
struct Getters<'c> {
    all: Vec<(&'c class::MethodInfo, Method)>,
    positions: HashMap<&'c str, usize>,
}

impl<'c> Getters<'c> {
    fn add(&mut self, declared: &'c class::MethodInfo, ty: &Type, is_offered: bool) -> &mut Method {
        let name = declared.member.name();
        let position = *self.positions.entry(name).or_insert(self.all.len());
        if position == self.all.len() {
            self.all.push((declared, Method::new(Column::new(name, ty.clone()), is_offered)));
        }
        &mut self.all[position].1
    }
}

impl<'a> CompiledMembers<'_, 'a> {
    pub(super) fn describe(mut self) {
        self.machine.settle(MAIN_ENUM);
        let declarers = self.declarers();
        let class = self.machine.classes.class(MAIN_ENUM);
        self.add_fields(&class);

        let mut getters = Getters::default();
        for (target, class) in &declarers {
            let on_class = self.annotations(&class.annotations, target);
            self.description.annotations.extend(on_class);
            for method in class.methods.iter().filter(|method| !method.modifiers.is_synthetic) {
                self.add_declared(method, target, &mut getters);
            }
        }
        self.add_companion(&class);
        let within_limit = check_size(self.description.constants.len(), getters.all.len());
        self.objects = within_limit.and(self.objects);
        for (declared, method) in getters.all {
            self.add_method(declared, method);
        }
        self.description.add_inherited_methods();
    }

    /// Adds a method to `getters` if it is one, and otherwise to the description.
    fn add_declared<'c>(
        &mut self,
        method: &'c class::MethodInfo,
        target: &Target,
        getters: &mut Getters<'c>,
    ) {
        let annotations = self.annotations(&method.annotations, target);
        let modifiers = method.modifiers;
        let member = &method.member;

        if member.parameters.is_empty() && !modifiers.is_static {
            if let Some(ty) = &member.result {
                // A private getter matters only for its annotations, such as `@JsonValue`.
                if !modifiers.is_private || !annotations.is_empty() {
                    let is_offered = !modifiers.is_private && *target != Target::Inherited;
                    getters.add(method, ty, is_offered).column.annotations.extend(annotations);
                }
                return;
            }
        }
        if *target == Target::Inherited {
            return;
        }

        let finder = self.add_other(method, None);
        if modifiers.is_static && !annotations.is_empty() {
            let on_parameters = self.annotations(&method.parameter_annotations, &Target::Direct);
            let has_named_parameter = on_parameters.iter().any(Annotation::names_property);
            let name = member.name().to_owned();
            let target = Target::Factory { name, finder, has_named_parameter };
            for annotation in annotations {
                self.description.annotations.push(annotation.at(&target));
            }
        }
    }

    /// The enum, its constants' bodies and its interfaces, each with what an annotation in it means.
    fn declarers(&mut self) -> Vec<(Target, Rc<ClassFile>)> {
        let classes = &mut self.machine.classes;
        let mut declarers = vec![(Target::Direct, classes.class(MAIN_ENUM))];
        let bodies = classes.iter().skip(1).filter(|loaded| loaded.owner == MAIN_ENUM);
        declarers.extend(bodies.map(|body| (Target::Elsewhere, Rc::clone(&body.class))));
        for interface in classes.interfaces(MAIN_ENUM) {
            let class = ClassRef::exactly(&interface.name);
            self.description.interfaces.push(class.clone());
            if let Some(id) = interface.id {
                declarers.push((Target::Inherited, classes.class(id)));
            } else if interface.is_missing() {
                self.description.missing_supertypes.push(class);
            }
        }
        declarers
    }

    /// The annotations that matter, with a stand-in for any that bundles Jackson's.
    fn annotations(&mut self, all: &[Annotation], target: &Target) -> Vec<Annotation> {
        let mut kept = Vec::new();
        for annotation in all {
            let Annotation { package, name, .. } = annotation;
            let path = format!("{}/{name}", package.replace('.', "/"));
            let classes = &mut self.machine.classes;
            if Annotation::matters(name) {
                kept.push(annotation.at(target));
            } else if let Some(id) = classes.load(path.trim_start_matches('/')) {
                let is_bundle =
                    classes[id].class.annotations.iter().any(|mark| mark.name == BUNDLE_MARK);
                if is_bundle {
                    kept.push(Annotation::bundle(simple_name(name)));
                }
            }
        }
        kept
    }

    fn add_fields(&mut self, class: &ClassFile) {
        let mut annotated = HashSet::new();
        for (position, field) in class.fields.iter().enumerate() {
            let id = FieldId { class: MAIN_ENUM, position };
            let modifiers = field.modifiers;
            let annotations = self.annotations(&field.annotations, &Target::Direct);
            if let Ok(index) = self.positions.binary_search(&position) {
                self.description.fields[index].may_change = self.machine.may_change(id);
                self.description.fields[index].column.annotations = annotations;
                continue;
            }

            let name = &field.signature.name;
            let ordinal = self.constant_in(id);
            let constants = &mut self.description.constants;
            if field.is_constant {
                let ordinal = ordinal
                    .or_else(|| constants.iter().position(|constant| constant.name == *name));
                if let Some(ordinal) = ordinal.filter(|&ordinal| annotated.insert(ordinal)) {
                    constants[ordinal].annotations = annotations;
                    constants[ordinal].annotation_names = names_with_elements(&field.annotations);
                }
            } else if !modifiers.is_private && !modifiers.is_synthetic {
                self.description.others.push(OtherMember::StaticField(name.clone(), ordinal));
            }
        }
    }

    /// The ordinal of the constant that a static field holds.
    fn constant_in(&mut self, field: FieldId) -> Option<usize> {
        let held = self.machine.read_static(field);
        let instance = self.machine.heap.instance(&held)?;
        let ordinal = instance.identity.as_ref()?.ordinal as usize;
        let is_known = self.objects.is_ok() && ordinal < self.description.constants.len();
        if is_known && self.machine.classes.is_main_enum(instance.class) {
            Some(ordinal)
        } else {
            None
        }
    }

    /// Adds the methods of Kotlin's companion object, which Kotlin code calls as if they were
    /// static. Those with `@JvmStatic` are already among the enum's.
    fn add_companion(&mut self, class: &ClassFile) {
        if !class.annotations.iter().any(|annotation| annotation.package == "kotlin") {
            return;
        }
        for (position, field) in class.fields.iter().enumerate() {
            let name = format!("{}${}", class.name, field.signature.name);
            let is_companion = field.modifiers.is_static
                && !field.modifiers.is_private
                && field.signature.descriptor == format!("L{name};");
            if !is_companion {
                continue;
            }
            let Some(id) = self.machine.classes.load(&name) else { continue };
            let object = self.machine.read_static(FieldId { class: MAIN_ENUM, position });
            for method in &self.machine.classes.class(id).methods {
                if !method.modifiers.is_synthetic
                    && class.method(&method.member.signature).is_none()
                {
                    self.add_other(method, Some(&object));
                }
            }
        }
    }

    /// Adds a method that is no getter. Returns its position among the finders, if it is one.
    fn add_other(&mut self, method: &class::MethodInfo, companion: Option<&Slot>) -> Option<usize> {
        let member = &method.member;
        let result = member.signature.descriptor.rsplit(')').next().unwrap_or_default();
        let is_implicit = ["values()", "valueOf(String)"].contains(&member.in_java())
            || member.in_java() == "getEntries()" && result == "Lkotlin/enums/EnumEntries;";
        if method.modifiers.is_private && !is_creator(&method.annotations)
            || is_implicit && companion.is_none()
            || member.signature.is_initialiser()
        {
            return None;
        }

        let name = member.name().to_owned();
        let enum_type = format!("L{};", self.machine.classes[MAIN_ENUM].class.name);
        let returns_constant = result == enum_type || result == "Ljava/util/Optional;";
        let is_static = method.modifiers.is_static != companion.is_some();
        let key_type = match &member.parameters[..] {
            [key] if is_static && returns_constant => KeyType::of(key),
            _ => None,
        };
        let Some(key_type) = key_type else {
            self.description.add_other(OtherMember::Method(name));
            return None;
        };

        let constants = self.description.constants.len();
        let are_made = self.check_objects();
        let (table, reads) = self.with_steps(MAX_FINDER_STEPS, |machine| {
            let reads = BTreeSet::new();
            let mut runner = CompiledFinder { machine, finder: method, receiver: companion, reads };
            (are_made.and_then(|()| proof::table(&mut runner, key_type, constants)), runner.reads)
        });
        let reads = self.properties(reads);
        let declared_key = member.parameters[0].clone();
        self.description.finders.push(Finder { name, key_type, declared_key, table, reads });
        Some(self.description.finders.len() - 1)
    }

    /// Fails unless the object of every constant is known.
    fn check_objects(&self) -> Known<()> {
        for object in self.objects.as_ref().map_err(Unknown::clone)? {
            object.clone()?;
        }
        Ok(())
    }

    fn add_method(&mut self, declared: &class::MethodInfo, method: Method) {
        let objects = self.objects.clone().unwrap_or_default();
        let mut reads = BTreeSet::new();
        let answers = self.with_steps(MAX_STEPS, |machine| {
            let mut answers = Vec::new();
            for object in objects {
                answers.push(answer(machine, declared, &method.column.ty, object, &mut reads));
            }
            answers
        });

        let answers = self.objects.as_ref().map_err(Unknown::clone).and(Ok(answers));
        let reads = self.properties(reads);
        self.description.add_method(method, answers, &reads);
    }

    fn with_steps<T>(&mut self, limit: usize, work: impl FnOnce(&mut Machine<'a>) -> T) -> T {
        let allowed = limit.min(MAX_TOTAL_STEPS - self.steps_spent);
        self.machine.steps_left = allowed;
        let result = work(self.machine);
        self.steps_spent += allowed - self.machine.steps_left;
        result
    }

    /// Renumbers the fields among `reads`, from the class's positions to the description's.
    fn properties(&self, reads: BTreeSet<Property>) -> Vec<Property> {
        let mut properties = Vec::new();
        for property in reads {
            match property {
                Property::Field(position) => {
                    properties.extend(self.positions.binary_search(&position).map(Property::Field))
                }
                other => properties.push(other),
            }
        }
        properties
    }
}

/// The names of the annotations that have elements. Any of those may rename a constant in JSON.
fn names_with_elements(annotations: &[Annotation]) -> Vec<String> {
    let mut names = Vec::new();
    for annotation in annotations {
        let name = simple_name(&annotation.name);
        if !annotation.elements.is_empty() && may_have_effect(name) {
            names.push(name.to_owned());
        }
    }
    names
}

/// What a method without parameters returns for one constant.
fn answer(
    machine: &mut Machine<'_>,
    method: &class::MethodInfo,
    ty: &Type,
    object: Known<Slot>,
    reads: &mut BTreeSet<Property>,
) -> Answer {
    let object = match object {
        Ok(object) => object,
        Err(reason) => return Answer { result: Err(reason), varies: None },
    };
    let (result, query) = machine.ask(
        |machine| machine.invoke(Dispatch::Virtual, &method.member, vec![object.clone()]),
        |machine, slot| machine.export(slot, ty),
    );
    reads.extend(query.reads);
    Answer { result, varies: query.varies }
}
