use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(code: i32), lookup(of_flags = code), mirror_lookups(of_flags = "ofFlags"))]
enum Masked {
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
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/Reply.java")]
#[java(lookup(of_flags = ordinal), mirror_lookups(of_flags = "ofFlags"))]
enum FromSource {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

fn main() {}
