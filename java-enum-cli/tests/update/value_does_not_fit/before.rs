#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(code: u8), mirror_fields)]
pub enum E {
    #[java(args(1))]
    A,
}
