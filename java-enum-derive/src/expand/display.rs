//! `Display`: the name, a field, or a constant's own text.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{DisplayForm, Enum};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::idents::{Paths, generated};

use super::target::Target;

pub(super) fn display(target: Target<'_>) -> TokenStream {
    let body = target.code(body);
    let items = quote! {
        #[inline]
        fn fmt(&self, formatter: &mut __java::Formatter<'_>) -> __java::fmt::Result {
            #body
        }
    };
    target.implement(quote!(Display), quote!(), items)
}

fn body(model: &Enum<'_>, paths: &Paths) -> TokenStream {
    let default = match model.display {
        DisplayForm::Name | DisplayForm::LeftToUser => {
            quote!(__java::display_name(self, formatter))
        }
        DisplayForm::Field(position, field) => {
            let getter = generated(field);
            let show = match RustType::of(&model.fields[position].ty) {
                RustType::Option(_) => quote_spanned!(getter.span()=> display_nullable),
                _ => quote_spanned!(getter.span()=> Display::fmt),
            };
            quote_spanned!(getter.span()=> __java::#show(&__java::copied(self).#getter(), formatter))
        }
    };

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
