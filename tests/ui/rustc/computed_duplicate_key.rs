use java_enum::JavaEnum;

const BASE: i32 = 300;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32, reason: &'static str))]
#[java(lookup(from_code = code), lookup(from_reason = reason, ignore_case))]
enum Status {
    #[java(args(302, "{}Found"))]
    Found,
    #[java(args(BASE + 2, concat!("{}", "FOUND")))]
    Moved,
}

fn main() {}
