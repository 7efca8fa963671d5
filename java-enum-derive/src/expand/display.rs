//! `Display`: the name, a field, or a constant's own text.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{DisplayForm, Enum};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Ident, Type};

use super::idents::{Paths, generated};

pub(super) fn display(model: &Enum<'_>, paths: &Paths) -> Option<TokenStream> {
    let default = match model.display {
        DisplayForm::LeftToUser => return None,
        DisplayForm::Name => quote!(__java::display_name(self, formatter)),
        DisplayForm::Field(position, field) => show_field(field, &model.fields[position].ty),
    };
    let alias = paths.alias();
    let body = with_own_texts(default, model, paths);
    Some(quote! {
        #[automatically_derived]
        impl __java::Display for #alias {
            #[inline]
            fn fmt(&self, formatter: &mut __java::Formatter<'_>) -> __java::fmt::Result {
                #body
            }
        }
    })
}

/// If the type lacks `Display`, the compiler's error points at `field`.
fn show_field(field: &Ident, ty: &Type) -> TokenStream {
    let getter = generated(field);
    let span = getter.span();
    let show = match RustType::of(ty) {
        RustType::Option(_) => quote_spanned!(span=> display_nullable),
        _ => quote_spanned!(span=> Display::fmt),
    };
    quote_spanned!(span=> __java::#show(&__java::copied(self).#getter(), formatter))
}

/// Shows a constant's own text if it has one, and otherwise does `default`.
fn with_own_texts(default: TokenStream, model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let mut arms = Vec::new();
    for (constant, variant) in model.constants.iter().zip(&paths.variants) {
        if let Some(text) = &constant.display {
            let text = &text.value;
            arms.push(quote!(#variant => #text,));
        }
    }

    if arms.is_empty() {
        return default;
    }
    if arms.len() < paths.variants.len() {
        arms.push(quote!(_ => return #default,));
    }
    quote! {
        let name = match self { #(#arms)* };
        __java::Formatter::pad(formatter, name)
    }
}
