//! The derive can't see this crate's features. It writes `if_serde! {{ ... } else { ... }}`, and
//! the macro of that name keeps the first block if the feature is on, or else the second.

#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_feature_on {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($on)* };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_feature_off {
    ({ $($on:tt)* } else { $($off:tt)* }) => { $($off)* };
}

#[cfg(not(feature = "clap"))]
pub use __java_enum_feature_off as if_clap;
#[cfg(not(feature = "schemars"))]
pub use __java_enum_feature_off as if_schemars;
#[cfg(not(feature = "serde"))]
pub use __java_enum_feature_off as if_serde;
#[cfg(feature = "clap")]
pub use __java_enum_feature_on as if_clap;
#[cfg(feature = "schemars")]
pub use __java_enum_feature_on as if_schemars;
#[cfg(feature = "serde")]
pub use __java_enum_feature_on as if_serde;
