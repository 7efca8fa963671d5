#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(code: i32, text: &'static str = ""), mirror_fields)]
pub enum E {
    #[java(args(i32::MAX))]
    A,
    #[java(args(2))]
    B,
    #[java(args(1 + 2, text = "\"*/\n"))]
    C,
    #[java(args(4))]
    D,
}
