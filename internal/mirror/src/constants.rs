//! What holds only for a class of constants.

use java_enum_reader::{Description, OtherMember, Type, loosely, matched, printable};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, Mirror};
use java_enum_syntax::{Literal, RustType};

use crate::diff::{ComputedValue, Diff, FindingId, Kind};
use crate::matching::Matching;
use crate::sides::{Shared, Sides};
use crate::spelling::to_literal;

const HELP: &str =
    "to leave a number unchecked, put `#[java(mirror_fields = false)]` on its variant";

/// The description whose `value` fits the constants that are not left out. `None` after a mistake.
pub(crate) fn settled<'a>(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    java: &'a Description,
    matching: &Matching,
    errors: &mut Errors,
) -> Option<&'a Description> {
    let Some(pattern) = mirror.pattern else { return Some(java) };

    // Such a variant is not one that Java removed.
    let mut is_sure = true;
    for (constant, ordinal) in model.constants.iter().zip(&matching.java_ordinals) {
        if constant.is_local || ordinal.is_some() {
            continue;
        }
        if let Some(field) = other_field(java, pattern, &constant.name.value) {
            let message = format!(
                "`{}` stands for `{}`, which is no `static final` integer or text\n\
                 help: mark the variant as yours with `#[java(mirrors = false)]`, or delete it",
                constant.ident,
                printable(field)
            );
            errors.report(constant.ident, message);
            is_sure = false;
        }
    }

    match java.without(&matching.is_excused) {
        Ok(java) if is_sure => return Some(java),
        Ok(_) => {}
        Err(failure) => {
            let message = format!(
                "`{}` {failure}\nhelp: correct `constants`, or leave one kind out with \
                 `mirror_except(\"NAME\", \"PREFIX_*\")`",
                printable(&java.class)
            );
            errors.report(mirror.path, message);
        }
    }
    None
}

/// The field that matches the pattern under this name, though it is no constant.
fn other_field<'a>(java: &'a Description, pattern: &str, name: &str) -> Option<&'a str> {
    for member in &java.others {
        let OtherMember::StaticField(field, _) = member else { continue };
        if matched(pattern, field).is_some_and(|matched| loosely(matched) == loosely(name)) {
            return Some(field);
        }
    }
    None
}

/// Written discriminants are taken for Java's numbers, unless a key says what has those.
pub(crate) fn compare_discriminants(sides: &Sides<'_>, diff: &mut Diff) {
    let Sides { model, mirror, java, .. } = *sides;
    let has_numbers = model
        .constants
        .iter()
        .any(|constant| !constant.is_local && constant.written_discriminant.is_some());
    let has_other_key =
        !mirror.pairings.is_empty() || model.discriminant.is_none() && !model.lookups.is_empty();
    if mirror.pattern.is_none() || !has_numbers || has_other_key {
        return;
    }
    let values = &java.fields[0].column;
    if values.ty == Type::String {
        return;
    }

    let ty = model.repr.map_or(RustType::ISIZE, RustType::Integer);
    for ordinal in 0..java.constants.len() {
        if let Ok(value) = values.value(ordinal) {
            // An unsigned `repr` has Java's bits. A number that fits no way is a difference.
            let number = match to_literal(&ty, value) {
                Ok(Literal::Integer(number)) => Some(number),
                _ => value.integer().map(i128::from),
            };
            diff.discriminants.extend(number.map(|number| (ordinal, number)));
        }
    }
    for shared in sides.shared() {
        if shared.constant.mirrors_fields {
            compare_discriminant(sides, shared, diff);
        } else {
            diff.discriminants.remove(&shared.java);
        }
    }
}

fn compare_discriminant(sides: &Sides<'_>, shared: Shared<'_>, diff: &mut Diff) {
    let label = sides.label(shared.rust);
    if let Err(reason) = sides.java.fields[0].column.value(shared.java) {
        let text = format!("can't tell the `value` of `{label}`: {reason}");
        diff.findings.push(shared.finding(None, text, Kind::Unknown { help: HELP }));
    }
    let Some(&number) = diff.discriminants.get(&shared.java) else { return };

    match shared.constant.discriminant.value() {
        Some(written) if written == number => {}
        Some(written) => {
            let text = format!(
                "changed: the discriminant of `{label}` is {written} in Rust, but {number} in Java"
            );
            let id = FindingId::Value { entry: "discriminant".to_owned(), java: shared.java };
            diff.findings.push(shared.finding(None, text, Kind::Fixable).with_id(id));
        }
        None => diff.computed_discriminants.push(ComputedValue {
            constant: shared.rust,
            expected: Literal::Integer(number),
            message: format!("changed: the discriminant of `{label}` is {number} in Java"),
            span: shared.constant.ident.span(),
        }),
    }
}
