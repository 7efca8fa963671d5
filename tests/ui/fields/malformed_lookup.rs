use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), lookup(code), lookup(from_code = code, prefer = newest))]
#[java(lookup(by_code = code, perfer = last, ignore_case))]
enum Status {
    #[java(args(302))]
    Found,
    #[java(args(302))]
    Moved,
}

fn main() {}
