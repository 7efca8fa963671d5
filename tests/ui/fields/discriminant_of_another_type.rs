#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: &'static str), discriminant = code)]
enum Status {
    Low = 1,
}

fn main() {}
