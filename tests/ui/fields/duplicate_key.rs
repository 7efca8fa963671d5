use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32, reason: &'static str))]
#[java(lookup(from_code = code), lookup(from_reason = reason, ignore_case))]
enum Status {
    #[java(args(302, "Found"))]
    Found,
    #[java(args(0x12e, "FOUND"))]
    Moved,
}

fn main() {}
