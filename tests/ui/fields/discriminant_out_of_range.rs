#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: u8), discriminant = code)]
enum Status {
    Low = 255,
    High,
}

fn main() {}
