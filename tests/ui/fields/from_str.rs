use java_enum::{JavaEnum, NoSuchKey};

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(key: &'static str = "a"), from_str = key)]
enum NoLookup { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8), from_str = code)]
enum NoText { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(key: &'static str = "a"), lookup(from_key = key), from_str = from_key)]
enum NoField { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(from_str(key))]
enum Malformed { A }

pub fn user() -> Result<NoLookup, NoSuchKey> {
    "a".parse()
}

fn main() {}
