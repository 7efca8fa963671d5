//! Compares each constant's value with what Java's field holds, or what its method returns.

use java_enum_reader::{Unknown, Value, printable};
use java_enum_syntax::model::{DisplayForm, Subject};
use java_enum_syntax::{Literal, RustType};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use crate::advice;
use crate::finding::{ComputedValue, ComputedValues, Edit, Finding, Outcome};
use crate::pairs::{Pair, is_of_method};
use crate::sides::{Shared, Sides, abridged};
use crate::spelling::{self, Misfit, Radix, to_literal};

const WAY_OUT: &str = "to leave a value unchecked, put `#[java(mirror_fields = false)]` on its \
                       constant, or list only the other fields in `mirror_fields(...)`";

struct Values<'a> {
    sides: &'a Sides<'a>,
    pair: &'a Pair<'a>,
    /// The field that holds the values, if any does.
    field: Option<usize>,
}

/// What one constant comes to.
enum Verdict {
    Same,
    Fails(Finding),
    /// The compiler has to find that the getter gives this.
    Expects(Literal),
}

pub(crate) fn compare(sides: &Sides<'_>, pair: &Pair<'_>, outcome: &mut Outcome) {
    let field = match (pair.pairing.subject, &sides.model.display) {
        (Subject::Field(field), _) | (Subject::Shown, &DisplayForm::Field(field, _)) => Some(field),
        _ => None,
    };
    let (own, mut values) = (Values { sides, pair, field }, Vec::new());
    let is_whole = |shared: &Shared<'_>| shared.constant.args.len() == sides.model.fields.len();
    for shared in sides.shared().filter(|shared| shared.constant.mirrors_fields && is_whole(shared))
    {
        let value = match pair.source.column.value(shared.java) {
            Ok(value) => value,
            Err(reason) => {
                outcome.findings.push(own.unknown(shared, &reason));
                continue;
            }
        };
        match own.judge(shared, value) {
            Verdict::Same => {}
            Verdict::Fails(finding) => outcome.findings.push(finding),
            Verdict::Expects(expected) => {
                let (message, span) =
                    (own.computed_drift(shared, value), shared.tokens(field).span());
                values.push(ComputedValue { constant: shared.rust, expected, message, span });
            }
        }
    }
    let (getter, ty) = match field.map(|field| &sides.model.fields[field]) {
        Some(field) => (field.ident.clone(), RustType::of(&field.ty)),
        None => (pair.pairing.ident.clone(), pair.ty.clone()),
    };
    outcome.computed_values.extend((!values.is_empty()).then_some(ComputedValues {
        getter,
        field,
        ty,
        values,
    }));
}

impl Values<'_> {
    fn judge(&self, shared: Shared<'_>, value: &Value) -> Verdict {
        let subject = self.pair.pairing.subject;
        let expected = match (subject, value, to_literal(&self.pair.ty, value)) {
            (Subject::Shown, Value::Null, _) => return self.judge_shown(shared, "null".to_owned()),
            (Subject::Shown, _, Ok(Literal::Str(text))) => return self.judge_shown(shared, text),
            (.., Ok(expected)) => expected,
            (.., Err(misfit)) => return Verdict::Fails(self.misfit(shared, value, misfit)),
        };
        let written = match subject {
            Subject::Field(field) => self.sides.written(shared.constant, field),
            Subject::Name => Some(Literal::Str(shared.constant.name.value.clone())),
            // A wrong order is a difference of its own.
            Subject::Ordinal => Some(Literal::Integer(shared.java as i128)),
            Subject::Shown | Subject::Function => None,
        };
        match written {
            Some(written) if written == expected => Verdict::Same,
            Some(written) => {
                let edit = self.field.map(|field| Edit::Argument(field, expected.clone()));
                self.changed(shared, &written, &expected, edit)
            }
            None => Verdict::Expects(expected),
        }
    }

    fn judge_shown(&self, shared: Shared<'_>, expected: String) -> Verdict {
        let usual = match self.field {
            Some(field) => self.sides.written(shared.constant, field).and_then(|own| own.shown()),
            None => Some(shared.constant.name.value.clone()),
        };
        let own = shared.constant.display.as_ref().map(|text| text.value.clone());
        let edit = Edit::Display((usual.as_ref() != Some(&expected)).then(|| expected.clone()));
        match (own.or(usual), self.field) {
            (Some(shown), _) if shown == expected => Verdict::Same,
            (Some(shown), _) => {
                self.changed(shared, &Literal::Str(shown), &Literal::Str(expected), Some(edit))
            }
            (None, field) => {
                let ty = field.map_or(RustType::Str, |field| {
                    RustType::of(&self.sides.model.fields[field].ty)
                });
                ty.shown_as(&expected).map_or_else(
                    || {
                        let reason = Unknown::new(format!(
                            "no `{ty}` is known to be shown as {:?}",
                            abridged(&expected)
                        ));
                        Verdict::Fails(self.unknown(shared, &reason))
                    },
                    Verdict::Expects,
                )
            }
        }
    }

    /// "the `code` of `NONE`"
    fn subject(&self, shared: Shared<'_>) -> String {
        format!("the `{}` of `{}`", self.pair.pairing.ident.unraw(), shared.name())
    }

    /// The line of the constant, and the method if it is one that is compared.
    fn place(&self, shared: Shared<'_>) -> String {
        let place = self.sides.place_of(shared);
        match is_of_method(self.pair.pairing) {
            true => format!("`{}()`, {place}", printable(&self.pair.source.column.name)),
            false => place,
        }
    }

    fn changed(
        &self,
        shared: Shared<'_>,
        rust: &Literal,
        java: &Literal,
        edit: Option<Edit>,
    ) -> Verdict {
        let [rust, java] = [rust, java]
            .map(|own| abridged(&spelling::spell(own, &self.pair.ty, Radix::Plain, &printable)));
        let text = format!(
            "changed: {} is {rust} in Rust, but {java} in Java ({})",
            self.subject(shared),
            self.place(shared)
        );
        Verdict::Fails(shared.finding(self.field, text, edit))
    }

    fn misfit(&self, shared: Shared<'_>, value: &Value, misfit: Misfit) -> Finding {
        if let Some(reason) = value.unconfirmed() {
            return self.unknown(shared, &reason);
        }
        let remedy = match misfit {
            Misfit::Null => "; it needs an `Option`",
            Misfit::Surrogate => ", as it has a lone surrogate",
            Misfit::Range => "; it needs a wider type",
            Misfit::Kind => "",
        };
        let text = format!(
            "changed: {} is {} in Java ({}), which `{}` can't hold{remedy}",
            self.subject(shared),
            self.spell(value),
            self.place(shared),
            self.pair.ty,
        );
        shared.finding(self.field, text, None)
    }

    fn unknown(&self, shared: Shared<'_>, reason: &Unknown) -> Finding {
        let text =
            format!("can't tell {} ({}): {reason}", self.subject(shared), self.place(shared));
        Finding { way_out: Some(WAY_OUT), ..shared.finding(self.field, text, None) }
    }

    fn spell(&self, value: &Value) -> String {
        match value {
            Value::Null if is_of_method(self.pair.pairing) => "null or a throw".to_owned(),
            _ => abridged(&value.spell()),
        }
    }

    /// The error for a computed value, should the compiler find that it is not Java's.
    fn computed_drift(&self, shared: Shared<'_>, value: &Value) -> String {
        let (subject, place, spelled) =
            (self.subject(shared), self.place(shared), self.spell(value));
        match value.unconfirmed() {
            None => format!("{subject} differs from Java's, which is {spelled} ({place})"),
            Some(_) => format!(
                "can't tell whether {subject} is Java's {spelled} ({place}): the names differ, and that \
                 is declared in another file, where it may be another name for this constant\n{}",
                advice::for_unknown([WAY_OUT], self.sides.java).join("\n")
            ),
        }
    }
}
