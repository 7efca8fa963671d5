use java_enum::JavaEnum;

#[derive(Clone, PartialEq, Eq, JavaEnum)]
#[java(fields(code: i32), lookup(from_code = code), display = code, serde = code, ord)]
enum Forgot {
    #[java(args(1), alias = "a")]
    A,
    #[java(args(1 + 1), display = "b")]
    B,
}

fn main() {}
