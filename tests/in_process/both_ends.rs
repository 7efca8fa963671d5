use std::fmt::Debug;

use fastrand::Rng;

/// Drains two iterators from the same random ends, comparing their items and lengths.
pub(crate) fn assert_same_from_both_ends<T: Debug + PartialEq>(
    mut ours: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    mut model: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    rng: &mut Rng,
) {
    while model.len() > 0 {
        // Asking each time would be quadratic.
        if model.len() < 4 || rng.usize(..model.len()) < 4 {
            assert_eq!(ours.len(), model.len());
        }
        if rng.bool() {
            assert_eq!(ours.next(), model.next());
        } else {
            assert_eq!(ours.next_back(), model.next_back());
        }
    }
    assert_eq!((ours.len(), ours.next(), ours.next_back(), ours.next()), (0, None, None, None));
}
