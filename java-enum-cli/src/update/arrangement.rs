//! Where the variants of a revised enum go.

use std::collections::{BTreeMap, HashMap, HashSet};

use java_enum_mirror::{Change, NewVariant};
use java_enum_reader::JavaConstant;

use super::body::Piece;
use super::comparison::Comparison;

/// A variant of the revised enum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Position {
    /// By its ordinal in Rust.
    Old(usize),
    /// By its ordinal in Java.
    New(usize),
}

/// Which variants stay where they are, and where the others go.
pub(super) struct Arrangement {
    /// By the ordinal in Rust.
    stays: Vec<bool>,
    /// The new and moved variants that follow the one of this ordinal. Under `None`, those that
    /// come first.
    arrivals: HashMap<Option<usize>, Vec<Position>>,
}

impl Arrangement {
    pub(super) fn new(Comparison { sides, diff, .. }: &Comparison<'_>) -> Self {
        let moves = diff.differences.iter().filter(|difference| difference.change == Change::Moved);
        let moved: HashSet<usize> = moves.map(|difference| difference.rust).collect();
        let stays: Vec<bool> = (0..sides.java_ordinals.len())
            .map(|rust| !sides.is_removed(rust) && !moved.contains(&rust))
            .collect();

        // If any order will do, new variants follow the last one that Java has.
        let ignores_order = sides.mirror.ignores_order;
        let mut anchor = None;
        if ignores_order {
            anchor = sides.java_ordinals.iter().rposition(Option::is_some);
        }

        let mut arrivals = HashMap::<_, Vec<_>>::new();
        for (java, rust) in sides.rust_ordinals.iter().enumerate() {
            match *rust {
                Some(_) if ignores_order => {}
                None if sides.is_excused[java] => {}
                Some(rust) if stays[rust] => anchor = Some(rust),
                Some(rust) => arrivals.entry(anchor).or_default().push(Position::Old(rust)),
                None => arrivals.entry(anchor).or_default().push(Position::New(java)),
            }
        }
        Self { stays, arrivals }
    }

    fn after(&self, anchor: Option<usize>) -> &[Position] {
        self.arrivals.get(&anchor).map_or(&[], Vec::as_slice)
    }

    pub(super) fn order(&self) -> Vec<Position> {
        let mut order = self.after(None).to_vec();
        for rust in (0..self.stays.len()).filter(|&rust| self.stays[rust]) {
            order.push(Position::Old(rust));
            order.extend(self.after(Some(rust)));
        }
        order
    }

    /// `fronts` has the edited text of each old variant.
    pub(super) fn pieces<'a>(
        &self,
        constants: &'a [JavaConstant],
        fronts: &'a [String],
        new_variants: &'a BTreeMap<usize, NewVariant>,
    ) -> Vec<Piece<'a>> {
        let arrivals_after = |anchor| {
            self.after(anchor).iter().map(|&position| match position {
                Position::Old(ordinal) => {
                    Piece::Old { ordinal, front: &fronts[ordinal], has_moved: true }
                }
                Position::New(java) => Piece::New(&new_variants[&java], &constants[java]),
            })
        };

        // What stands between the `{` and the first variant stays first.
        let mut pieces = Vec::new();
        if !self.stays.is_empty() {
            pieces.push(Piece::Gap(0));
        }
        pieces.extend(arrivals_after(None));

        for (ordinal, &stays) in self.stays.iter().enumerate() {
            if ordinal > 0 {
                pieces.push(Piece::Gap(ordinal));
            }
            if stays {
                pieces.push(Piece::Old { ordinal, front: &fronts[ordinal], has_moved: false });
            } else {
                pieces.push(Piece::Vacancy(ordinal));
            }
            pieces.extend(arrivals_after(Some(ordinal)));
        }
        pieces
    }
}
