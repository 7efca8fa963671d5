//! A method is a field, or else the name, the ordinal or what `Display` shows.

use java_enum_mirror::spelling::{Radix, snake_case};
use java_enum_reader::{Method, Property, Value};
use java_enum_syntax::Literal;
use java_enum_syntax::model::Subject;

use super::enumeration::{Enum, Field, Hint, Origin};
use super::names::property_name;

impl<'a> Enum<'a> {
    pub(super) fn add_methods(&mut self) {
        for method in self.unported_methods() {
            if let Err(hint) = self.add_method(method) {
                self.leave_out(&format!("{}()", method.column.name), hint);
            }
        }
    }

    /// `toString` comes last, since it may show a field that another method adds.
    pub(crate) fn unported_methods(&self) -> Vec<&'a Method> {
        let mut methods: Vec<&Method> =
            self.java().methods.iter().filter(|method| method.is_offered).collect();
        methods
            .retain(|method| self.methods.iter().all(|(_, ported)| *ported != method.column.name));
        methods.sort_by_key(|method| method.column.name == "toString");
        methods
    }

    /// What a method returns, as a field with no name yet.
    pub(crate) fn answers_of<'m>(&self, method: &'m Method) -> Result<Field<'m>, Hint> {
        self.field_of(
            Origin::Method(&method.column.name),
            &method.column,
            Radix::of_method(method, self.java()),
        )
    }

    /// Returns what answers for it.
    pub(crate) fn add_method(&mut self, method: &'a Method) -> Result<Subject, Hint> {
        let answers = self.answers_of(method);
        let subject = match method.column.name.as_str() {
            "toString" => self.add_display(method, answers).map_err(|_| {
                let shown =
                    if self.display.is_some() { "the field as it is at first" } else { "the name" };
                format!("Display shows {shown}")
            })?,
            _ if self.variants.is_empty() => return Err(None),
            _ => self.subject_for(method, answers?)?,
        };
        self.methods.push((subject, &method.column.name));
        Ok(subject)
    }

    fn subject_for(&mut self, method: &'a Method, answers: Field<'a>) -> Result<Subject, Hint> {
        if method.throws && answers.values.iter().all(|value| *value == Literal::None) {
            return Err(None);
        }
        let own_field = self.field_with_getter(method);
        let returned = match method.returns {
            Some(Property::Name) => return Ok(Subject::Name),
            Some(Property::Ordinal) => return Ok(Subject::Ordinal),
            Some(Property::Field(java)) => self.field_for(java),
            None => None,
        };

        let is_same = |&position: &usize| {
            let field = &self.fields[position];
            field.values == answers.values && field.target == answers.target
        };
        if let Some(position) = returned.filter(is_same).or(own_field.filter(is_same)) {
            if !answers.summary.is_empty() {
                self.fields[position].summary = answers.summary;
            }
            return Ok(Subject::Field(position));
        }
        self.fields.push(answers.with_default());
        Ok(Subject::Field(self.fields.len() - 1))
    }

    /// The ported field that a method is named after.
    fn field_with_getter(&self, method: &Method) -> Option<usize> {
        let name = snake_case(property_name(&method.column.name), "field");
        self.fields.iter().position(|field| match field.origin {
            Origin::Field(position)
                if snake_case(&self.java().fields[position].column.name, "field") == name =>
            {
                true
            }
            _ => field.identifier.trim_start_matches("r#") == name,
        })
    }

    fn add_display(
        &mut self,
        method: &Method,
        answers: Result<Field<'a>, Hint>,
    ) -> Result<Subject, Hint> {
        if let Some(Property::Field(java)) = method.returns {
            self.display =
                self.field_for(java).filter(|&field| self.fields[field].displays_as_java_does());
        }
        let answers = answers?;
        let constants = &self.java().constants;
        let has_null =
            (0..constants.len()).any(|ordinal| method.column.value(ordinal) == Ok(&Value::Null));
        let texts: Vec<Option<String>> = answers.values.iter().map(Literal::shown).collect();
        let mut other_texts = Vec::new();
        for (text, constant) in texts.iter().zip(constants) {
            other_texts.push(text.clone().filter(|text| *text != constant.name));
        }

        // Any field that shows the same will do, even if Java doesn't read it.
        if self.display.is_none() && !method.throws && other_texts.iter().any(Option::is_some) {
            self.display = self.fields.iter().position(|field| {
                field.displays_as_java_does()
                    && field.values.iter().map(Literal::shown).eq(texts.iter().cloned())
            });
        }
        match self.display {
            // `to_string` can't be `null`, and the field can.
            Some(field) if has_null && self.fields[field].values == answers.values => {
                Ok(Subject::Field(field))
            }
            _ if has_null => Err(None),
            Some(_) => Ok(Subject::Shown),
            None => {
                self.texts = other_texts;
                Ok(Subject::Shown)
            }
        }
    }
}
