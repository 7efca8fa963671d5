use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use crate::EnumClass;
use crate::excerpt::Excerpt;
use crate::fingerprint::Fingerprint;

/// The error of a look-up by name: what Java's `valueOf` throws as `IllegalArgumentException`.
///
/// It displays Java's message, with two changes that make it safe to log: control characters and
/// line separators are escaped, and input past 64 bytes is replaced by `…`. It allocates nothing.
///
/// ```
/// use java_enum::NvtxColor;
///
/// let error = NvtxColor::value_of("dark green").unwrap_err();
/// assert_eq!(error.to_string(), "No enum constant ai.rapids.cudf.NvtxColor.dark green");
/// assert_eq!(error.suggestion(), Some("DARK_GREEN"));
/// ```
#[doc(alias = "IllegalArgumentException")]
#[derive(Clone, Copy, PartialEq, Eq)]
// With the input's bytes last, LLVM can take a `Result` apart and drop an error that is not used.
#[repr(C)]
pub struct NoSuchConstant {
    class: &'static EnumClass,
    /// Of the whole input, if that was cut.
    fingerprint: Fingerprint,
    input: Excerpt,
}

impl NoSuchConstant {
    #[inline(always)]
    pub(crate) const fn new(class: &'static EnumClass, longest_name: usize, input: &str) -> Self {
        let is_cut = input.len() > Excerpt::CAPACITY;
        let fingerprint =
            if is_cut { Fingerprint::of(input, longest_name) } else { Fingerprint::NONE };
        Self { class, fingerprint, input: Excerpt::new(input) }
    }

    /// The first 64 bytes of the text that was looked up, cut at a character boundary.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// assert_eq!(NvtxColor::value_of("PINK").unwrap_err().input(), "PINK");
    /// ```
    pub fn input(&self) -> &str {
        self.input.as_str()
    }

    /// The class that has no such constant.
    ///
    /// ```
    /// # use java_enum::CostType;
    /// let error = CostType::value_of("DYNAMIC").unwrap_err();
    /// assert_eq!(error.class().constant_names(), ["NUM_MRJOBS", "STATIC"]);
    /// ```
    pub fn class(&self) -> &'static EnumClass {
        self.class
    }

    /// The first name that the whole input matches once ASCII case, whitespace, `-` and `_` are
    /// ignored.
    ///
    /// ```
    /// # use java_enum::NvtxColor;
    /// let suggest = |text| NvtxColor::value_of(text).unwrap_err().suggestion();
    /// assert_eq!(suggest("DarkGreen\n"), Some("DARK_GREEN"));
    /// assert_eq!(suggest("DARK"), None);
    /// ```
    pub fn suggestion(&self) -> Option<&'static str> {
        let of = |text| Fingerprint::of(text, usize::MAX);
        let wanted = if self.input.is_cut() { self.fingerprint } else { of(self.input()) };
        self.class.constant_names.iter().copied().find(|name| of(name) == wanted)
    }
}

impl Display for NoSuchConstant {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "No enum constant {}.{}", self.class.canonical_name(), self.input)
    }
}

impl Debug for NoSuchConstant {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("NoSuchConstant")
            .field("class", &self.class.name())
            .field("input", &self.input())
            .finish()
    }
}

impl Error for NoSuchConstant {}
