//! The one rule for what Rust must read, given [what Java reads](JavaTable), and the keys to try.
//!
//! `JavaEnum` is held to it as it expands, and `JavaMirror` in its test. `reading.md` states
//! it for users.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use java_enum_reader::{FinderKey, KeyType};
use java_enum_syntax::Literal;
use syn::ext::IdentExt;

use crate::sides::Sides;
use crate::table::{JavaTable, Role, as_input, can_take, lowercased, text};

/// An arm that Java lacks is most likely among these.
const SMALL_INTEGERS: RangeInclusive<i64> = -128..=1023;
const UNKNOWN_TEXTS: [&str; 2] = ["", "no such key"];

pub struct Rule<'a> {
    sides: &'a Sides<'a>,
    pub(crate) table: JavaTable<'a>,
    /// What Rust may find where Java finds nothing.
    for_nothing: Vec<Option<usize>>,
}

/// What Rust may find for a key.
pub struct Allowed {
    /// Ordinals in Rust. `None` is to find nothing. It is empty if Java's constant has yet to get
    /// its variant.
    pub variants: Vec<Option<usize>>,
    /// The ordinal in Java of the constant that Java finds.
    pub in_java: Option<usize>,
    /// Whether the variant with `fallback` would do.
    pub takes_fallback: bool,
}

/// A key to try.
pub struct Probe {
    pub key: Literal,
    pub kind: ProbeKind,
    pub allowed: Allowed,
    /// Rust may refuse the key, if it reads one of these.
    pub other_spellings: Vec<Literal>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ProbeKind {
    /// It is in Java's table.
    Listed,
    /// It is such a key, with its letters in another case.
    Recased,
    Unlisted,
}

impl<'a> Rule<'a> {
    pub fn new(sides: &'a Sides<'a>, table: JavaTable<'a>) -> Self {
        let mut for_nothing = vec![None];
        for (rust, constant) in sides.model.constants.iter().enumerate() {
            if constant.is_local || constant.fallback.is_some() {
                for_nothing.push(Some(rust));
            }
        }
        Self { sides, table, for_nothing }
    }

    /// `None` if Rust may do as it likes.
    pub(crate) fn allowed(&self, key: &Literal) -> Option<Allowed> {
        let constants = self.table.get(key);
        let role = self.table.row(key).map(|row| row.role);
        let is_refused_json = self.table.is_json && constants.is_empty();
        if is_refused_json || role == Some(Role::Own) && self.are_unchecked(&constants) {
            return None;
        }

        let mut allowed = self.allowed_for(&constants);
        let is_only_tolerated = matches!(role, None | Some(Role::Tolerated));
        if self.table.is_json && is_only_tolerated && !allowed.takes_fallback {
            allowed.variants.push(None);
        }
        Some(allowed)
    }

    /// What a decoder may find where Java finds one of these, or nothing if there are none.
    pub(crate) fn allowed_for(&self, constants: &[usize]) -> Allowed {
        let sides = self.sides;
        let mut variants = Vec::new();
        let mut in_java = None;
        for &java in constants {
            if let Some(rust) = sides.rust_ordinals[java] {
                variants.push(Some(rust));
                in_java.get_or_insert(java);
            }
        }
        let in_java = in_java.or(constants.first().copied());

        let takes_fallback = constants.iter().all(|&java| sides.is_excused[java]);
        if takes_fallback {
            variants.clone_from(&self.for_nothing);
            // To Rust, the key of a constant that is left out is one more unknown key.
            if let (Some(_), Some(default)) = (in_java, self.table.otherwise()) {
                variants.push(sides.rust_ordinals[default]);
            }
        }
        Allowed { variants, in_java, takes_fallback }
    }

    /// Whether a `JavaEnum` may give a variant this key. One with `mirrors = false` may take any
    /// that Java doesn't list.
    pub(crate) fn may_own(&self, rust: usize, key: &Literal) -> bool {
        let is_spare = self.sides.model.constants[rust].is_local && !self.table.lists(key);
        is_spare || self.permits(key, Some(rust))
    }

    pub(crate) fn permits(&self, key: &Literal, found: Option<usize>) -> bool {
        self.allowed(key).is_none_or(|allowed| allowed.variants.contains(&found))
    }

    /// Whether they have variants, and all of those have `mirror_fields = false`.
    fn are_unchecked(&self, constants: &[usize]) -> bool {
        let mut has_variant = false;
        for &java in constants {
            let Some(rust) = self.sides.rust_ordinals[java] else { continue };
            if self.sides.model.constants[rust].mirrors_fields {
                return false;
            }
            has_variant = true;
        }
        has_variant
    }

    /// The keys to try, in the order of their kinds. `own_keys` are those that Rust is known to read.
    pub fn probes(&self, own_keys: &[Literal]) -> Vec<Probe> {
        let keys = self.keys(own_keys);
        let mut spellings = HashMap::<_, Vec<_>>::new();
        if self.table.is_json && self.table.ignores_case() {
            for (key, _) in &keys {
                spellings.entry(lowercased(key)).or_default().push(key.clone());
            }
        }

        let mut probes = Vec::new();
        for (key, kind) in keys {
            let Some(allowed) = self.allowed(&key) else { continue };
            let mut other_spellings = Vec::new();
            if self.table.row(&key).is_some_and(|row| row.role == Role::Listed) {
                other_spellings = spellings.remove(&lowercased(&key)).unwrap_or_default();
                other_spellings.retain(|spelling| *spelling != key);
            }
            probes.push(Probe { key, kind, allowed, other_spellings });
        }
        probes
    }

    fn keys(&self, own_keys: &[Literal]) -> Vec<(Literal, ProbeKind)> {
        let mut listed = Vec::new();
        for row in &self.table.rows {
            listed.push(row.key.clone());
        }
        let mut recased = Vec::new();
        let mut others = own_keys.to_vec();
        // Without a finder, Java sends only the keys that its constants have.
        if let Some((key_type, _)) = self.table.finder {
            recased = other_cases(&listed);
            others.extend(other_cases(own_keys));
            others.extend(self.likely_keys(key_type, &listed));
            others.retain(|key| can_take(key_type, key));
        }
        let mut unlisted = Vec::new();
        for key in others {
            if self.table.lists(&key) { recased.push(key) } else { unlisted.push(key) }
        }

        let mut seen = HashSet::new();
        let mut keys = Vec::new();
        for (all, kind) in [
            (listed, ProbeKind::Listed),
            (recased, ProbeKind::Recased),
            (unlisted, ProbeKind::Unlisted),
        ] {
            for key in all {
                if seen.insert(key.clone()) {
                    keys.push((key, kind));
                }
            }
        }
        keys
    }

    /// Those that a decoder may read, though Java doesn't list them.
    fn likely_keys(&self, key_type: KeyType, listed: &[Literal]) -> Vec<Literal> {
        let is_text = self.table.is_text();
        if is_text && key_type == KeyType::Text {
            return self.likely_texts();
        }
        let mut keys = Vec::new();
        for integer in likely_integers(listed) {
            keys.push(as_input(&FinderKey::Integer(integer), key_type, is_text));
        }
        keys
    }

    /// A parser may take a constant's name by mistake, and serde's derive takes the identifier.
    fn likely_texts(&self) -> Vec<Literal> {
        let mut texts = Vec::from_iter(self.sides.java.names().map(text));
        if self.table.is_json {
            for shared in self.sides.shared() {
                texts.push(Literal::Str(shared.constant.ident.unraw().to_string()));
            }
        }
        texts.extend(UNKNOWN_TEXTS.map(text));
        texts
    }
}

/// The small integers, and the neighbours of those that Java lists.
fn likely_integers(listed: &[Literal]) -> impl Iterator<Item = i64> {
    let mut integers = BTreeSet::from_iter(SMALL_INTEGERS);
    for key in listed {
        if let &Literal::Integer(key) = key {
            integers.extend([(key as i64).saturating_sub(1), (key as i64).saturating_add(1)]);
        }
    }
    // A negative key is seldom the one that a reader of the report is looking for.
    let from_zero = integers.split_off(&0);
    from_zero.into_iter().chain(integers)
}

fn other_cases(keys: &[Literal]) -> Vec<Literal> {
    let mut spellings = Vec::new();
    for key in keys {
        let Literal::Str(key) = key else { continue };
        let lower = key.to_ascii_lowercase();
        let mut capitalised = lower.clone();
        if let Some(first) = capitalised.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        spellings.extend([lower, key.to_ascii_uppercase(), capitalised].map(Literal::Str));
    }
    spellings
}
