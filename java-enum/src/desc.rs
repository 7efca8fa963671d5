use core::fmt::{self, Display, Formatter};

use crate::{EnumClass, JavaEnum};

/// A constant of any enum, known by its class's name and its own: Java's `Enum.EnumDesc`.
///
/// ```
/// use java_enum::{CostType, JavaEnum, NvtxColor};
///
/// let mixed = [NvtxColor::RED.describe_constable(), CostType::STATIC.describe_constable()];
/// assert_eq!(mixed[0].to_string(), "EnumDesc[NvtxColor.RED]");
/// assert_eq!(mixed[1].to_string(), "EnumDesc[CostEstimationWrapper$CostType.STATIC]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnumDesc {
    class: &'static EnumClass,
    name: &'static str,
}

impl EnumDesc {
    pub(crate) fn new(class: &'static EnumClass, name: &'static str) -> Self {
        Self { class, name }
    }

    /// The constant's name.
    ///
    /// ```
    /// # use java_enum::{JavaEnum, NvtxColor};
    /// assert_eq!(NvtxColor::RED.describe_constable().constant_name(), "RED");
    /// ```
    #[doc(alias = "constantName")]
    pub fn constant_name(&self) -> &'static str {
        self.name
    }

    /// The constant's class.
    ///
    /// ```
    /// # use java_enum::{JavaEnum, NvtxColor};
    /// let class = NvtxColor::RED.describe_constable().constant_type();
    /// assert_eq!(class, NvtxColor::declaring_class());
    /// ```
    #[doc(alias = "constantType")]
    pub fn constant_type(&self) -> &'static EnumClass {
        self.class
    }

    /// The constant itself, if `E` stands for the same class and has a constant of this name.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum, NvtxColor};
    /// let red = NvtxColor::RED.describe_constable();
    /// assert_eq!(red.resolve::<NvtxColor>(), Some(NvtxColor::RED));
    /// assert_eq!(red.resolve::<CostType>(), None);
    /// ```
    #[doc(alias = "resolveConstantDesc")]
    pub fn resolve<E: JavaEnum>(&self) -> Option<E> {
        if self.class != E::declaring_class() {
            return None;
        }
        E::value_of(self.name).ok()
    }
}

impl Display for EnumDesc {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "EnumDesc[{}.{}]", self.class.display_name(), self.name)
    }
}
