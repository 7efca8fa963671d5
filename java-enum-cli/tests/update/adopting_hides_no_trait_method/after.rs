#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
#[java(fields(size: i32))]
#[java(mirror_fields(size = "size()", to_string))]
pub enum E {
    #[java(args(3))]
    A,
}

pub trait Heavy {
    fn weight(self) -> i32 { 1 }
}

impl Heavy for E {}
