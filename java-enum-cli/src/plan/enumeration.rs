//! One enum of a port.

use java_enum_mirror::spelling::{Namespace, Radix, class_key, pascal_case};
use java_enum_reader::{ClassRef, Description, Run, printable};
use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::Subject;
use java_enum_syntax::{JsonLibrary, Literal, RenameRule, RustType};

use crate::catalog::{Catalog, Id};
use crate::existing::{ModuleId, ROOT};
use crate::inputs::FoundEnum;

const RULES: [&str; 6] =
    ["SCREAMING_SNAKE_CASE", "UPPERCASE", "PascalCase", "camelCase", "snake_case", "lowercase"];

/// Why a member was not ported, if the user can act on that. It is safe to print.
pub(crate) type Hint = Option<String>;

#[derive(Clone)]
pub(crate) struct PlannedEnum<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) id: Id,
    pub found: &'a FoundEnum,
    pub identifier: String,
    pub module: ModuleId,
    /// `None` for a name that `class` doesn't take.
    pub class: Option<String>,
    /// The entries of `mirrors`. Empty if the port is to have no checks.
    pub mirrors: Vec<String>,
    pub rule: RenameRule,
    /// The identifiers that its variants will get.
    pub variants: Vec<String>,
    pub fields: Vec<PlannedField<'a>>,
    /// The name of each method that is ported, and what Rust has in its place.
    pub methods: Vec<(Subject, &'a str)>,
    pub lookups: Vec<PlannedLookup<'a>>,
    /// The position of the discriminant in `fields`.
    pub discriminant: Option<usize>,
    /// The position in `fields` of the field whose look-up `TryFrom` uses.
    pub convert: Option<usize>,
    /// The position in `fields` of what `toString` returns.
    pub display: Option<usize>,
    pub serde: Option<PlannedSerde>,
    /// Why `--json` has to name a version of Jackson for it.
    pub(super) version_error: Option<String>,
    /// The members that were not ported. They and the notes are safe to print.
    pub left_out: Vec<String>,
    /// What else was not ported, each as a phrase with its reason.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct PlannedField<'a> {
    /// Empty until all fields and look-ups are known.
    pub identifier: String,
    pub origin: FieldOrigin<'a>,
    /// Whether it is a constructor's parameter that no field of Java's keeps.
    pub is_parameter: bool,
    /// An enum in it has no path yet, since that depends on the modules.
    pub ty: RustType,
    /// The enum whose constants it holds.
    pub target: Option<Id>,
    /// One for each constant.
    pub values: Vec<Literal>,
    pub default: Option<Literal>,
    pub radix: Radix,
    pub summary: &'a [Run],
    /// Java's name, if the identifier doesn't suggest it.
    pub java_name: Option<String>,
}

/// What a field stands for in Java.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FieldOrigin<'a> {
    /// The field at this position.
    Field(usize),
    Method(&'a str),
    /// The keys of the finder of this name.
    Finder(&'a str),
    /// Nothing: the user declared it.
    User,
}

#[derive(Clone)]
pub(crate) struct PlannedLookup<'a> {
    /// Empty until all fields and look-ups are known.
    pub function: String,
    /// A field, the name or the ordinal.
    pub subject: Subject,
    pub ignores_case: bool,
    pub prefer: Option<Prefer>,
    /// The ordinal of the constant for an unknown key.
    pub or: Option<usize>,
    /// The names of Java's finders that give the same results.
    pub finders: Vec<&'a str>,
}

#[derive(Clone)]
pub(crate) struct PlannedSerde {
    pub library: JsonLibrary,
    /// A field, the name or the ordinal.
    pub subject: Subject,
    pub ignores_case: bool,
}

impl<'a> PlannedEnum<'a> {
    /// An enum with nothing but its constants.
    pub(crate) fn bare(catalog: &'a Catalog, id: Id) -> Self {
        let found = &catalog[id];
        let java = &found.description;
        let (rule, variants) = variants(java);
        Self {
            catalog,
            id,
            found,
            identifier: String::new(),
            module: ROOT,
            class: class_key(&java.class),
            mirrors: Vec::new(),
            rule,
            variants,
            fields: Vec::new(),
            methods: Vec::new(),
            lookups: Vec::new(),
            discriminant: None,
            convert: None,
            display: None,
            serde: None,
            version_error: None,
            notes: Vec::new(),
            left_out: Vec::new(),
        }
    }

    pub(crate) fn java(&self) -> &'a Description {
        &self.found.description
    }

    /// The supertypes that the inputs lack, and that the check would ask for.
    pub(crate) fn vouched_supertypes(&self) -> Vec<&'a str> {
        let java = self.java();
        if java.pattern.is_none() && self.serde.is_none() {
            return Vec::new();
        }
        java.missing_supertypes.iter().map(ClassRef::sure_name).collect()
    }

    /// The name that stands for a subject in an attribute.
    pub(crate) fn name_of(&self, subject: Subject) -> &str {
        match subject {
            Subject::Field(position) => &self.fields[position].identifier,
            Subject::Name => "name",
            Subject::Ordinal => "ordinal",
            Subject::Shown | Subject::Function => "to_string",
        }
    }

    /// The ported field that stands for Java's field at this position.
    pub(super) fn field_for(&self, java: usize) -> Option<usize> {
        self.fields.iter().position(|field| field.origin == FieldOrigin::Field(java))
    }

    pub(super) fn leave_out(&mut self, member: &str, hint: Hint) {
        let member = printable(member);
        self.left_out.push(match hint {
            Some(hint) => format!("{member} ({hint})"),
            None => member,
        });
    }
}

/// The `rename_all` rule that leaves the fewest constants in need of `name`, and the variants.
fn variants(java: &Description) -> (RenameRule, Vec<String>) {
    let stems: Vec<String> = java.names().map(pascal_case).collect();
    let rules = RULES.into_iter().flat_map(RenameRule::parse);
    let best = rules.min_by_key(|rule| {
        java.names().zip(&stems).filter(|(name, stem)| rule.apply(stem) != *name).count()
    });
    let rule = best.expect("the rules exist");

    let mut namespace = Namespace::default();
    (rule, stems.iter().map(|stem| namespace.claim(stem)).collect())
}
