//! Compares each constant's value with what Java's field holds, or what its method returns.

use java_enum_reader::{Unknown, Value, printable};
use java_enum_syntax::Literal;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::model::{DisplayForm, Subject};
use syn::spanned::Spanned;

use crate::advice;
use crate::diff::{Cause, ComputedValue, ComputedValues, Diff, Finding, FindingId, Kind};
use crate::pairs::{Pair, is_of_method};
use crate::sides::{Shared, Sides, abridged};
use crate::spelling::{self, Misfit, Radix, to_literal};

const HELP: &str = "to leave a value unchecked, put `#[java(mirror_fields = false)]` on its \
                       constant, or list only the other fields in `mirror_fields(...)`";

/// One entry of `mirror_fields`, while it is compared.
struct ValueComparison<'a> {
    sides: &'a Sides<'a>,
    pair: &'a Pair<'a>,
    /// The field that holds the values, if any does.
    field: Option<usize>,
    diff: &'a mut Diff,
    computed: Vec<ComputedValue>,
}

pub(crate) fn compare(sides: &Sides<'_>, pair: &Pair<'_>, diff: &mut Diff) {
    let field = match (pair.pairing.subject, &sides.model.display) {
        (Subject::Field(field), _) | (Subject::Shown, &DisplayForm::Field(field, _)) => Some(field),
        _ => None,
    };
    let mut comparison = ValueComparison { sides, pair, field, diff, computed: Vec::new() };
    for shared in sides.shared() {
        // After a mistake, a variant may lack its arguments.
        let has_arguments = shared.constant.args.len() == sides.model.fields.len();
        if shared.constant.mirrors_fields && has_arguments {
            comparison.compare(shared);
        }
    }
    for java in sides.added() {
        comparison.fill(java);
    }

    let values = comparison.computed;
    // Under `JavaMirror` a function need not be `const`, so only the test can call it.
    let is_left_to_test = sides.model.derive == Derive::JavaMirror && field.is_none();
    if is_left_to_test {
        diff.left_to_test += values.len();
    } else if !values.is_empty() {
        let (getter, ty) = match field {
            Some(field) => (&sides.model.fields[field].ident, &sides.types[field]),
            None => (pair.pairing.ident, &pair.ty),
        };
        diff.computed_values.push(ComputedValues {
            getter: getter.clone(),
            ty: ty.clone(),
            values,
        });
    }
}

impl ValueComparison<'_> {
    fn compare(&mut self, shared: Shared<'_>) {
        let value = match self.pair.column.value(shared.java) {
            Ok(value) => value,
            Err(reason) => return self.unknown(shared, reason),
        };
        let expected = match self.expected(value) {
            Ok(expected) => expected,
            Err(misfit) => return self.misfit(shared, value, misfit),
        };

        let written = match (self.pair.pairing.subject, &expected) {
            (Subject::Shown, Literal::Str(text)) => return self.compare_shown(shared, value, text),
            (Subject::Field(field), _) => self.sides.written(shared.constant, field),
            (Subject::Name, _) => Some(Literal::Str(shared.constant.name.value.clone())),
            // A wrong order is a difference of its own.
            (Subject::Ordinal, _) => Some(Literal::Integer(shared.java as i128)),
            (Subject::Shown | Subject::Function, _) => None,
        };

        match written {
            None => self.leave_to_compiler(shared, value, expected),
            Some(written) if written == expected => {}
            Some(written) => {
                self.changed(shared, &written, &expected, Kind::fixable_if(self.field.is_some()));
                self.edit(shared.java, expected);
            }
        }
    }

    fn compare_shown(&mut self, shared: Shared<'_>, value: &Value, expected: &str) {
        let shown = match (&shared.constant.display, self.field) {
            (Some(text), _) => Some(text.value.clone()),
            (None, Some(field)) => {
                self.sides.written(shared.constant, field).and_then(|value| value.shown())
            }
            (None, None) => Some(shared.constant.name.value.clone()),
        };

        match (shown, self.field) {
            (Some(shown), _) if shown != expected => {
                let in_java = Literal::Str(expected.to_owned());
                self.changed(shared, &Literal::Str(shown), &in_java, Kind::Fixable);
                self.edit_shown(shared.java, expected);
            }
            // The field is about to change, and the text is not.
            (Some(_), Some(field))
                if shared.constant.display.is_none()
                    && self.diff.edits[shared.java].args.contains_key(&field) =>
            {
                self.edit_shown(shared.java, expected);
            }
            (None, Some(field)) => {
                let ty = &self.sides.types[field];
                match ty.shown_as(expected) {
                    Some(expected) => self.leave_to_compiler(shared, value, expected),
                    None => {
                        let reason = format!(
                            "no value of `{ty}` is known to display as {:?}",
                            abridged(expected)
                        );
                        self.unknown(shared, Unknown::new(reason));
                    }
                }
            }
            _ => {}
        }
    }

    /// Gives a new variant its value, if Java's is known and fits.
    fn fill(&mut self, java: usize) {
        let Ok(value) = self.pair.column.value(java) else { return };
        if let Ok(expected) = self.expected(value) {
            self.edit(java, expected);
        }
    }

    fn expected(&self, value: &Value) -> Result<Literal, Misfit> {
        match (self.pair.pairing.subject, value) {
            (Subject::Shown, Value::Null) => Ok(Literal::Str("null".to_owned())),
            _ => to_literal(&self.pair.ty, value),
        }
    }

    fn edit(&mut self, java: usize, expected: Literal) {
        match (self.pair.pairing.subject, expected) {
            (Subject::Field(field), expected) => self.diff.set_argument(java, field, expected),
            (Subject::Shown, Literal::Str(text)) => self.edit_shown(java, &text),
            _ => {}
        }
    }

    /// A variant needs `display` only if it would show something else, once its field is edited.
    fn edit_shown(&mut self, java: usize, expected: &str) {
        let sides = self.sides;
        let edits = &mut self.diff.edits[java];
        let usual = match (self.field, sides.rust_ordinals[java]) {
            (None, _) => Some(sides.java.constants[java].name.clone()),
            (Some(field), _) if edits.args.contains_key(&field) => edits.args[&field].shown(),
            (Some(field), Some(rust)) => {
                sides.written(&sides.model.constants[rust], field).and_then(|value| value.shown())
            }
            (Some(_), None) => None,
        };
        let is_needed = usual.as_deref() != Some(expected);
        edits.texts.insert("display", is_needed.then(|| expected.to_owned()));
    }

    fn leave_to_compiler(&mut self, shared: Shared<'_>, value: &Value, expected: Literal) {
        let message = self.computed_drift(shared, value);
        let span = shared.tokens(self.field).span();
        self.computed.push(ComputedValue { constant: shared.rust, expected, message, span });
    }

    /// "the `code` of `NONE`"
    fn subject(&self, shared: Shared<'_>) -> String {
        format!("the `{}` of `{}`", self.pair.name, self.sides.label(shared.rust))
    }

    /// The line of the constant, and the method if it is one that is compared.
    fn place(&self, shared: Shared<'_>) -> String {
        let place = self.sides.place_of(shared);
        if is_of_method(self.pair.pairing) {
            format!("`{}()`, {place}", printable(&self.pair.column.name))
        } else {
            place
        }
    }

    fn changed(&mut self, shared: Shared<'_>, rust: &Literal, java: &Literal, kind: Kind) {
        let [rust, java] = [rust, java].map(|value| {
            let text =
                spelling::spell(value, &self.pair.ty, Radix::Plain, &|name| Some(printable(name)));
            abridged(&text.unwrap_or_default())
        });
        let text = format!(
            "changed: {} is {rust} in Rust, but {java} in Java ({})",
            self.subject(shared),
            self.place(shared)
        );
        let id = FindingId::Value { entry: self.pair.pairing.name(), java: shared.java };
        self.diff.findings.push(shared.finding(self.field, text, kind).with_id(id));
    }

    fn misfit(&mut self, shared: Shared<'_>, value: &Value, misfit: Misfit) {
        if let Some(reason) = value.unconfirmed() {
            return self.unknown(shared, reason);
        }
        let fix = match misfit {
            Misfit::Null => "; it needs an `Option`",
            Misfit::Surrogate => ", as it has a lone surrogate",
            Misfit::Range => "; it needs a wider type",
            Misfit::Kind => "",
        };

        let text = format!(
            "changed: {} is {} in Java ({}), which `{}` can't hold{fix}",
            self.subject(shared),
            self.spell(value),
            self.place(shared),
            self.pair.ty,
        );
        let cause = Cause::Misfit { entry: self.pair.pairing.name(), misfit };
        self.add_with_cause(shared.finding(self.field, text, Kind::Manual), cause);
    }

    fn unknown(&mut self, shared: Shared<'_>, reason: Unknown) {
        let text =
            format!("can't tell {} ({}): {reason}", self.subject(shared), self.place(shared));
        let cause = Cause::Unknown { entry: self.pair.pairing.name(), kind: reason.kind() };
        self.add_with_cause(shared.finding(self.field, text, Kind::Unknown { help: HELP }), cause);
    }

    fn add_with_cause(&mut self, finding: Finding, cause: Cause) {
        self.diff.findings.push(Finding { cause: Some(cause), ..finding });
    }

    fn spell(&self, value: &Value) -> String {
        match value {
            Value::Null if is_of_method(self.pair.pairing) => "null or a throw".to_owned(),
            _ => abridged(&value.spell()),
        }
    }

    /// The error for a computed value, should the compiler find that it is not Java's.
    fn computed_drift(&self, shared: Shared<'_>, value: &Value) -> String {
        let subject = self.subject(shared);
        let place = self.place(shared);
        let spelled = self.spell(value);
        match value.unconfirmed() {
            None => format!("{subject} differs from Java's, which is {spelled} ({place})"),
            Some(_) => format!(
                "can't tell whether {subject} is Java's {spelled} ({place}): the names differ, \
                 but Java's is declared in another file, and could be an alias for this \
                 constant\n{}",
                advice::for_unknown(vec![HELP], self.sides.java).join("\n")
            ),
        }
    }
}
