use core::fmt::{self, Debug, Formatter};
use core::hash::{Hash, Hasher};

/// The Java class of an enum, with the names that `java.lang.Class` gives it.
///
/// Every `$` is read as nesting. Two classes are equal when their [`name`](Self::name)s are.
///
/// ```
/// use java_enum::JavaEnum;
///
/// #[derive(Clone, Copy, JavaEnum)]
/// #[java(class = "com.acme.Order$State", rename_all = "UPPERCASE")]
/// enum State { New, Paid }
///
/// let class = State::declaring_class();
/// assert_eq!(class.name(), "com.acme.Order$State");
/// assert_eq!(class.canonical_name(), "com.acme.Order.State");
/// assert_eq!(class.simple_name(), "State");
/// assert_eq!(class.package_name(), "com.acme");
/// assert_eq!(class.constant_names(), ["NEW", "PAID"]);
/// ```
pub struct EnumClass {
    /// The binary name and then the canonical one, which is as long. A pointer to each would cost
    /// every enum another relocation in the binary.
    pub(crate) both_names: &'static str,
    pub(crate) constant_names: &'static [&'static str],
}

impl EnumClass {
    /// The binary name, which `Class.forName` takes.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum};
    /// let name = CostType::declaring_class().name();
    /// assert_eq!(name, "org.apache.sysds.hops.cost.CostEstimationWrapper$CostType");
    /// ```
    #[doc(alias = "getName")]
    pub fn name(&self) -> &'static str {
        &self.both_names[..self.both_names.len() / 2]
    }

    /// The name that an `import` takes.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum};
    /// let name = CostType::declaring_class().canonical_name();
    /// assert_eq!(name, "org.apache.sysds.hops.cost.CostEstimationWrapper.CostType");
    /// ```
    #[doc(alias = "getCanonicalName")]
    pub fn canonical_name(&self) -> &'static str {
        &self.both_names[self.both_names.len() / 2..]
    }

    /// The name without the package and the enclosing classes.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum};
    /// assert_eq!(CostType::declaring_class().simple_name(), "CostType");
    /// ```
    #[doc(alias = "getSimpleName")]
    pub fn simple_name(&self) -> &'static str {
        // A local class has a number before its name.
        split_last(self.canonical_name()).1.trim_start_matches(|digit: char| digit.is_ascii_digit())
    }

    /// The package, which is empty for a class that has none.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum};
    /// assert_eq!(CostType::declaring_class().package_name(), "org.apache.sysds.hops.cost");
    /// ```
    #[doc(alias = "getPackageName")]
    pub fn package_name(&self) -> &'static str {
        split_last(self.name()).0
    }

    /// The names of the constants, in declaration order.
    ///
    /// ```
    /// # use java_enum::{CostType, JavaEnum};
    /// assert_eq!(CostType::declaring_class().constant_names(), ["NUM_MRJOBS", "STATIC"]);
    /// ```
    pub fn constant_names(&self) -> &'static [&'static str] {
        self.constant_names
    }

    /// The binary name without the package: Java's `ClassDesc.displayName()`.
    pub(crate) fn display_name(&self) -> &'static str {
        split_last(self.name()).1
    }
}

fn split_last(dotted: &str) -> (&str, &str) {
    dotted.rsplit_once('.').unwrap_or(("", dotted))
}

impl PartialEq for EnumClass {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for EnumClass {}

impl Hash for EnumClass {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl Debug for EnumClass {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("EnumClass").field(&self.name()).finish()
    }
}
