use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(code: i32), mirror_fields(code = "getKode()"))]
enum Typo {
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
#[java(fields(code: i32), mirror_fields(code = "getCode(int)"))]
enum WithArgument {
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
#[java(mirror_fields(name = "getCode()"))]
enum OtherKind {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(display = false, mirror_fields(to_string = "toString()"))]
enum NotShown {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

fn main() {}
