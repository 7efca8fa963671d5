//! The user's names as generated code spells them.
//!
//! Each keeps its location, for errors to point at, and is marked as the derive's own output, which
//! lints such as `deprecated` and `dead_code` leave alone.

use java_enum_syntax::model::Enum;
use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Ident, Path, Visibility};

pub(super) struct Paths {
    pub name: Ident,
    pub variants: Vec<VariantPath>,
}

impl Paths {
    pub(super) fn new(model: &Enum<'_>) -> Self {
        let name = generated(model.ident);
        let mut variants = Vec::new();
        for (ordinal, constant) in model.constants.iter().enumerate() {
            let ident = generated(constant.ident);
            variants.push(VariantPath { owner: name.clone(), ident, ordinal });
        }
        Self { name, variants }
    }

    /// Another name for the enum, on which its traits are implemented.
    pub(super) fn alias(&self) -> Ident {
        Ident::new("__Enum", self.name.span())
    }

    /// For code that is outside the enum's `impl`.
    #[cfg(feature = "mirrors")]
    pub(super) fn with_enum_for_self(&self, tokens: impl ToTokens) -> TokenStream {
        let name = self.name.unraw().to_string();
        let mut replaced = TokenStream::new();
        for token in generated_tokens(tokens) {
            match token {
                TokenTree::Ident(ident) if ident == "Self" => {
                    replaced.append(Ident::new_raw(&name, ident.span()));
                }
                TokenTree::Group(group) => {
                    let inside = self.with_enum_for_self(group.stream());
                    replaced.append(Group::new(group.delimiter(), inside));
                }
                other => replaced.append(other),
            }
        }
        replaced
    }

    /// `&["A", "B"]`, for the errors that const evaluation reports.
    pub(super) fn variant_texts(&self) -> TokenStream {
        let mut texts = Vec::new();
        for variant in &self.variants {
            texts.push(variant.ident.unraw().to_string());
        }
        quote!(&[#(#texts),*])
    }
}

/// `Enum::Variant`. rustc resolves `Self::Variant` by a scan of all the variants.
pub(super) struct VariantPath {
    owner: Ident,
    ident: Ident,
    pub ordinal: usize,
}

impl ToTokens for VariantPath {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.owner.to_tokens(tokens);
        <syn::Token![::]>::default().to_tokens(tokens);
        self.ident.to_tokens(tokens);
    }
}

/// The module `__private`, under the user's name for the crate.
pub(super) fn private(krate: Option<&Path>) -> TokenStream {
    let krate = match krate {
        Some(path) => generated_tokens(path),
        None => quote!(::java_enum),
    };
    quote!(#krate::__private)
}

pub(super) fn generated_at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// A call that fails the build at `span`, unless `condition` holds.
pub(super) fn check(condition: TokenStream, message: &str, span: Span) -> TokenStream {
    quote_spanned!(generated_at(span)=> __java::check_value(#condition, #message))
}

pub(super) fn generated(ident: &Ident) -> Ident {
    let span = generated_at(ident.span());
    // The new span is of this crate's edition, which reserves `gen`.
    if ident == "gen" {
        return Ident::new_raw("gen", span);
    }
    let mut ident = ident.clone();
    ident.set_span(span);
    ident
}

pub(super) fn generated_tokens(tokens: impl ToTokens) -> TokenStream {
    let mut generated = TokenStream::new();
    for token in tokens.into_token_stream() {
        generated.append(generated_token(token));
    }
    generated
}

fn generated_token(token: TokenTree) -> TokenTree {
    let span = generated_at(token.span());
    let mut token = match token {
        // Its span says which crate it is.
        TokenTree::Ident(ident) if ident == "$crate" => return ident.into(),
        TokenTree::Ident(ident) => generated(&ident).into(),
        TokenTree::Group(group) => {
            let inside = generated_tokens(group.stream());
            Group::new(group.delimiter(), inside).into()
        }
        other => other,
    };
    token.set_span(span);
    token
}

/// The visibility of a field's getter and look-ups.
pub(super) fn visibility(field_vis: &Visibility, enum_vis: &Visibility) -> TokenStream {
    generated_tokens(match field_vis {
        Visibility::Inherited => enum_vis,
        declared => declared,
    })
}
