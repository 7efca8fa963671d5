//! Where the variants of a revised enum go.

use std::collections::{HashMap, HashSet};

use java_enum_mirror::Change;
use proc_macro2::TokenTree;
use syn::{Meta, Variant};

use super::comparison::Comparison;

/// A variant of the revised enum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Position {
    /// By its ordinal in Rust.
    Old(usize),
    /// By its ordinal in Java.
    New(usize),
}

/// A piece of the new body. The numbers are ordinals in Rust.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// The gap before a variant.
    Gap(usize),
    Stays(usize),
    /// The place that a variant has left.
    Vacancy(usize),
    /// A variant that is new, or has moved.
    Arrives(Position),
}

impl Piece {
    pub(super) fn variant(self) -> Option<Position> {
        match self {
            Self::Stays(rust) => Some(Position::Old(rust)),
            Self::Arrives(position) => Some(position),
            Self::Gap(_) | Self::Vacancy(_) => None,
        }
    }
}

pub(super) fn pieces(Comparison { item, sides, diff, .. }: &Comparison<'_>) -> Vec<Piece> {
    let moves = diff.differences.iter().filter(|difference| difference.change == Change::Moved);
    let moved: HashSet<usize> = moves.map(|difference| difference.rust).collect();
    let stays = |rust| !sides.is_removed(rust) && !moved.contains(&rust);

    // If any order will do, new variants follow the last one that Java has.
    let ignores_order = sides.mirror.ignores_order;
    let mut anchor = None;
    if ignores_order {
        let variants = item.data().variants.iter();
        let end = variants.take_while(|variant| key_for_the_end(variant).is_none()).count();
        anchor = sides.java_ordinals[..end].iter().rposition(Option::is_some);
    }

    // By the variant that they follow. Under `None` are those that come first.
    let mut arrivals = HashMap::<_, Vec<_>>::new();
    for (java, &rust) in sides.rust_ordinals.iter().enumerate() {
        let position = match rust {
            Some(_) if ignores_order => continue,
            None if sides.is_excused[java] => continue,
            Some(rust) if stays(rust) => {
                anchor = Some(rust);
                continue;
            }
            Some(rust) => Position::Old(rust),
            None => Position::New(java),
        };
        arrivals.entry(anchor).or_default().push(Piece::Arrives(position));
    }

    let mut first = arrivals.remove(&None).unwrap_or_default();
    let mut pieces = Vec::new();
    for rust in 0..sides.java_ordinals.len() {
        // What stands between the `{` and the first variant stays first.
        pieces.push(Piece::Gap(rust));
        pieces.append(&mut first);
        pieces.push(if stays(rust) { Piece::Stays(rust) } else { Piece::Vacancy(rust) });
        pieces.extend(arrivals.remove(&Some(rust)).unwrap_or_default());
    }
    pieces.append(&mut first);
    pieces
}

/// A key that serde takes only at the end of the enum, if the variant has one.
pub(super) fn key_for_the_end(variant: &Variant) -> Option<&'static str> {
    ["other", "untagged"].into_iter().find(|key| has_serde_key(variant, key))
}

pub(super) fn has_serde_key(variant: &Variant, key: &str) -> bool {
    for attr in &variant.attrs {
        let Meta::List(list) = &attr.meta else { continue };
        let is_key = |token| matches!(token, TokenTree::Ident(word) if word == key);
        if list.path.is_ident("serde") && list.tokens.clone().into_iter().any(is_key) {
            return true;
        }
    }
    false
}
