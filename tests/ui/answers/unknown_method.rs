use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(reads: i32 = 1), mirror_fields(reads = "reads()"))]
enum Reply {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

fn main() {}
