#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", lookup(at = ordinal, or = B))]
pub enum E {
    A,
    B,
}
