#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(weight: u8 = 0))]
pub enum E {
    A,
    #[java(args(7))]
    OLD,
}
