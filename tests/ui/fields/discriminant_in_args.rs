#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(fields(code: u8), discriminant = code)]
enum Status {
    #[java(args(1))]
    Low = 1,
}

fn main() {}
