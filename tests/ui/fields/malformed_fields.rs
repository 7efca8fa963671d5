use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(int code), lookup(from_code = code))]
enum JavaStyle {
    #[java(args(1))]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(type: u8))]
enum Keyword {
    #[java(args(1))]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(#[inline] code: u8))]
enum Attribute {
    #[java(args(1))]
    A,
}

fn main() {}
