//! Picks the overload that javac would, by section 15.12.2 of the Java Language Specification.

use super::operand::StaticType;
use crate::java::value::{Known, Type, Unknown};
use crate::source::outline::ClassId;
use crate::source::syntax::MethodDeclaration;
use crate::source::unit::Unit;

#[derive(Default)]
pub(super) struct Overload {
    pub parameters: Vec<Type>,
    pub is_variadic: bool,
    /// The parameters may have type variables, which look like classes.
    pub is_generic: bool,
}

pub(super) struct Choice {
    pub overload: usize,
    /// Whether the last arguments are gathered into an array. `None` if that is uncertain.
    pub gathers: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Boxing,
    Variadic,
}

/// The variants are ordered so that `min` means "and".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    No,
    Maybe,
    Yes,
}

pub(super) fn choose(signatures: &[Overload], arguments: &[&StaticType]) -> Known<Choice> {
    // The code compiles, so a lone candidate needs no proof.
    match may_apply(signatures, arguments, &[Phase::Boxing, Phase::Variadic])[..] {
        [] => return Err(Unknown::new("no constructor fits its arguments")),
        [overload] => {
            let signature = &signatures[overload];
            let as_fixed_arity = signature.applies(arguments, Phase::Boxing);
            let as_variadic = signature.applies(arguments, Phase::Variadic);
            let gathers = match (as_fixed_arity, as_variadic) {
                (Certainty::No, _) => Some(true),
                (Certainty::Yes, _) | (_, Certainty::No) => Some(false),
                _ => None,
            };
            return Ok(Choice { overload, gathers });
        }
        _ => {}
    }

    // The first phase that has any candidate decides.
    for phase in [Phase::Strict, Phase::Boxing, Phase::Variadic] {
        let candidates = may_apply(signatures, arguments, &[phase]);
        for &overload in &candidates {
            let signature = &signatures[overload];
            let mut others = candidates.iter().filter(|&&other| other != overload);
            if signature.applies(arguments, phase) == Certainty::Yes
                && others
                    .all(|&other| signature.is_as_specific(&signatures[other], arguments, phase))
            {
                return Ok(Choice { overload, gathers: Some(phase == Phase::Variadic) });
            }
        }
        if !candidates.is_empty() {
            break;
        }
    }
    Err(Unknown::new("several constructors could take its arguments"))
}

/// The positions of the signatures that could apply in any of these phases.
fn may_apply(signatures: &[Overload], arguments: &[&StaticType], phases: &[Phase]) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..signatures.len());
    positions.retain(|&position| {
        phases.iter().any(|&phase| signatures[position].applies(arguments, phase) != Certainty::No)
    });
    positions
}

impl Overload {
    pub(super) fn new(unit: Unit<'_>, class: ClassId, method: &MethodDeclaration) -> Self {
        let MethodDeclaration { ref parameters, is_variadic, is_generic, .. } = *method;
        let parameters = parameters.iter().map(|(_, ty)| unit.resolve_type(class, ty)).collect();
        Self { parameters, is_variadic, is_generic }
    }

    fn parameter(&self, position: usize, phase: Phase) -> &Type {
        let last = self.parameters.len() - 1;
        match &self.parameters[position.min(last)] {
            Type::Array(element) if phase == Phase::Variadic && position >= last => element,
            parameter => parameter,
        }
    }

    fn applies(&self, arguments: &[&StaticType], phase: Phase) -> Certainty {
        let has_arity = match phase {
            Phase::Variadic => self.is_variadic && arguments.len() + 1 >= self.parameters.len(),
            Phase::Strict | Phase::Boxing => arguments.len() == self.parameters.len(),
        };
        if !has_arity {
            return Certainty::No;
        }

        let answers = arguments.iter().enumerate().map(|(position, argument)| {
            match (argument, self.parameter(position, phase)) {
                (_, Type::Class(_) | Type::Array(_)) if self.is_generic => Certainty::Maybe,
                (StaticType::Unknown, _) => Certainty::Maybe,
                (StaticType::Null, parameter) => (!matches!(parameter, Type::Primitive(_))).into(),
                (StaticType::Of(argument), parameter) => converts(argument, parameter, phase),
            }
        });
        answers.min().unwrap_or(Certainty::Yes)
    }

    /// Whether this signature is at least as specific as `other`, given that both apply.
    fn is_as_specific(&self, other: &Self, arguments: &[&StaticType], phase: Phase) -> bool {
        (0..self.parameters.len().max(other.parameters.len())).all(|position| {
            let parameter = self.parameter(position, phase);
            // Whatever else takes an argument of this very class is a supertype of it.
            let is_exact = match arguments.get(position) {
                Some(StaticType::Of(argument @ Type::Class(_))) => argument == parameter,
                _ => false,
            };
            is_exact || is_subtype(parameter, other.parameter(position, phase)) == Certainty::Yes
        })
    }
}

fn converts(from: &Type, to: &Type, phase: Phase) -> Certainty {
    match (from, to) {
        (Type::Primitive(_), Type::Primitive(_)) => is_subtype(from, to),
        (Type::Primitive(from), _) if phase != Phase::Strict => is_subtype(&Type::Boxed(*from), to),
        (Type::Boxed(from), Type::Primitive(to)) if phase != Phase::Strict => {
            from.widens_to(*to).into()
        }
        _ => is_subtype(from, to),
    }
}

fn is_subtype(from: &Type, to: &Type) -> Certainty {
    match (from, to) {
        (Type::Primitive(from), Type::Primitive(to)) => from.widens_to(*to).into(),
        (Type::Primitive(_), _) | (_, Type::Primitive(_)) => Certainty::No,
        (Type::Array(from), Type::Array(to)) if matches!(**from, Type::Primitive(_)) => {
            (from == to).into()
        }
        (Type::Array(from), Type::Array(to)) => is_subtype(from, to),
        // It could be a lambda, which is no `Object` until it has a type.
        (Type::Class(from), Type::Class(_)) if from.candidates.is_empty() => Certainty::Maybe,
        (_, Type::Class(to)) if to.is("java.lang.Object") => Certainty::Yes,
        (Type::Class(from), Type::Class(to)) if from == to && !to.is_generic => Certainty::Yes,
        (Type::Class(_), Type::Class(_)) => Certainty::Maybe,
        (Type::String, Type::Class(to)) if to.is("java.lang.CharSequence") => Certainty::Yes,
        (_, Type::Class(to)) => match to.simple_name() {
            "Cloneable" | "Comparable" | "Constable" | "ConstantDesc" | "Number"
            | "Serializable" | "" => Certainty::Maybe,
            _ => Certainty::No,
        },
        _ => (from == to).into(),
    }
}

impl From<bool> for Certainty {
    fn from(is_so: bool) -> Self {
        if is_so { Self::Yes } else { Self::No }
    }
}
