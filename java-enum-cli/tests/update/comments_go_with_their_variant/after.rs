#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    // All.

    B,
    C,
    // Of A.
    /// Doc.
    A, /* A's */
    // The end.
}
