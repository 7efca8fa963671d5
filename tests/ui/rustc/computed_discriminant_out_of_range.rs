#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: u8), discriminant = code)]
enum Status {
    Low = 1 << 8,
    High,
}

fn main() {}
