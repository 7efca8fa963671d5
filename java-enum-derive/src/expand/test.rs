//! The test of a `JavaMirror`'s functions. Any build type-checks it, and `cargo test` runs it.

use java_enum_mirror::{Allowed, Pair, Probe, ProbeKind, Sides};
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
use crate::java::cases::{Decoding, Integers, JsonCases, Keys, Row, Values, json_text};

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
            let decoding = Decoding::of_pair(self.sides, pair);
            checks.push(self.check_lookup(function, &decoding, Some(pair)));
        }
        for &(function, finder) in &self.sides.finders {
            let decoding = Decoding::of_finder(self.sides, finder)?;
            checks.push(self.check_lookup(function, &decoding, None));
        }
        if checks.is_empty() {
            return None;
        }

        let private = private(model.krate);
        let Paths { name, variants } = self.paths;
        let ident = model.ident.unraw();
        let module = format_ident!("{ident}_mirrors_java", span = name.span());
        let class = printable(&java.class);
        let heading = format!("`{ident}` differs from Java's `{class}`");
        let positions = 0..variants.len();
        let descriptions = self.variants();
        // The checks stay outside the module, where the user's names are in scope. Inside a
        // function no test runs. There `super` doesn't have this module, so its name finds the
        // stand-in, which fails.
        Some(quote! {
            mod #module {
                pub(super) struct _Checks;

                #[::core::prelude::v1::test]
                fn functions() {
                    use #private as __java;
                    use __java::mirror_test::stand_in as #module;
                    {
                        use super::*;
                        __java::mirror_test::is_reachable::<#module::_Checks, self::_Checks>();
                    }
                    __java::mirror_test::run!(#heading, _Checks::_run);
                }
            }

            impl #module::_Checks {
                fn _run(__harness: #private::mirror_test::Harness<'_>) {
                    use #private as __java;
                    let __test = &mut __harness.test::<#name>(
                        &[#(#descriptions),*],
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

    fn variants(&self) -> Vec<TokenStream> {
        let mut variants = Vec::new();
        for (rust, constant) in self.sides.model.constants.iter().enumerate() {
            let name = self.sides.label(rust);
            let is_fallback = constant.fallback.is_some();
            variants.push(quote! {
                __java::mirror_test::Variant { name: #name, is_fallback: #is_fallback }
            });
        }
        variants
    }

    /// The checks that need a value of each variant.
    fn checks_of_values(&self) -> Vec<TokenStream> {
        let sides = self.sides;
        let mut checks = Vec::new();
        for pair in &sides.pairs {
            let Some(function) = function_of(pair) else { continue };
            checks.push(if function.is("serde") {
                self.check_json(&JsonCases::of_pair(sides, pair), &self.with_data())
            } else {
                self.check_function(function, &Values::of_pair(sides, pair))
            });
        }
        if let Some(cases) = JsonCases::of_library(sides) {
            checks.push(self.check_json(&cases, &[]));
        }
        checks
    }

    /// The positions of the variants that hold data.
    fn with_data(&self) -> Vec<usize> {
        let mut positions = Vec::new();
        for (position, constant) in self.sides.model.constants.iter().enumerate() {
            if !matches!(constant.data, Fields::Unit) {
                positions.push(position);
            }
        }
        positions
    }

    /// The arms of a `match` on the position.
    fn examples(&self) -> Vec<TokenStream> {
        let mut arms = Vec::new();
        for shared in self.sides.shared() {
            if shared.constant.mirrors_fields {
                let position = shared.rust;
                let example = self.example(shared.constant, position);
                arms.push(quote!(#position => __java::Some(#example)));
            }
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

    fn check_function(&self, function: &FunctionName, values: &Values) -> TokenStream {
        let ty = plain_type(&values.ty);
        let values = rows(&values.rows, literal);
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
    fn check_json(&self, cases: &JsonCases, tagged: &[usize]) -> TokenStream {
        let name = &self.paths.name;
        let written = rows(&cases.written, json);
        let not_read_back = &cases.not_read_back;
        let keys = self.keys(&cases.keys, input, quote!(__java::mirror_test::Input::Integer));
        quote! {
            #[cfg(test)]
            __test.json(
                __java::mirror_test::serde_of!(#name),
                __java::mirror_test::JsonCases {
                    written: #written,
                    tagged: &[#(#tagged),*],
                    not_read_back: &[#(#not_read_back),*],
                    keys: #keys,
                },
            );
        }
    }

    fn check_lookup(
        &self,
        function: &FunctionName,
        decoding: &Decoding,
        pair: Option<&Pair<'_>>,
    ) -> TokenStream {
        let name = &self.paths.name;
        let span = generated_at(function.ident.span());
        let mut path = self.paths.with_enum_for_self(&function.path);
        if function.is_method() {
            path = quote_spanned!(span=> #name::#path);
        }

        let hint = match function.ident.to_string().as_str() {
            "from_str" => Some(quote!(
                use __java::FromStr as _;
            )),
            // These have an impl for any type that converts.
            "from" | "try_from" if function.path.qself.is_none() => {
                Some(self.key_type_hint(&decoding.ty, pair))
            }
            _ => None,
        };
        let ty = plain_type(&decoding.ty);
        let keys = self.keys(&decoding.keys, literal, quote!(__java::mirror_test::to_key));
        let text = function.text();
        let check = quote_spanned!(span=> __test.look_up::<#ty, _, _, _, _>(#text, __find, __keys));
        quote!({
            let __find = #path;
            let __keys = #keys;
            #hint
            #check;
        })
    }

    /// A statement that tells the compiler which type `__find` takes.
    fn key_type_hint(&self, in_java: &RustType, pair: Option<&Pair<'_>>) -> TokenStream {
        let ty = match (in_java, pair.and_then(function_of), self.sides.model.repr) {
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

    /// `to_key` is the function that makes a key of an `i64`.
    fn keys(&self, keys: &Keys, spell: Spell, to_key: TokenStream) -> TokenStream {
        let mut probes = Vec::new();
        for probe in &keys.probes {
            probes.push(self.probe(probe, spell));
        }
        let integers = match &keys.integers {
            Some(integers) => self.integers(integers, to_key),
            None => quote!(__java::None),
        };
        quote!(__java::mirror_test::Keys { probes: &[#(#probes),*], integers: #integers })
    }

    fn probe(&self, probe: &Probe, spell: Spell) -> TokenStream {
        let key = spell(&probe.key);
        let kind = match probe.kind {
            ProbeKind::Listed => quote!(Listed),
            ProbeKind::Recased => quote!(Recased),
            ProbeKind::Unlisted => quote!(Unlisted),
        };
        let allowed = self.allowed(&probe.allowed);
        let other_spellings = probe.other_spellings.iter().map(spell);
        quote! {
            __java::mirror_test::Probe {
                key: #key,
                kind: __java::mirror_test::ProbeKind::#kind,
                allowed: #allowed,
                other_spellings: &[#(#other_spellings),*],
            }
        }
    }

    fn integers(&self, integers: &Integers, to_key: TokenStream) -> TokenStream {
        let mut ranges = Vec::new();
        for range in &integers.ranges {
            let first = literal(&Literal::Integer(*range.start()));
            let last = literal(&Literal::Integer(*range.end()));
            ranges.push(quote!((#first, #last)));
        }
        let allowed = self.allowed(&integers.allowed);
        quote! {
            __java::Some(__java::mirror_test::Integers {
                ranges: &[#(#ranges),*],
                to_key: #to_key,
                allowed: #allowed,
            })
        }
    }

    fn allowed(&self, allowed: &Allowed) -> TokenStream {
        let mut variants = Vec::new();
        for variant in &allowed.variants {
            variants.push(match variant {
                Some(position) => quote!(__java::Some(#position)),
                None => quote!(__java::None),
            });
        }
        let in_java = self.sides.describe(allowed.in_java);
        let takes_fallback = allowed.takes_fallback;
        quote! {
            __java::mirror_test::Allowed {
                variants: &[#(#variants),*],
                in_java: #in_java,
                takes_fallback: #takes_fallback,
            }
        }
    }
}

/// The user's function that an entry of `mirror_fields` names, if it names one.
fn function_of<'a>(pair: &Pair<'a>) -> Option<&'a FunctionName> {
    match pair.pairing.subject {
        Subject::Function => pair.pairing.function,
        _ => None,
    }
}

type Spell = fn(&Literal) -> TokenStream;

fn json(value: &Literal) -> TokenStream {
    let text = json_text(value);
    quote!(__java::mirror_test::Json(#text))
}

fn input(key: &Literal) -> TokenStream {
    let text = json_text(key);
    quote!(__java::mirror_test::Input::Json(#text))
}

fn rows(rows: &[Row], spell: Spell) -> TokenStream {
    let mut tuples = Vec::new();
    for (position, value) in rows {
        tuples.push(match value.as_ref().map(spell) {
            Some(value) => quote!((#position, __java::Some(#value))),
            None => quote!((#position, __java::None)),
        });
    }
    quote!(&[#(#tuples),*])
}
