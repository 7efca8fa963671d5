#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: usize), discriminant = code, lookup(from_code = code), convert(code, ordinal))]
enum Status {
    Low = 1,
}

fn main() {
    let _ = Status::try_from(usize::from(Status::Low));
}
