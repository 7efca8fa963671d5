#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    // All.

    // Of A.
    /// Doc.
    A, /* A's */
    B,
    // Never retry this one.
    X, // Nor log it.
    C,
    // The end.
}
