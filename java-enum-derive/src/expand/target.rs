//! What a trait is implemented for. Each impl is written once, for the enum and for its stub.

use java_enum_syntax::attr::is_punct;
use java_enum_syntax::model::Enum;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, Generics, parse_quote};

use super::idents::{Paths, generated};

#[derive(Clone, Copy)]
pub(super) enum Target<'a> {
    Enum(&'a Enum<'a>, &'a Paths),
    /// An item with a mistake. It may be generic, or lack what a trait needs.
    Stub(&'a DeriveInput),
}

impl Target<'_> {
    /// The part of an impl that only a whole model can give.
    pub(super) fn code<T>(self, write: impl FnOnce(&Enum<'_>, &Paths) -> T) -> Option<T> {
        match self {
            Self::Enum(model, paths) => Some(write(model, paths)),
            Self::Stub(_) => None,
        }
    }

    /// `needs` are the trait's supertraits. A stub has a hollow body for each block in `items`.
    pub(super) fn implement(
        self,
        path: TokenStream,
        needs: TokenStream,
        items: TokenStream,
    ) -> TokenStream {
        let input = match self {
            Self::Enum(_, paths) => {
                let lifetime = path.clone().into_iter().skip_while(|token| !is_punct(token, '<'));
                let alias = paths.alias();
                return quote!(#[automatically_derived] impl #(#lifetime)* __java::#path for #alias { #items });
            }
            Self::Stub(input) => input,
        };

        let declared = &input.generics;
        let mut generics: Generics = parse_quote!(#declared);
        generics.params.insert(0, parse_quote!('__de));
        let name = generated(&input.ident);
        let parameters = generics.split_for_impl().0;
        let arguments = declared.split_for_impl().1;
        let bounds = declared.where_clause.iter().flat_map(|clause| &clause.predicates);
        let items = items.into_iter().map(|token| match token {
            TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => hollow(),
            other => other.into_token_stream(),
        });
        // Under `for`, a bound that doesn't hold is no error until the impl is used.
        quote! {
            impl #parameters __java::#path for #name #arguments
            where
                #(#bounds,)* for<'__any> Self: #needs
            {
                #(#items)*
            }
        }
    }
}

/// A body of any type. Evaluating a constant that holds an error fails silently, so `const` callers
/// stay quiet too.
pub(super) fn hollow() -> TokenStream {
    quote!({
        __REFUSED;
        loop {}
    })
}
