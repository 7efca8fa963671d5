//! `discriminant(code: u8, or = Unknown)`, and the four keys that it is short for.

use proc_macro2::{Group, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Ident, Token};

use super::entry::{Entry, EntryReader};
use super::fields::{self, FieldList};
use super::{EnumAttrs, FieldAttr, LookupAttr, Setting, lookup};
use crate::METHODS;
use crate::errors::Errors;

pub(super) struct ShortForm {
    field: FieldAttr,
    lookup: LookupAttr,
    /// False if an option was not understood. It may have been meant as another field.
    is_complete: bool,
}

/// Reads either form of the key.
pub(super) fn read(attrs: &mut EnumAttrs, reader: &mut EntryReader<'_>) {
    if reader.has_list() {
        attrs.short_discriminant = short_form(reader).into();
    } else {
        attrs.discriminant = reader.value(Ident::parse).into();
    }
}

fn short_form(reader: &mut EntryReader<'_>) -> Option<ShortForm> {
    let list = reader.list()?;
    let (field, rest) = field_and_rest(&list, reader.errors)?;
    let function = format!("from_{}", field.ident.unraw());
    let function = Ident::new(&function, field.ident.span());
    let mut lookup = LookupAttr::new(function, field.ident.clone());

    let options = Entry::split(rest, reader.errors);
    let is_complete = match options.iter().find(|option| option.is_field()) {
        Some(second) => {
            let message = "`discriminant(...)` has one field; put the others in `fields(...)`";
            reader.errors.report(second, message);
            false
        }
        None => lookup.read_options(&options, &lookup::INSIDE_A_DISCRIMINANT, reader),
    };
    Some(ShortForm { field, lookup, is_complete })
}

fn field_and_rest(list: &Group, errors: &mut Errors) -> Option<(FieldAttr, TokenStream)> {
    let parser = |input: ParseStream<'_>| {
        let mut field = fields::declaration(input, "`discriminant(code: u8)`", errors)?;
        field.default = fields::default(input)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
        Ok((field, input.parse()?))
    };
    let parsed = parser.parse2(list.stream());
    errors.unless_failed(parsed)
}

/// Once all keys are read, puts the long form in place of the short one.
pub(super) fn lengthen(attrs: &mut EnumAttrs, errors: &mut Errors) {
    let ShortForm { field, lookup, is_complete } = match attrs.short_discriminant.take() {
        Setting::Given(short) => short,
        Setting::Absent => return,
        Setting::Refused => {
            attrs.discriminant = Setting::Refused;
            attrs.fields.refuse_if_absent();
            attrs.lookups.push(Setting::Refused);
            if let Setting::Given(list) = &mut attrs.fields {
                list.is_complete = false;
            }
            return;
        }
    };
    attrs.discriminant = Setting::Given(field.ident.clone());
    attrs.convert.insert(0, field.ident.clone());
    add_lookup(attrs, lookup, errors);
    add_field(attrs, field, is_complete, errors);
}

/// It comes first, so that `convert` and `serde` go through it.
fn add_lookup(attrs: &mut EnumAttrs, lookup: LookupAttr, errors: &mut Errors) {
    let function = lookup.function.to_string();
    for written in &attrs.lookups {
        let Setting::Given(written) = written else { continue };
        if written.function == function {
            let message = format!(
                "`discriminant(...)` already adds `{function}`; remove this look-up, and put any \
                 options there"
            );
            return errors.report(&written.function, message);
        }
    }

    // A field called `ordinal` gets an error, and `from_ordinal` needs no second one.
    let is_reserved = METHODS.contains(&function.as_str());
    let lookup = if is_reserved { Setting::Refused } else { Setting::Given(lookup) };
    attrs.lookups.insert(0, lookup);
}

fn add_field(attrs: &mut EnumAttrs, field: FieldAttr, is_complete: bool, errors: &mut Errors) {
    let repeat = attrs.field_position(&field.ident);
    let mut list = match attrs.fields.take() {
        Setting::Given(list) => list,
        other => FieldList { fields: Vec::new(), is_complete: other.is_absent() },
    };
    list.is_complete &= is_complete;

    match repeat {
        None => list.fields.insert(0, field),
        Some(position) => {
            let name = &list.fields[position].ident;
            let message =
                format!("`discriminant(...)` already declares `{name}`; remove it from `fields`");
            errors.report(name, message);
            list.is_complete = false;
        }
    }
    attrs.fields = Setting::Given(list);
}
