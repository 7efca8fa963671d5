//! What the Rust files declare, as plain data that outlasts their syntax trees.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{self, Path, PathBuf};

use java_enum_mirror::{Variants, advice};
use java_enum_reader::{
    ClassRef, Description, Detail, EntryFailure, Location, Reader, Wanted, identity, printable,
};
use java_enum_syntax::ClassName;
use java_enum_syntax::attr::{Derive, EnumAttrs};
use java_enum_syntax::errors::Errors;
use java_enum_syntax::model::{Enum, MirrorTarget};
use syn::Visibility;
use syn::ext::IdentExt;

use crate::log::{Log, quoted, unquoted};
use crate::mirrors_key::MirrorsKey;
use crate::rust::{EnumText, Item, Problem, RustOutline, UserFunction, has_attribute};
use crate::walk::{RUST_FILES, crate_folder};

/// Of the enums that have one of our derives, and their variants. All are in memory at once.
const MAX_DECLARATIONS: usize = 250_000;

/// A position in [`Survey::enums`].
pub(crate) type EnumId = usize;

#[derive(Default)]
pub(crate) struct Survey {
    pub files: Vec<RustFile>,
    /// Their canonical paths.
    seen: HashSet<PathBuf>,
    /// In the order of the files, and of their text.
    pub enums: Vec<RustEnum>,
    by_identifier: HashMap<String, Vec<EnumId>>,
    by_canonical_name: HashMap<String, Vec<EnumId>>,
    declarations: usize,
}

pub(crate) struct RustFile {
    pub path: PathBuf,
    /// Where its relative paths start.
    pub crate_folder: Option<PathBuf>,
    /// Empty unless it has an enum to update.
    pub text: String,
    /// Sorted by name.
    functions: Vec<UserFunction>,
}

/// An enum with one of our derives.
pub(crate) struct RustEnum {
    pub file: usize,
    pub place: EnumText,
    pub identifier: String,
    /// The line of its identifier.
    pub line: usize,
    pub class: ClassName,
    pub has_class: bool,
    /// That of `constants`.
    pub pattern: Option<String>,
    /// Whether it has `mirror_json`.
    pub has_json: bool,
    pub is_private: bool,
    /// Whether it exists and derives `JavaEnum` in every configuration.
    pub is_always_java_enum: bool,
    /// One for each configuration. Empty unless the enum is to be updated.
    pub mirrors: Vec<MirrorsKey>,
    /// The names of the constants that Java should have.
    pub names: Vec<String>,
    pub variants: Variants,
}

impl Survey {
    pub(crate) fn of_files(paths: &[PathBuf], log: &mut Log) -> Self {
        let mut survey = Self::default();
        for path in paths {
            survey.add_files(path, true, log);
        }
        survey
    }

    /// Reads the other files of the same crates, for the enums that fields hold and for the user's
    /// methods. Nothing in those is updated or reported.
    pub(crate) fn add_rest_of_crates(&mut self) {
        let mut crates = BTreeSet::new();
        for (_, declared) in self.mirrored() {
            crates.extend(self.files[declared.file].crate_folder.clone());
        }
        for folder in crates {
            self.add_files(&folder, false, &mut Log::silent());
        }
    }

    /// If so, some enums are missing from it.
    pub(crate) fn is_too_large(&self) -> bool {
        self.declarations > MAX_DECLARATIONS
    }

    pub(crate) fn mirrored(&self) -> impl Iterator<Item = (EnumId, &RustEnum)> {
        self.enums.iter().enumerate().filter(|(_, declared)| !declared.mirrors.is_empty())
    }

    pub(crate) fn text(&self, id: EnumId) -> &str {
        &self.files[self.enums[id].file].text[self.enums[id].place.range.clone()]
    }

    /// Such as ``src/lib.rs:7: `Status` ``, to start a message.
    pub(crate) fn heading(&self, id: EnumId, line: usize) -> String {
        let declared = &self.enums[id];
        format!("{}:{line}: `{}`", unquoted(&self.files[declared.file].path), declared.identifier)
    }

    /// Logs a problem with an enum as a whole.
    pub(crate) fn report(&self, id: EnumId, problem: &str, log: &mut Log) {
        log.error(format_args!("{}: {problem}", self.heading(id, self.enums[id].line)));
    }

    /// The enum that a field of `owner` holds, going by its type's `path` and by Java's class.
    pub(crate) fn held(
        &self,
        owner: EnumId,
        path: &str,
        class: Option<&ClassRef>,
    ) -> Option<&RustEnum> {
        let identifier = path.rsplit("::").next()?.trim_start_matches("r#");
        if identifier == "Self" {
            return Some(&self.enums[owner]);
        }
        let names = class.iter().flat_map(|class| &class.candidates);
        let of_class: Vec<EnumId> =
            names.filter_map(|name| self.by_canonical_name.get(name)).flatten().copied().collect();
        // One that is not found by its identifier may have been imported under another.
        let mut candidates = self.by_identifier.get(identifier).unwrap_or(&of_class).clone();

        let file = self.enums[owner].file;
        narrow(&mut candidates, |id| self.is_same_crate(self.enums[id].file, file));
        narrow(&mut candidates, |id| of_class.contains(&id));
        narrow(&mut candidates, |id| self.enums[id].file == file);
        narrow(&mut candidates, |id| self.are_in_same_module(id, owner));
        match candidates[..] {
            [only] => Some(&self.enums[only]),
            _ => None,
        }
    }

    /// The enum of this class that `owner` can name without a path.
    pub(crate) fn in_same_module(&self, owner: EnumId, binary_name: &str) -> Option<&RustEnum> {
        let of_class = self.by_canonical_name.get(&binary_name.replace('$', "."))?;
        of_class.iter().find(|&&id| self.are_in_same_module(id, owner)).map(|&id| &self.enums[id])
    }

    pub(crate) fn with_same_identifier(&self, id: EnumId) -> &[EnumId] {
        &self.by_identifier[&self.enums[id].identifier]
    }

    /// The functions of this name in the crate of a file, each with the position of its own file.
    pub(crate) fn functions(&self, near: usize, name: &str) -> Vec<(usize, &UserFunction)> {
        let mut found = Vec::new();
        for (file, RustFile { functions, .. }) in self.files.iter().enumerate() {
            let first = functions.partition_point(|function| *function.name < *name);
            for function in &functions[first..] {
                if function.name != name || !self.is_same_crate(file, near) {
                    break;
                }
                found.push((file, function));
            }
        }
        found
    }

    fn is_same_crate(&self, file: usize, other: usize) -> bool {
        self.files[file].crate_folder == self.files[other].crate_folder
    }

    fn are_in_same_module(&self, left: EnumId, right: EnumId) -> bool {
        let left = &self.enums[left];
        let right = &self.enums[right];
        left.file == right.file && left.place.scope == right.place.scope
    }

    fn add_files(&mut self, path: &Path, is_selected: bool, log: &mut Log) {
        for file in RUST_FILES.files_at(path, log) {
            if self.seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())) {
                self.add_file(&file, is_selected, log);
            }
        }
    }

    fn add_file(&mut self, path: &Path, is_selected: bool, log: &mut Log) {
        let text = match Location::File(path.to_owned()).bytes().map(String::from_utf8) {
            Ok(Ok(text)) => text,
            Ok(Err(error)) if encoding_rs::UTF_8.decode(error.as_bytes()).0.contains("mirrors") => {
                let problem = "can't be read: it is not UTF-8, as Rust must be; save it as UTF-8";
                return log.error(format_args!("{} {problem}", quoted(path)));
            }
            // It is no Rust, and was not meant for us.
            Ok(Err(_)) => return,
            Err(failure) => return log.error(format_args!("{} {failure}", quoted(path))),
        };
        let path = path.strip_prefix(".").unwrap_or(path);

        let outline = match RustOutline::of(&text) {
            Ok(outline) => outline,
            Err(problem) if text.contains("mirrors") => {
                RustOutline { problems: vec![problem], ..RustOutline::default() }
            }
            Err(_) => return,
        };
        let mut problems = outline.problems;

        let file = self.files.len();
        let crate_folder = crate_of(path);
        let root = crate_folder.as_deref().unwrap_or(Path::new("."));
        let mut has_work = false;
        for mut place in outline.enums {
            if self.is_too_large() {
                break;
            }
            place.has_mirrors &= is_selected;
            match RustEnum::parse(&text, file, place, root) {
                Ok(Some(declared)) => {
                    has_work |= declared.place.has_mirrors;
                    self.add_enum(declared);
                }
                Ok(None) => {}
                Err(problem) => problems.push(problem),
            }
        }
        for Problem { line, message } in problems {
            log.error(format_args!("{}:{line}: {message}", unquoted(path)));
        }

        let text = if has_work { text } else { String::new() };
        let mut functions = outline.functions;
        functions.sort_unstable_by(|left, right| left.name.cmp(&right.name));
        functions.shrink_to_fit();
        self.files.push(RustFile { path: path.to_owned(), crate_folder, text, functions });
    }

    fn add_enum(&mut self, declared: RustEnum) {
        let id = self.enums.len();
        self.declarations += 1 + declared.variants.names.len();
        self.by_identifier.entry(declared.identifier.clone()).or_default().push(id);
        let name = identity(&declared.class.canonical(), declared.pattern.as_deref());
        self.by_canonical_name.entry(name).or_default().push(id);
        self.enums.push(declared);
    }
}

impl RustEnum {
    /// `None` for an enum that is none of ours. Mistakes in its attributes show when it is
    /// compared.
    fn parse(
        file_text: &str,
        file: usize,
        place: EnumText,
        crate_folder: &Path,
    ) -> Result<Option<Self>, Problem> {
        // Most enums are none of ours, and needn't be parsed to tell.
        let text = &file_text[place.range.clone()];
        if !place.has_mirrors && !text.contains("Java") && !text.contains("java(") {
            return Ok(None);
        }

        let mut item = match Item::parse(text) {
            Ok(item) => item,
            Err(error) if place.has_mirrors => {
                let mut problem = place.problem(&error);
                problem.message.insert_str(0, "the enum doesn't parse: ");
                return Err(problem);
            }
            Err(_) => return Ok(None),
        };

        let mut mirrors = Vec::new();
        if place.has_mirrors {
            for attr in item.mirrors_attributes() {
                mirrors.push(MirrorsKey::parse(attr, crate_folder));
            }
        }

        item.configure(0);
        let errors = &mut Errors::default();
        let attrs = EnumAttrs::parse(&item.input.attrs, item.derive(), errors);
        let Some(model) = Enum::build(&item.input, &attrs, errors) else {
            return Err(Problem {
                line: place.line,
                message: "the enum has more than 65,535 variants".to_owned(),
            });
        };

        let mut variants = Variants::default();
        for constant in &model.constants {
            variants.add(constant.ident.to_string(), constant.name.value.clone());
        }
        let in_java = model.constants.iter().filter(|constant| !constant.is_local);
        Ok(Some(Self {
            file,
            identifier: model.ident.unraw().to_string(),
            line: place.line + model.ident.span().start().line - 1,
            place,
            class: model.class.clone(),
            has_class: attrs.class.get().is_some(),
            pattern: attrs.constants.get().cloned(),
            has_json: text.contains("mirror_json"),
            is_private: matches!(model.vis, Visibility::Inherited),
            is_always_java_enum: model.derive == Derive::JavaEnum
                && item.derive_predicate().is_none()
                && !has_attribute(&item.input.attrs, "cfg"),
            mirrors,
            names: in_java.map(|constant| constant.name.value.clone()).collect(),
            variants,
        }))
    }

    /// The binary name of Java's enum. Without `class`, only the file that it mirrors knows that.
    pub(crate) fn java_class(&self, reader: &Reader) -> Option<String> {
        if self.has_class {
            return Some(self.class.binary().to_owned());
        }
        Some(self.read_java(reader, self.mirrors.first()?, Detail::Names).ok()?.class)
    }

    /// Reads the Java enum that one `mirrors` key leads to, as the derive does.
    pub(crate) fn read_java(
        &self,
        reader: &Reader,
        key: &MirrorsKey,
        detail: Detail<'_>,
    ) -> Result<Description, String> {
        let entries = key.entries.as_ref()?;
        let (wanted, target) = match self.class.binary() {
            class if self.has_class => (Wanted::Class(class), MirrorTarget::Class),
            name => (Wanted::SimpleName(name), MirrorTarget::SimpleName),
        };

        let detail = self.pattern.as_deref().map_or(detail, Detail::Constants);
        reader.read(&key.paths(), wanted, detail).map_err(|EntryFailure { entry, failure }| {
            let help = advice::for_failure(&failure, target)
                .unwrap_or("correct the path, or remove `mirrors`".to_owned());
            format!("`{}` {failure}\nhelp: {help}", printable(&entries[entry].written))
        })
    }
}

/// Keeps the candidates that pass the test, unless none does.
fn narrow(candidates: &mut Vec<EnumId>, is_likelier: impl Fn(EnumId) -> bool) {
    if candidates.iter().any(|&id| is_likelier(id)) {
        candidates.retain(|&id| is_likelier(id));
    }
}

/// A link belongs to the crate that it is in, and not to that of its target.
fn crate_of(file: &Path) -> Option<PathBuf> {
    crate_folder(&dunce::canonicalize(path::absolute(file).ok()?.parent()?).ok()?)
}
