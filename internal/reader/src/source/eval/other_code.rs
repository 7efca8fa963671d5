//! What the code that is not followed could do to an enum's fields.
//!
//! The rule is blunt: no call is resolved. If any code is skipped while the class is initialised,
//! it may run every method in the file, and use all that is not private.

use std::collections::HashSet;

use super::program::Program;
use super::usage;
use crate::java::unfollowed::{FieldFacts, Reach};
use crate::java::value::{Known, Type};
use crate::source::outline::ClassId;
use crate::source::syntax::{ClassBody, FieldDeclaration, MethodDeclaration, Modifiers};
use crate::source::tokens::{Code, Span};
use crate::source::unit::Unit;

pub(super) struct OtherCode<'a> {
    unit: Unit<'a>,
    members: &'a ClassBody,
    field_types: &'a [Type],
    body: Span,
    /// The body of the top-level class, outside which nothing can name what is private.
    nest: Span,
    /// The bodies of the enums that are declared in this one, in order.
    nested_enums: Vec<Span>,
    /// The methods that have a body, in order.
    methods: Vec<(Span, &'a MethodDeclaration)>,
    /// What the other code can touch, if it runs.
    pub reach: Reach,
    /// The positions of the tokens that the evaluator does see.
    followed: HashSet<usize>,
    /// The positions of the names that the evaluator sees assigned.
    assigned: HashSet<usize>,
}

impl<'a> OtherCode<'a> {
    pub(super) fn new(unit: Unit<'a>, class: ClassId, program: &'a Program) -> Self {
        let members = unit.members(class);
        let body = unit.code.inside(unit.outline.classes[class].body);
        let reach = Reach::Foreign.max(reflection_in(unit.code, body.clone()));

        let top_level = unit.outline.outwards(class).last().unwrap_or(class);
        let nest = match unit.outline.implicit_class {
            Some(_) => 0..unit.code.len(),
            None => unit.code.inside(unit.outline.classes[top_level].body),
        };
        let mut nested_enums: Vec<Span> = Vec::new();
        for other in unit.outline.classes.iter().skip(class + 1) {
            if !body.contains(&other.body) {
                break;
            }
            if other.constants.is_some() && !covers(&nested_enums, other.body) {
                nested_enums.push(unit.code.inside(other.body));
            }
        }
        let mut methods = Vec::new();
        for method in &members.methods {
            methods.extend(method.body.clone().map(|body| (body, method)));
        }

        let mut followed = HashSet::new();
        for constructor in &members.constructors {
            followed.extend(constructor.body.clone().into_iter().flatten());
        }
        for initialiser in &members.initialisers {
            if initialiser.field.is_none() {
                followed.extend(initialiser.code.clone());
            }
        }
        for position in program.unfollowed.iter().cloned().flatten() {
            followed.remove(&position);
        }
        let assigned = program.assigned.iter().copied().collect();
        let field_types = &program.field_types;
        Self {
            unit,
            members,
            field_types,
            body,
            nest,
            nested_enums,
            methods,
            reach,
            followed,
            assigned,
        }
    }

    /// Whether a constant's body has initialisers, which are never followed.
    pub(super) fn has_body_initialiser(&self) -> bool {
        let mut bodies = self.members.bodies.iter().flatten();
        bodies.any(|body| !body.initialisers.is_empty() || !body.static_initialisers.is_empty())
    }

    /// Whether these tokens could run any other code, or get at a constant's field.
    pub(super) fn may_call(&self, mut span: Span) -> bool {
        // `+` can call `toString`.
        span.any(|position| matches!(self.unit.code.at(position), "(" | "." | "+" | "+="))
    }

    /// The names of the static fields that an enum nested in this one could change.
    pub(super) fn shared_with_nested_enums(&self) -> HashSet<&'a str> {
        let code = self.unit.code;
        let mut names = HashSet::new();
        for (field, ty) in self.members.fields.iter().zip(self.field_types) {
            for &mention in self.unit.mentions(&field.name) {
                if !field.modifiers.is_static || !covers(&self.nested_enums, mention) {
                    continue;
                }
                let is_passed = !ty.is_plain() && !usage::is_only_read(code, mention, ty, false);
                if is_passed || usage::is_written(code, mention) {
                    names.insert(field.name.as_str());
                }
            }
        }
        names
    }

    /// For each field, whether it keeps what the constructor left in it.
    pub(super) fn check_fields(&self, reach: Reach) -> Vec<Known<()>> {
        self.members.fields.iter().map(|field| self.check_field(reach, field)).collect()
    }

    fn check_field(&self, reach: Reach, field: &FieldDeclaration) -> Known<()> {
        let mut is_reassigned = field.has_lombok_setter;
        for mention in self.mentions(&field.name, &field.modifiers) {
            is_reassigned |= usage::is_written(self.unit.code, mention)
                && !self.assigned.contains(&mention)
                && self.may_use(field, mention);
        }
        // A field that has a setter is no constant's value, even if nothing has called that yet.
        let reach = reach.max(Reach::Platform);
        if reach.may_assign(&FieldFacts { is_reassigned, ..facts(field) }) {
            return Err(reach.reason(&field.name));
        }
        Ok(())
    }

    /// Whether the other code could change the array in the field at this position.
    pub(super) fn may_change_array(&self, position: usize, is_nested: bool) -> bool {
        let code = self.unit.code;
        let field = &self.members.fields[position];
        let mut is_handed_out = self.has_lombok_getter(position);
        for mention in self.mentions(&field.name, &field.modifiers) {
            is_handed_out |= (!self.followed.contains(&mention)
                || is_on_other_object(code, mention))
                && !usage::is_only_read(code, mention, &self.field_types[position], is_nested)
                && self.may_use(field, mention);
        }
        self.reach.may_change_contents(&FieldFacts { is_handed_out, ..facts(field) })
    }

    fn has_lombok_getter(&self, position: usize) -> bool {
        self.members.methods.iter().any(|method| method.lombok_field == Some(position))
    }

    /// The code of the private static methods that only these initialisers can call, in order.
    pub(super) fn helpers_of(
        &self,
        initialisers: &[Span],
        spend: &mut dyn FnMut(usize) -> Known<()>,
    ) -> Known<Vec<Span>> {
        let mut helpers = Vec::new();
        let mut spans = Vec::new();
        for (body, method) in &self.methods {
            let Modifiers { is_private, is_static, ref annotations, start, .. } = method.modifiers;
            // An annotation can have a framework call it.
            if is_private && is_static && annotations.is_empty() {
                helpers.push(*method);
                spans.push(start..body.end);
            }
        }
        spend(self.methods.len())?;

        // Once other code can call one, it can also call those that this one names.
        let mut next = 0;
        while let Some(helper) = helpers.get(next) {
            let mentions = self.mentions(&helper.name, &helper.modifiers);
            spend(mentions.len())?;
            if mentions.iter().all(|&at| covers(initialisers, at) || covers(&spans, at)) {
                next += 1;
            } else {
                helpers.remove(next);
                spans.remove(next);
                next = 0;
            }
        }
        Ok(spans)
    }

    /// What any code but the `followed` initialisers and helpers could do to a static field.
    pub(super) fn static_facts(
        &self,
        position: usize,
        followed: [&[Span]; 2],
        is_nested: bool,
    ) -> FieldFacts {
        let code = self.unit.code;
        let field = &self.members.fields[position];
        let mut facts = FieldFacts {
            is_reassigned: field.has_lombok_setter,
            is_handed_out: self.has_lombok_getter(position),
            ..facts(field)
        };
        for mention in self.mentions(&field.name, &field.modifiers) {
            let is_written = usage::is_written(code, mention);
            let is_passed =
                !usage::is_only_read(code, mention, &self.field_types[position], is_nested);
            let is_followed = followed.iter().any(|spans| covers(spans, mention));
            if (is_written || is_passed) && !is_followed && self.may_use(field, mention) {
                facts.is_reassigned |= is_written;
                facts.is_handed_out |= is_passed;
            }
        }

        // A static block that is not followed can assign a final field.
        facts.is_final &= field.initialiser.is_some() || !facts.is_reassigned;
        facts
    }

    /// Outside the enum, only `owner.name` or `owner::name` can mean its member.
    fn mentions(&self, name: &str, modifiers: &Modifiers) -> Vec<usize> {
        let code = self.unit.code;
        let mut all = self.unit.mentions(name);
        if modifiers.is_private {
            let start = all.partition_point(|&position| position < self.nest.start);
            let end = all.partition_point(|&position| position < self.nest.end);
            all = &all[start..end];
        }

        let mut mentions = Vec::new();
        for &position in all {
            let is_qualified = is_on_other_object(code, position) || code.before(position) == "::";
            if self.body.contains(&position) || is_qualified {
                mentions.push(position);
            }
        }
        mentions
    }

    /// Whether this mention of a field's name may be a use of the field.
    fn may_use(&self, field: &FieldDeclaration, mention: usize) -> bool {
        !is_declarator(field, mention) && !self.is_local(mention, &field.name)
    }

    /// Whether the name at `position` is surely a parameter or a local variable.
    fn is_local(&self, position: usize, name: &str) -> bool {
        if self.unit.code.before(position) == "." {
            return false;
        }
        let blocks = &self.members.static_initialisers;
        let block = blocks.get(blocks.partition_point(|block| block.code.end <= position));
        let method =
            self.methods.get(self.methods.partition_point(|(body, _)| body.end <= position));
        let start = match (block, method) {
            (Some(block), _) if block.code.contains(&position) => block.code.start,
            (_, Some((body, method))) if body.contains(&position) => {
                if method.parameters.iter().any(|(parameter, _)| parameter == name) {
                    return true;
                }
                body.start
            }
            _ => return false,
        };
        usage::is_declared_in(self.unit.code, start..position)
    }
}

/// Whether one of the spans, which are in order, has this position.
fn covers(spans: &[Span], position: usize) -> bool {
    let next = spans.get(spans.partition_point(|span| span.end <= position));
    next.is_some_and(|span| span.contains(&position))
}

/// The facts that a field's modifiers give.
fn facts(field: &FieldDeclaration) -> FieldFacts {
    FieldFacts {
        is_final: field.modifiers.is_final,
        is_hidden: field.modifiers.is_private,
        is_reassigned: false,
        is_handed_out: false,
    }
}

/// Whether the name at `position` is the one before the field's own initialiser.
fn is_declarator(field: &FieldDeclaration, position: usize) -> bool {
    field.initialiser.as_ref().is_some_and(|span| span.start == position + 2)
}

fn is_on_other_object(code: &Code, name: usize) -> bool {
    code.before(name) == "." && code.before(name - 1) != "this"
}

/// What the reflection among these tokens can touch.
fn reflection_in(code: &Code, span: Span) -> Reach {
    let opened = span.filter_map(|position| match code.at(position) {
        "setAccessible" | "trySetAccessible" | "Unsafe" => Some(Reach::Reflection),
        name => Reach::of_reflective(name),
    });
    opened.max().unwrap_or_default()
}
