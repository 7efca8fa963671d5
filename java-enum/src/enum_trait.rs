use crate::__private::{self, Definition, Storage};
use crate::{EnumClass, EnumDesc, NoSuchConstant};

/// A Java enum, for generic code: what `E extends Enum<E>` is in Java.
///
/// Only [the derive](macro@crate::JavaEnum) may implement this trait. It also gives the enum the
/// first six methods as inherent `const fn`s, which need no import.
///
/// ```
/// use java_enum::{JavaEnum, NvtxColor};
///
/// fn next<E: JavaEnum>(constant: E) -> E {
///     E::from_ordinal(constant.ordinal() + 1).unwrap_or(E::values()[0])
/// }
///
/// assert_eq!(next(NvtxColor::GREEN), NvtxColor::BLUE);
/// assert_eq!(next(NvtxColor::ORANGE), NvtxColor::GREEN);
/// ```
#[diagnostic::on_unimplemented(note = "add `#[derive(Clone, Copy, JavaEnum)]` to the enum")]
pub trait JavaEnum: Copy + Send + Sync + 'static {
    #[doc(hidden)]
    const __DEFINITION: &'static Definition<Self>;

    #[doc(hidden)]
    type __Storage: Storage;

    /// Every constant, in declaration order.
    ///
    /// ```
    /// # use java_enum::CostType;
    /// assert_eq!(CostType::values(), [CostType::NUM_MRJOBS, CostType::STATIC]);
    /// ```
    #[inline]
    fn values() -> &'static [Self] {
        __private::values()
    }

    /// The constant with exactly this name.
    ///
    /// # Errors
    ///
    /// Any other text is an error. Nothing is trimmed, and case matters under every attribute.
    ///
    /// ```
    /// # use java_enum::CostType;
    /// assert_eq!(CostType::value_of("STATIC"), Ok(CostType::STATIC));
    /// assert!(CostType::value_of("static").is_err());
    /// ```
    #[doc(alias = "valueOf")]
    #[inline(always)]
    fn value_of(name: &str) -> Result<Self, NoSuchConstant> {
        __private::value_of(name)
    }

    /// This constant's position in the declaration, from 0, whatever its discriminant.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// assert_eq!(NvtxColor::YELLOW.ordinal(), 2);
    /// ```
    fn ordinal(self) -> usize;

    /// The constant at this position: Java's `values()[ordinal]`.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// assert_eq!(NvtxColor::from_ordinal(2), Some(NvtxColor::YELLOW));
    /// assert_eq!(NvtxColor::from_ordinal(9), None);
    /// ```
    #[inline]
    fn from_ordinal(ordinal: usize) -> Option<Self> {
        __private::from_ordinal(ordinal)
    }

    /// This constant's name: its identifier without `r#`, unless an attribute renames it.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// assert_eq!(NvtxColor::DARK_GREEN.name(), "DARK_GREEN");
    /// ```
    #[inline]
    fn name(self) -> &'static str {
        __private::name::<Self>(self.ordinal())
    }

    /// This constant's ordinal minus the other's.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// assert_eq!(NvtxColor::GREEN.compare_to(NvtxColor::ORANGE), -8);
    /// ```
    #[doc(alias = "compareTo")]
    #[inline]
    fn compare_to(self, other: Self) -> i32 {
        __private::difference(self.ordinal(), other.ordinal())
    }

    /// The Java class that this enum stands for.
    ///
    /// ```
    /// # use java_enum::{JavaEnum, NvtxColor};
    /// assert_eq!(NvtxColor::declaring_class().name(), "ai.rapids.cudf.NvtxColor");
    /// ```
    #[doc(alias = "getDeclaringClass")]
    #[inline]
    fn declaring_class() -> &'static EnumClass {
        Self::__DEFINITION.class
    }

    /// A description of this constant that no longer depends on its Rust type.
    ///
    /// ```
    /// # use java_enum::{JavaEnum, NvtxColor};
    /// assert_eq!(NvtxColor::RED.describe_constable().to_string(), "EnumDesc[NvtxColor.RED]");
    /// ```
    #[doc(alias = "describeConstable")]
    #[inline]
    fn describe_constable(self) -> EnumDesc {
        EnumDesc::new(Self::declaring_class(), self.name())
    }
}
