#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(code: i32), display = code, mirror_fields(code, to_string = "toString()"))]
pub enum E {
    #[java(args(2))]
    A,
    #[java(args(3), display = "1")]
    B,
}
