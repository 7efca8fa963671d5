//! The test of a `JavaMirror`'s functions. Any build type-checks it, and `cargo test` runs it.

use java_enum_mirror::{Pair, Sides};
use java_enum_reader::printable;
use java_enum_syntax::attr::FunctionName;
use java_enum_syntax::model::{Constant, Subject};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::Fields;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::idents::{Paths, generated, generated_at, generated_tokens, private};
use super::literal::{literal, plain_type};
use crate::java::cases::{self, Cases, Probe};

pub(super) struct TestWriter<'a> {
    pub sides: &'a Sides<'a>,
    pub paths: &'a Paths,
}

impl TestWriter<'_> {
    pub(super) fn test(&self) -> Option<TokenStream> {
        let Sides { model, mirror, java, .. } = self.sides;
        let mut checks = self.checks_of_values();
        let examples = if checks.is_empty() { Vec::new() } else { self.examples() };
        for &(function, entry) in &mirror.user_lookups {
            let pair = &self.sides.pairs[entry];
            checks.push(self.check_lookup(function, &cases::of_pair(self.sides, pair), Some(pair)));
        }
        for &(function, finder) in &self.sides.finders {
            checks.push(self.check_lookup(function, &cases::of_finder(self.sides, finder)?, None));
        }
        if checks.is_empty() {
            return None;
        }

        let private = private(model.krate);
        let Paths { name, variants } = self.paths;
        let module = format_ident!("{}_mirrors_java", model.ident.unraw(), span = name.span());
        let heading =
            format!("`{}` differs from Java's `{}`", model.ident.unraw(), printable(&java.class));
        let positions = 0..variants.len();
        let names = positions.clone().map(|rust| self.sides.label(rust));
        let is_mirrored = model.constants.iter().map(|constant| !constant.is_local);
        // The checks stay outside the module, where the user's names are in scope. Inside a
        // function no test runs. There `super` doesn't have this module, so its name finds the
        // stand-in, which fails.
        Some(quote! {
            mod #module {
                pub(super) struct _Checks;

                #[::core::prelude::v1::test]
                fn functions() {
                    use #private as __java;
                    use __java::test::stand_in as #module;
                    {
                        use super::*;
                        __java::test::is_reachable::<#module::_Checks, self::_Checks>();
                    }
                    __java::test::run!(#heading, _Checks::_run);
                }
            }

            impl #module::_Checks {
                fn _run(__harness: #private::test::Harness<'_>) {
                    use #private as __java;
                    let __test = &mut __harness.test::<#name>(
                        &[#(__java::test::Variant { name: #names, is_mirrored: #is_mirrored }),*],
                        |__variant| match *__variant { #(#variants { .. } => #positions,)* },
                        |__position, __defaults| match __position {
                            #(#examples,)*
                            _ => __java::None,
                        },
                    );
                    #(#checks)*
                }
            }
        })
    }

    /// The checks that need a value of each variant.
    fn checks_of_values(&self) -> Vec<TokenStream> {
        let mut checks = Vec::new();
        for pair in &self.sides.pairs {
            if let (Subject::Function, Some(function)) =
                (pair.pairing.subject, pair.pairing.function)
            {
                checks.push(if function.is("serde") {
                    self.check_json(&cases::of_pair_in_json(self.sides, pair), true)
                } else {
                    self.check_function(function, &cases::of_pair(self.sides, pair))
                });
            }
        }
        checks.extend(cases::of_library(self.sides).map(|cases| self.check_json(&cases, false)));
        checks
    }

    /// The arms of a `match` on the position.
    fn examples(&self) -> Vec<TokenStream> {
        let mut arms = Vec::new();
        for shared in self.sides.shared().filter(|shared| shared.constant.mirrors_fields) {
            let position = shared.rust;
            let example = self.example(shared.constant, position);
            arms.push(quote!(#position => __java::Some(#example)));
        }
        arms
    }

    fn example(&self, constant: &Constant<'_>, position: usize) -> TokenStream {
        if let Some(example) = &constant.example {
            let example = self.paths.with_enum_for_self(example);
            return quote!(__java::parsed_apart!({ #example }));
        }

        let variant = &self.paths.variants[position];
        let mut fields = Vec::new();
        for (member, field) in constant.data.members().zip(constant.data) {
            let member = generated_tokens(member);
            let span = generated_at(field.ty.span());
            fields.push(quote_spanned!(span=> #member: __defaults.value()));
        }
        quote!(#variant { #(#fields),* })
    }

    fn check_function(&self, function: &FunctionName, cases: &Cases) -> TokenStream {
        let ty = plain_type(&cases.ty);
        let values = values(cases, literal);
        let text = function.text();
        let span = generated_at(function.ident.span());
        let compare = if function.is("to_string") {
            quote_spanned!(span=> __expected.compare_shown(&__variant))
        } else {
            let answer = self.call(function);
            quote_spanned!(span=> __expected.compare(&#answer))
        };
        quote!(__test.compare::<#ty>(#text, #values, |__variant, __expected| #compare);)
    }

    /// The function's result for `__variant`.
    fn call(&self, function: &FunctionName) -> TokenStream {
        let span = generated_at(function.ident.span());
        if function.is_method() {
            let method = generated(&function.ident);
            quote_spanned!(span=> __variant.#method())
        } else {
            let path = self.paths.with_enum_for_self(&function.path);
            quote_spanned!(span=> #path(__variant))
        }
    }

    /// serde_json may be a dev-dependency, so only a test can name it.
    fn check_json(&self, cases: &Cases, allows_tags: bool) -> TokenStream {
        let name = &self.paths.name;
        let written = values(cases, json);
        let keys = keys(cases, quote!(_), json);
        let mut tagged = Vec::new();
        for (position, constant) in self.sides.model.constants.iter().enumerate() {
            if allows_tags && !matches!(constant.data, Fields::Unit) {
                tagged.push(position);
            }
        }
        quote! {
            #[cfg(test)]
            __test.json(__java::test::serde_of!(#name), #written, #keys, &[#(#tagged),*]);
        }
    }

    fn check_lookup(
        &self,
        function: &FunctionName,
        cases: &Cases,
        pair: Option<&Pair<'_>>,
    ) -> TokenStream {
        let name = &self.paths.name;
        let span = generated_at(function.ident.span());
        let path = self.paths.with_enum_for_self(&function.path);
        let path = if function.is_method() { quote_spanned!(span=> #name::#path) } else { path };

        let hint = match function.ident.to_string().as_str() {
            "from_str" => Some(quote!(
                use __java::FromStr as _;
            )),
            // These have an impl for any type that converts.
            "from" | "try_from" if function.path.qself.is_none() => {
                Some(self.key_type_hint(cases, pair))
            }
            _ => None,
        };
        let keys = keys(cases, plain_type(&cases.ty), literal);
        let text = function.text();
        let check = quote_spanned!(span=> __test.look_up(#text, __find, __keys));
        quote!({
            let __find = #path;
            let __keys = #keys;
            #hint
            #check;
        })
    }

    /// A statement that tells the compiler which type `__find` takes.
    fn key_type_hint(&self, cases: &Cases, pair: Option<&Pair<'_>>) -> TokenStream {
        let encoder = pair.filter(|pair| pair.pairing.subject == Subject::Function);
        let encoder = encoder.and_then(|pair| pair.pairing.function);
        let ty = match (&cases.ty, encoder, self.sides.model.repr) {
            (RustType::Integer(_), Some(encoder), _) => {
                let name = &self.paths.name;
                let key = self.call(encoder);
                return quote!(let _ = |__variant: #name| __test.takes_key_like(&__find, &#key););
            }
            (RustType::Integer(_), None, Some(repr)) => plain_type(&RustType::Integer(repr)),
            (ty, ..) => plain_type(ty),
        };
        quote!(__test.takes_key::<#ty, _>(&__find);)
    }
}

fn json(text: &Literal) -> TokenStream {
    let text = literal(text);
    quote!(__java::test::Json(#text))
}

fn values(cases: &Cases, spell: fn(&Literal) -> TokenStream) -> TokenStream {
    let mut rows = Vec::new();
    for (position, value) in &cases.values {
        rows.push(match value.as_ref().map(spell) {
            Some(value) => quote!((#position, __java::Some(#value))),
            None => quote!((#position, __java::None)),
        });
    }
    quote!(&[#(#rows),*])
}

fn keys(cases: &Cases, ty: TokenStream, spell: fn(&Literal) -> TokenStream) -> TokenStream {
    let mut probes = Vec::new();
    for Probe { key, in_java, variants, is_recased } in &cases.probes {
        let key = spell(key);
        probes.push(quote! {
            __java::test::Probe {
                key: #key, in_java: #in_java, variants: &[#(#variants),*], is_recased: #is_recased,
            }
        });
    }
    let unknown = cases.unknown.iter().map(spell);
    quote!(__java::test::Keys::<#ty> { probes: &[#(#probes),*], unknown: &[#(#unknown),*] })
}
