#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", mirror_fields(to_string = "toString()"))]
pub enum E {
    #[java(display = "a")]
    A,
    #[java(display = "b")]
    B,
    C,
}
