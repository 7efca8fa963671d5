//! What the code that is not followed could do to an enum's fields.
//!
//! The rule is blunt: no call is resolved. If any code is skipped while the class is initialised,
//! it may run every method in the file, and use all that is not private.

use std::collections::HashSet;

use super::program::Program;
use super::usage;
use crate::java::unfollowed::{FieldFacts, Reach};
use crate::java::value::Known;
use crate::source::outline::ClassId;
use crate::source::syntax::{ClassBody, FieldDeclaration};
use crate::source::tokens::{Code, Span};
use crate::source::unit::Unit;

pub(super) struct OtherCode<'a> {
    unit: Unit<'a>,
    members: &'a ClassBody,
    body: Span,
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
        Self { unit, members, body, reach, followed, assigned }
    }

    /// Whether the class has initialisers that are never followed, and that could do anything.
    pub(super) fn has_active_initialiser(&self) -> bool {
        for position in self.members.static_code().flatten() {
            // `+` can call `toString`.
            if matches!(self.unit.code.at(position), "(" | "." | "+" | "+=") {
                return true;
            }
        }
        let mut bodies = self.members.bodies.iter().flatten();
        bodies.any(|body| !body.initialisers.is_empty() || !body.static_initialisers.is_empty())
    }

    /// For each field, whether it keeps what the constructor left in it.
    pub(super) fn check_fields(&self, reach: Reach) -> Vec<Known<()>> {
        self.members.fields.iter().map(|field| self.check_field(reach, field)).collect()
    }

    fn check_field(&self, reach: Reach, field: &FieldDeclaration) -> Known<()> {
        let is_reassigned = field.has_lombok_setter
            || self.mentions(field).any(|position| self.is_unfollowed_write(field, position));
        // A field that has a setter is no constant's value, even if nothing has called that yet.
        let reach = reach.max(Reach::Platform);
        if reach.may_assign(&FieldFacts { is_reassigned, ..facts(field) }) {
            return Err(reach.reason(&field.name));
        }
        Ok(())
    }

    fn is_unfollowed_write(&self, field: &FieldDeclaration, position: usize) -> bool {
        usage::is_written(self.unit.code, position)
            && !self.assigned.contains(&position)
            && !is_declarator(field, position)
    }

    /// Whether code with this reach could change the array in the field at this position.
    pub(super) fn may_change_array(&self, reach: Reach, position: usize, is_nested: bool) -> bool {
        let field = &self.members.fields[position];
        let is_exposed = self.mentions(field).any(|mention| {
            (!self.followed.contains(&mention) || is_on_other_object(self.unit.code, mention))
                && !is_declarator(field, mention)
                && usage::is_exposed(self.unit.code, mention, is_nested)
        });
        let is_handed_out = self.has_lombok_getter(position) || is_exposed;
        reach.may_change_contents(&FieldFacts { is_handed_out, ..facts(field) })
    }

    fn has_lombok_getter(&self, position: usize) -> bool {
        self.members.methods.iter().any(|method| method.lombok_field == Some(position))
    }

    /// Whether any code but the `followed` initialisers could assign a static field, and whether
    /// it could change the field's contents. The spans are in order.
    pub(super) fn check_static(&self, position: usize, followed: &[Span]) -> (bool, bool) {
        let code = self.unit.code;
        let field = &self.members.fields[position];
        let mut facts = FieldFacts {
            is_reassigned: field.has_lombok_setter,
            is_handed_out: self.has_lombok_getter(position),
            ..facts(field)
        };
        for mention in self.mentions(field) {
            let next = followed.get(followed.partition_point(|span| span.end <= mention));
            if !next.is_some_and(|span| span.contains(&mention)) && !is_declarator(field, mention) {
                facts.is_reassigned |= usage::is_written(code, mention);
                facts.is_handed_out |= !usage::is_only_read(code, mention);
            }
        }

        // A static block that is not followed can assign a final field.
        facts.is_final &= field.initialiser.is_some() || !facts.is_reassigned;
        (self.reach.may_assign(&facts), self.reach.may_change_contents(&facts))
    }

    /// Outside the enum, only `constant.name` can mean its field.
    fn mentions(&self, field: &FieldDeclaration) -> impl Iterator<Item = usize> {
        let all = self.unit.mentions(&field.name).iter().copied();
        all.filter(|&position| {
            self.body.contains(&position) || is_on_other_object(self.unit.code, position)
        })
    }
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
