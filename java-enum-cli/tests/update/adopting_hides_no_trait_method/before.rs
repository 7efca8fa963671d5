#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    A,
}

pub trait Heavy {
    fn weight(self) -> i32 { 1 }
}

impl Heavy for E {}
