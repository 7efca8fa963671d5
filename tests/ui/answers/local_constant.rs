use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
enum NotLast {
    Unknown,
    #[java(mirrors = false)]
    Ours,
    Accepted,
    Busy,
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
enum NotLocal {
    Unknown,
    Accepted,
    Busy,
    #[java(mirrors = false)]
    Gone,
}

fn main() {}
