//! The text of a new variant, for `port` and `update` alike.

use java_enum_mirror::NewVariant;
use java_enum_mirror::spelling::attributes;
use java_enum_reader::JavaConstant;

use super::comments;

pub(crate) const DEPRECATED: &str = "#[deprecated]\n";

/// Whole lines. With a `predicate`, its keys are inside `cfg_attr`.
pub(crate) fn variant(
    variant: &NewVariant,
    constant: &JavaConstant,
    predicate: Option<&str>,
    width: usize,
) -> String {
    let mut text = comments::doc(&constant.summary, width);
    text += &attributes(&variant.entries, predicate, width);
    if constant.is_deprecated() {
        text += DEPRECATED;
    }
    text + &variant.declaration() + ",\n"
}
