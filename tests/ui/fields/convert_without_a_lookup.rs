#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: u8), discriminant = code, convert(code))]
enum Status {
    Low = 1,
}

fn main() {}
