use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(code: i32), lookup(for_code = code), mirror_lookups(for_code = "forCode"))]
enum NoDefault {
    #[java(args(-1))]
    Unknown,
    #[java(args(10))]
    Accepted,
    #[java(args(20))]
    Busy,
    #[java(args(30))]
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(code: i32), lookup(for_code = code, or = Unknown))]
#[java(mirror_lookups(for_code = "forCode"))]
enum OtherKey {
    #[java(args(-1))]
    Unknown,
    #[java(args(10))]
    Accepted,
    #[java(args(21))]
    Busy,
    #[java(args(30))]
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(lookup(parse = name), mirror_lookups(parse = "parse"))]
enum OneCase {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

fn main() {}
