#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", mirror_fields(to_string = "toString()"))]
pub enum E {
    A,
    #[java(display = "B!")]
    B,
    #[java(display = "C!")]
    C,
}
