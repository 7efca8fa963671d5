#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
#[cfg_attr(test, java(fields(code: i32), mirror_fields(code)))]
pub enum E {
    #[cfg_attr(test, java(args(1)))]
    A,
    #[cfg_attr(test, java(args(2)))]
    B,
}
