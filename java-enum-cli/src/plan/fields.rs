//! Which fields can be ported, and as what.

use std::collections::HashSet;

use java_enum_reader::rust::{Literal, Misfit, RustType};
use java_enum_reader::{Type, Unknown, Value, printable, simple_name};

use super::names::Functions;
use super::unspellable_name;
use crate::catalog::{Catalog, Id};

pub(crate) struct Field<'a> {
    pub(crate) java: &'a java_enum_reader::Field,
    /// Among Java's fields.
    pub(super) position: usize,
    pub(crate) identifier: String,
    /// An enum in it has no path yet, since that depends on the modules.
    pub(crate) ty: RustType,
    /// The enum whose constants it holds.
    pub(super) target: Option<Id>,
    /// One for each constant.
    pub(crate) values: Vec<Literal>,
}

impl<'a> Field<'a> {
    /// Fails with the reason why it can't be ported.
    pub(super) fn new(
        catalog: &'a Catalog,
        owner: Id,
        position: usize,
        functions: &mut Functions,
    ) -> Result<Self, String> {
        let description = &catalog[owner].description;
        let java = &description.fields[position];
        if description.fields.iter().filter(|other| other.name == java.name).count() > 1 {
            return Err("another field has the same name".to_owned());
        }
        let of_constant =
            |ordinal: usize| format!("for `{}`, ", printable(&description.constants[ordinal].name));
        let value = |ordinal: usize| {
            java.value(ordinal).map_err(|reason| format!("{}{reason}", of_constant(ordinal)))
        };
        let values: Vec<&Value> =
            (0..description.constants.len()).map(value).collect::<Result<_, _>>()?;
        let target = target(catalog, owner, &java.ty, &values)?;
        let ty = RustType::suiting(&java.ty, &values, target.map(|_| ""))
            .ok_or("Rust has no such type")?;
        let literal = |(ordinal, value): (usize, &&Value)| {
            ty.literal(value).map_err(|misfit| match misfit {
                Misfit::Surrogate => format!(
                    "{}it has a lone surrogate, which no `str` can hold",
                    of_constant(ordinal)
                ),
                Misfit::Null | Misfit::Range | Misfit::Kind => {
                    "its values are of several types".to_owned()
                }
            })
        };
        let values = values.iter().enumerate().map(literal).collect::<Result<_, _>>()?;
        let target = target.filter(|_| matches!(ty.leaf(), RustType::Enum(_)));
        Ok(Self { java, position, identifier: functions.getter(&java.name), ty, target, values })
    }

    /// Whether a look-up could find each constant by it.
    pub(super) fn is_key(&self) -> bool {
        let mut seen = HashSet::new();
        matches!(self.ty, RustType::Integer(_) | RustType::Str)
            && !self.values.is_empty()
            && self.values.iter().all(|value| seen.insert(value))
    }

    pub(super) fn displays_as_java_does(&self) -> bool {
        match self.ty {
            RustType::Str | RustType::Bool | RustType::Char => true,
            // A `char` that is a surrogate is ported as a number.
            RustType::Integer(ty) => ty.name != "u16",
            _ => false,
        }
    }
}

/// The one enum among the inputs that has every constant in `values`.
fn target(
    catalog: &Catalog,
    owner: Id,
    mut declared: &Type,
    values: &[&Value],
) -> Result<Option<Id>, String> {
    while let Type::Array(element) = declared {
        declared = element;
    }
    let (mut target, mut names) = (None, HashSet::new());
    for leaf in values.iter().flat_map(|value| value.leaves()) {
        let Value::Constant(constant) = leaf else { continue };
        let Some(id) = catalog.resolve(&constant.class) else {
            return Err(format!("`{}` is no constant of an enum among the inputs", leaf.spell()));
        };
        if target.is_none() {
            names.extend(catalog[id].description.constants.iter().map(|constant| &constant.name));
        }
        if *target.get_or_insert(id) != id {
            return Err("its values are of several enums".to_owned());
        }
        if !names.contains(&constant.name) {
            return Err(format!("`{}` is a static field, and no constant", leaf.spell()));
        }
    }
    if let Some(id) = target.filter(|&id| id != owner && catalog.leads_to(id, owner)) {
        return Err(Unknown::cyclic(simple_name(&catalog[id].description.class)).to_string());
    }
    let target = match declared {
        Type::Class(class) => target.or_else(|| catalog.resolve(class)),
        _ => target,
    };
    Ok(target.filter(|&id| unspellable_name(&catalog[id].description).is_none()))
}
