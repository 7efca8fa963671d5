//! Parses a Rust file into its enums and its methods, with the bytes that each token takes.

use std::collections::HashMap;
use std::env::{self, VarError};
use std::ops::Range;
use std::path::Path;

use java_enum_mirror::{Environment, MirrorPath};
use java_enum_syntax::attr::EnumAttrs;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::Enum;
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Data, DataEnum, DeriveInput, ItemEnum, ItemFn, ItemImpl, ItemMod, Meta};

use super::sources::Source;

/// syn recurses, and no real file nests its brackets half as deep.
const MAX_NESTING: usize = 256;

/// The names of the modules and functions around an item.
pub(super) type Scope = Vec<String>;

#[derive(Default)]
pub(super) struct File {
    pub(super) enums: Vec<Item>,
    pub(super) impls: Vec<(Scope, ItemImpl)>,
    scope: Scope,
}

pub(super) struct Item {
    /// What each `cfg_attr` holds comes after it, as an attribute with the same brackets.
    pub(super) input: DeriveInput,
    pub(super) scope: Scope,
    /// The predicates around each of those, by where its content starts.
    predicates: HashMap<usize, Vec<Range<usize>>>,
}

/// The spans of any earlier file on this thread are no longer valid.
pub(super) fn parse(text: &str) -> syn::Result<File> {
    proc_macro2::extra::invalidate_current_thread_spans();
    // As many bytes stand in for a byte-order mark or a shebang, so that the ranges stay true.
    let text =
        text.strip_prefix('\u{feff}').map_or_else(|| text.to_owned(), |rest| format!("   {rest}"));
    let has_shebang = text.starts_with("#!") && !text[2..].trim_start().starts_with('[');
    let tokens: TokenStream =
        if has_shebang { text.replacen("#!", "//", 1) } else { text }.parse()?;
    check_nesting(&tokens)?;
    let mut file = File::default();
    file.visit_file(&syn::parse2(tokens)?);
    Ok(file)
}

fn check_nesting(tokens: &TokenStream) -> syn::Result<()> {
    let mut open = vec![tokens.clone().into_iter()];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if open.len() > MAX_NESTING => {
                return Err(syn::Error::new(
                    group.span(),
                    "its brackets are nested more than 256 deep",
                ));
            }
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(_) => {}
            None => _ = open.pop(),
        }
    }
    Ok(())
}

pub(super) fn range(tokens: &impl Spanned) -> Range<usize> {
    tokens.span().byte_range()
}

pub(super) fn attribute_range(attr: &Attribute) -> Range<usize> {
    attr.pound_token.span.byte_range().start..attr.bracket_token.span.join().byte_range().end
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.scope.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.scope.pop();
    }

    fn visit_item_fn(&mut self, item: &ItemFn) {
        self.scope.push(item.sig.ident.to_string());
        visit::visit_item_fn(self, item);
        self.scope.pop();
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        self.impls.extend(item.trait_.is_none().then(|| (self.scope.clone(), item.clone())));
        visit::visit_item_impl(self, item);
    }

    fn visit_item_enum(&mut self, item: &ItemEnum) {
        let (mut item, mut predicates) = (item.clone(), HashMap::new());
        let lists = item.variants.iter_mut().map(|variant| &mut variant.attrs);
        for attrs in lists.chain([&mut item.attrs]) {
            *attrs =
                attrs.drain(..).flat_map(|attr| unwrapped(attr, &[], &mut predicates)).collect();
        }
        let is_derived = |attr: &Attribute| match &attr.meta {
            Meta::List(list) if list.path.is_ident("derive") => {
                list.tokens.to_string().contains("JavaEnum")
            }
            other => other.path().is_ident("java"),
        };
        if item.attrs.iter().any(is_derived) {
            self.enums.push(Item { input: item.into(), scope: self.scope.clone(), predicates });
        }
    }
}

/// The attribute, and then those inside it if it is `cfg_attr`, whatever its predicate.
fn unwrapped(
    attr: Attribute,
    around: &[Range<usize>],
    predicates: &mut HashMap<usize, Vec<Range<usize>>>,
) -> Vec<Attribute> {
    let tokens: Vec<TokenTree> = match &attr.meta {
        Meta::List(list) if list.path.is_ident("cfg_attr") => {
            list.tokens.clone().into_iter().collect()
        }
        _ => return vec![attr],
    };
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(own) if own.as_char() == ',');
    let mut parts =
        tokens.split(is_comma).map(|part| part.iter().cloned().collect::<TokenStream>());
    let around = [around, &Vec::from_iter(parts.next().as_ref().map(range))].concat();
    let mut all = vec![attr.clone()];
    for meta in parts.filter_map(|part| syn::parse2::<Meta>(part).ok()) {
        predicates.insert(range(&meta).start, around.clone());
        all.extend(unwrapped(Attribute { meta, ..attr.clone() }, &around, predicates));
    }
    all
}

impl Item {
    pub(super) fn data(&self) -> &DataEnum {
        match &self.input.data {
            Data::Enum(data) => data,
            _ => unreachable!("it was made from an enum"),
        }
    }

    /// The predicate under which an attribute applies, if it is inside `cfg_attr`.
    pub(super) fn predicate(&self, attr: &Attribute, text: &str) -> Option<String> {
        let all: Vec<&str> = self
            .predicates
            .get(&range(&attr.meta).start)?
            .iter()
            .map(|own| &text[own.clone()])
            .collect();
        Some(if let [only] = all[..] {
            only.to_owned()
        } else {
            format!("all({})", all.join(", "))
        })
    }

    /// Builds the model as the derive does. With `is_lenient`, a variable that is not set is empty.
    pub(super) fn with_model<T>(
        &self,
        source: &Source,
        is_lenient: bool,
        work: impl FnOnce(&EnumAttrs, Option<&Enum<'_>>, Option<MirrorPath>, Errors) -> T,
    ) -> T {
        let crate_folder = source.crate_folder.as_deref().unwrap_or(Path::new("."));
        let variable = |name: &str| match name {
            "CARGO_MANIFEST_DIR" => {
                crate_folder.to_str().map(str::to_owned).ok_or(VarError::NotPresent)
            }
            _ => env::var(name)
                .or_else(|error| if is_lenient { Ok(String::new()) } else { Err(error) }),
        };
        let mut errors = Errors::default();
        let attrs = EnumAttrs::parse(&self.input.attrs, &mut errors);
        let model = Enum::build(&self.input, &attrs, &mut errors);
        let environment = Environment { crate_folder, variable: &variable };
        let path = attrs.mirrors.get().map(|path| MirrorPath::new(path, &environment));
        let path = path.and_then(|path| errors.unless_failed(path));
        work(&attrs, model.as_ref(), path, errors)
    }
}
