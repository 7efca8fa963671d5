use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(number: i32, is_retriable: bool = false))]
#[java(mirror_fields(is_retriable = "isRetriable()", number = "getNumber()"))]
enum Reply {
    #[java(args(0))]
    Unknown,
    #[java(args(1))]
    Accepted,
    #[java(args(2))]
    Busy,
    #[java(args(3))]
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(mirror_fields(to_string = "toString()"))]
enum Shown {
    #[java(display = "unknown")]
    Unknown,
    #[java(display = "ok")]
    Accepted,
    #[java(display = "busy")]
    Busy,
    Gone,
}

fn main() {}
