use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(value: Option<u8> = NOTHING), lookup(from_value = value), serde = value)]
enum Mode {
    Unset,
    Unknown,
}

const NOTHING: Option<u8> = None;

fn main() {}
