//! What the Rust files declare, as plain data that outlasts their syntax.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use java_enum_reader::ClassRef;
use java_enum_syntax::attr::Entry;
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, MirrorTarget};
use java_enum_syntax::{ClassName, RustType};
use rayon::prelude::*;
use syn::ext::IdentExt;
use syn::{Expr, ExprLit, FnArg, ImplItem, ItemImpl, Lit, ReturnType, Type};

use super::sources::Source;
use super::syntax::{self, Item, Scope};
use crate::log::Log;

/// A position among the files, and one among that file's enums.
pub(super) type EnumId = (usize, usize);

pub(super) struct Survey {
    /// For each file. One that doesn't parse has none.
    pub(super) enums: Vec<Vec<Declared>>,
    /// Whether a variable in a path may be unset, as Java is read from elsewhere.
    pub(super) is_lenient: bool,
    by_identifier: HashMap<String, Vec<EnumId>>,
    /// By the name of their type.
    functions: HashMap<String, Vec<Function>>,
}

/// A derived enum.
pub(super) struct Declared {
    pub(super) identifier: String,
    pub(super) line: usize,
    pub(super) scope: Scope,
    pub(super) class: ClassName,
    pub(super) has_class: bool,
    pub(super) has_mirrors: bool,
    /// `None` without `mirrors`, or after a mistake.
    pub(super) mirrors: Option<MirrorsPath>,
    /// Java's names, as the enum had them at first. Local constants are left out.
    pub(super) names: Vec<String>,
    /// Each identifier with its name. Those that have been removed stay, since code may name them.
    pub(super) variants: Vec<Variant>,
}

#[derive(Clone)]
pub(super) struct Variant {
    pub(super) identifier: String,
    pub(super) name: String,
    pub(super) is_removed: bool,
}

pub(super) struct MirrorsPath {
    pub(super) written: String,
    pub(super) absolute: PathBuf,
    pub(super) is_literal: bool,
}

/// A method of the user's.
pub(super) struct Function {
    file: usize,
    scope: Scope,
    name: String,
    /// What it returns, if it is a `const fn` that takes only `self`.
    result: Option<RustType>,
}

impl Survey {
    /// Logs each file that doesn't parse, and each mistake in an enum with `mirrors`.
    pub(super) fn new(sources: &[Source], is_lenient: bool, log: &mut Log) -> Self {
        let mut survey = Self {
            enums: Vec::new(),
            is_lenient,
            by_identifier: HashMap::new(),
            functions: HashMap::new(),
        };
        for (enums, functions, problems) in
            sources.par_iter().map(|own| read(own, is_lenient)).collect::<Vec<_>>()
        {
            for (position, own) in enums.iter().enumerate() {
                survey
                    .by_identifier
                    .entry(own.identifier.clone())
                    .or_default()
                    .push((survey.enums.len(), position));
            }
            survey.enums.push(enums);
            functions
                .into_iter()
                .for_each(|(ty, own)| survey.functions.entry(ty).or_default().push(own));
            problems.into_iter().for_each(|problem| log.error(problem));
        }
        survey
    }

    pub(super) fn get(&self, (file, position): EnumId) -> &Declared {
        &self.enums[file][position]
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (EnumId, &Declared)> {
        let files = self.enums.iter().enumerate();
        files.flat_map(|(file, all)| {
            all.iter().enumerate().map(move |(position, own)| ((file, position), own))
        })
    }

    /// The variants that each enum has now.
    pub(super) fn add_variants(&mut self, now: impl IntoIterator<Item = (EnumId, Vec<Variant>)>) {
        for ((file, position), mut variants) in now {
            let earlier = std::mem::take(&mut self.enums[file][position].variants);
            let kept: HashSet<String> = variants.iter().map(|own| own.identifier.clone()).collect();
            let removed = earlier.into_iter().filter(|own| !kept.contains(&own.identifier));
            variants.extend(removed.map(|own| Variant { is_removed: true, ..own }));
            self.enums[file][position].variants = variants;
        }
    }

    /// The enum that a field of `owner` holds, going by its type's `path` and by Java's class.
    pub(super) fn held(
        &self,
        owner: EnumId,
        path: &str,
        class: Option<&ClassRef>,
    ) -> Option<&Declared> {
        let identifier = path.rsplit("::").next()?.trim_start_matches("r#");
        if identifier == "Self" {
            return Some(self.get(owner));
        }
        let is_of_class = |id: &EnumId| {
            class.is_some_and(|own| own.candidates.contains(&self.get(*id).class.canonical()))
        };
        // One that is not found by its name may have been imported under another.
        let mut all = match self.by_identifier.get(identifier) {
            Some(all) => all.clone(),
            None => self.all().map(|(id, _)| id).filter(is_of_class).collect(),
        };
        let is_in_file = |id: &EnumId| id.0 == owner.0;
        let is_in_scope = |id: &EnumId| self.is_beside(*id, owner);
        for is_likelier in [&is_of_class as &dyn Fn(&EnumId) -> bool, &is_in_file, &is_in_scope] {
            if all.iter().any(is_likelier) {
                all.retain(is_likelier);
            }
        }
        all.first().filter(|_| all.len() == 1).map(|&id| self.get(id))
    }

    /// Whether two enums can name each other without a path.
    pub(super) fn is_beside(&self, own: EnumId, other: EnumId) -> bool {
        own.0 == other.0 && self.get(own).scope == self.get(other).scope
    }

    /// The user's methods that an enum may have, each with its result if it surely is the enum's own
    /// `const fn`.
    pub(super) fn functions(&self, id: EnumId) -> HashMap<&str, Option<&RustType>> {
        let (own, mut found) = (self.get(id), HashMap::new());
        let namesakes = &self.by_identifier[&own.identifier];
        for function in self.functions.get(&own.identifier).into_iter().flatten() {
            let is_beside = |other: &&EnumId| {
                other.0 == function.file && self.get(**other).scope == function.scope
            };
            match namesakes.iter().find(is_beside) {
                Some(&other) if other != id => {}
                None if namesakes.len() > 1 => {
                    _ = found.entry(function.name.as_str()).or_insert(None)
                }
                _ => _ = found.insert(function.name.as_str(), function.result.as_ref()),
            }
        }
        found
    }
}

pub(super) fn variants_of(model: &Enum<'_>) -> Vec<Variant> {
    let variants =
        model.constants.iter().map(|own| (own.ident.to_string(), own.name.value.clone()));
    variants.map(|(identifier, name)| Variant { identifier, name, is_removed: false }).collect()
}

/// A mistake as the log shows it.
pub(super) fn describe(source: &Source, identifier: &str, error: &syn::Error) -> String {
    format!("{}: `{identifier}`: {error}", source.place(error.span().start().line))
}

fn read(
    source: &Source,
    is_lenient: bool,
) -> (Vec<Declared>, Vec<(String, Function)>, Vec<String>) {
    let file = match syntax::parse(&source.text) {
        Ok(file) => file,
        Err(error) => {
            let place = source.place(error.span().start().line);
            let problem = format!(
                "{place}: it mentions `mirrors`, and doesn't parse as Rust: {error}\nhelp: mend that, and run this again"
            );
            return (
                Vec::new(),
                Vec::new(),
                Vec::from_iter(source.mentions_mirrors().then_some(problem)),
            );
        }
    };
    let mut problems = Vec::new();
    let enums =
        file.enums.iter().map(|item| declared(item, source, is_lenient, &mut problems)).collect();
    let functions =
        file.impls.iter().flat_map(|(scope, item)| functions(item, source.position, scope));
    (enums, functions.collect(), problems)
}

fn declared(
    item: &Item,
    source: &Source,
    is_lenient: bool,
    problems: &mut Vec<String>,
) -> Declared {
    let identifier = item.input.ident.unraw().to_string();
    let entries = Entry::all_in(&item.input.attrs, &mut Errors::default());
    let has_mirrors = entries.iter().any(|entry| entry.key == "mirrors");
    item.with_model(source, is_lenient, |attrs, model, path, errors| {
        let mirror = model.and_then(|model| model.mirror.as_ref()).filter(|_| errors.is_empty());
        let mistakes = errors.into_iter().filter(|_| has_mirrors);
        problems.extend(mistakes.map(|error| describe(source, &identifier, &error)));
        let shared = model.iter().flat_map(|model| &model.constants).filter(|own| !own.is_local);
        Declared {
            line: item.input.ident.span().start().line,
            scope: item.scope.clone(),
            class: model
                .map_or_else(|| ClassName::unchecked(identifier.clone()), |own| own.class.clone()),
            has_class: mirror.is_none_or(|mirror| mirror.target == MirrorTarget::Class),
            has_mirrors,
            mirrors: mirror.and(path).map(|path| MirrorsPath {
                written: path.text.value,
                absolute: path.absolute,
                is_literal: matches!(
                    attrs.mirrors.get(),
                    Some(Expr::Lit(ExprLit { lit: Lit::Str(_), .. }))
                ),
            }),
            names: shared.map(|constant| constant.name.value.clone()).collect(),
            variants: model.map(variants_of).unwrap_or_default(),
            identifier: identifier.clone(),
        }
    })
}

/// Each with the name of its type.
fn functions(item: &ItemImpl, file: usize, scope: &Scope) -> Vec<(String, Function)> {
    let Type::Path(ty) = &*item.self_ty else { return Vec::new() };
    let Some(ty) = ty.path.segments.last().map(|last| last.ident.unraw().to_string()) else {
        return Vec::new();
    };
    let function = |member: &ImplItem| {
        let ImplItem::Fn(own) = member else { return None };
        let takes_self = matches!(Vec::from_iter(&own.sig.inputs)[..], [FnArg::Receiver(_)]);
        let result = match &own.sig.output {
            ReturnType::Type(_, result) if takes_self && own.sig.constness.is_some() => {
                Some(RustType::of(result))
            }
            _ => None,
        };
        Some((
            ty.clone(),
            Function {
                file,
                scope: scope.clone(),
                name: own.sig.ident.unraw().to_string(),
                result,
            },
        ))
    };
    item.items.iter().filter_map(function).collect()
}
