//! Ports each of Java's methods as a field, or as the name, the ordinal or `Display`.

use java_enum_mirror::spelling::snake_case;
use java_enum_reader::{Method, Property, Value};
use java_enum_syntax::Literal;
use java_enum_syntax::model::Subject;

use super::enumeration::{FieldOrigin, Hint, PlannedEnum, PlannedField};
use super::names::property_name;

impl<'a> PlannedEnum<'a> {
    pub(super) fn add_methods(&mut self) {
        for method in self.unported_methods() {
            if let Err(hint) = self.add_method(method) {
                self.leave_out(&format!("{}()", method.column.name), hint);
            }
        }
    }

    /// `toString` counts even if it is inherited, since Java may override it later. It comes last,
    /// since it may show a field that another method adds.
    pub(crate) fn unported_methods(&self) -> Vec<&'a Method> {
        let mut methods = Vec::new();
        for method in &self.java().methods {
            let name = &method.column.name;
            if (method.is_offered || name == "toString") && self.ported_as(name).is_none() {
                methods.push(method);
            }
        }
        methods.sort_by_key(|method| method.column.name == "toString");
        methods
    }

    /// What Rust has in place of the method of this name.
    pub(super) fn ported_as(&self, method: &str) -> Option<Subject> {
        let (subject, _) = self.methods.iter().find(|(_, name)| *name == method)?;
        Some(*subject)
    }

    /// What a method returns, as a field with no name yet.
    pub(crate) fn results_of<'m>(&self, method: &'m Method) -> Result<PlannedField<'m>, Hint> {
        self.field_of(FieldOrigin::Method(&method.column.name), &method.column)
    }

    /// Returns what Rust has in its place.
    pub(crate) fn add_method(&mut self, method: &'a Method) -> Result<Subject, Hint> {
        let results = self.results_of(method);
        let subject = if method.column.name == "toString" {
            self.add_display(method, results).map_err(|_| self.what_display_shows())?
        } else if self.variants.is_empty() {
            return Err(None);
        } else {
            self.subject_for(method, results?)?
        };
        self.methods.push((subject, &method.column.name));
        Ok(subject)
    }

    fn subject_for(
        &mut self,
        method: &'a Method,
        results: PlannedField<'a>,
    ) -> Result<Subject, Hint> {
        if method.throws && results.values.iter().all(|value| *value == Literal::None) {
            return Err(None);
        }
        let returned = match method.returns {
            Some(Property::Name) => return Ok(Subject::Name),
            Some(Property::Ordinal) => return Ok(Subject::Ordinal),
            Some(Property::Field(java)) => self.field_for(java),
            None => None,
        };

        // The field that it returns or is named after will do, if that has the same values.
        for position in returned.into_iter().chain(self.field_with_getter(method)) {
            let field = &mut self.fields[position];
            if field.values == results.values && field.target == results.target {
                if !results.summary.is_empty() {
                    field.summary = results.summary;
                }
                return Ok(Subject::Field(position));
            }
        }
        self.fields.push(results.with_default());
        Ok(Subject::Field(self.fields.len() - 1))
    }

    /// The ported field that a method is named after.
    fn field_with_getter(&self, method: &Method) -> Option<usize> {
        let name = snake_case(property_name(&method.column.name), "field");
        self.fields.iter().position(|field| {
            let java_name = field.java_field().map(|java| &self.java().fields[java].column.name);
            java_name.is_some_and(|java_name| snake_case(java_name, "field") == name)
                || field.identifier.trim_start_matches("r#") == name
        })
    }

    /// For a `toString` that can't be ported.
    fn what_display_shows(&self) -> String {
        let shown = if self.display.is_some() { "the field as it is at first" } else { "the name" };
        format!("Display shows {shown}")
    }

    fn add_display(
        &mut self,
        method: &Method,
        results: Result<PlannedField<'a>, Hint>,
    ) -> Result<Subject, Hint> {
        if let Some(Property::Field(java)) = method.returns {
            self.display =
                self.field_for(java).filter(|&field| self.fields[field].displays_as_java_does());
        }

        let results = results?;
        let texts: Vec<Option<String>> = results.values.iter().map(Literal::shown).collect();
        let shows_names = texts.iter().map(Option::as_deref).eq(self.java().names().map(Some));

        // Any field that shows the same will do, even if Java doesn't read it.
        if self.display.is_none() && !method.throws && !shows_names {
            self.display = self.fields.iter().position(|field| {
                field.displays_as_java_does()
                    && field.values.iter().map(Literal::shown).eq(texts.iter().cloned())
            });
        }

        // `to_string` can't return `null`, but a field's getter can.
        if method.column.known_values().any(|value| *value == Value::Null) {
            let field = self.display.filter(|&field| self.fields[field].values == results.values);
            return field.map(Subject::Field).ok_or(None);
        }

        Ok(Subject::Shown)
    }
}
