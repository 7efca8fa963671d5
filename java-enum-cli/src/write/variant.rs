//! The text of a new variant, for `port` and `update` alike.

use java_enum_mirror::NewVariant;
use java_enum_reader::JavaConstant;

use super::comments;

pub(crate) const DEPRECATED: &str = "#[deprecated]\n";

/// Whole lines, as its `attributes` are too.
pub(crate) fn variant(
    variant: &NewVariant,
    constant: &JavaConstant,
    attributes: &str,
    width: usize,
) -> String {
    let mut text = comments::doc(&constant.summary, width);
    text += attributes;
    if constant.is_deprecated() {
        text += DEPRECATED;
    }
    text + &variant.declaration() + ",\n"
}
