#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(code: i32, text: &'static str = ""), mirror_fields)]
pub enum E {
    #[java(args(i32::MAX))]
    A,
    #[java(args(i32::MIN))]
    B,
    #[java(args(1 + 2))]
    C,
}
