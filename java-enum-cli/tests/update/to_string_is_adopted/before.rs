#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    A,
}
