use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(mirror_fields(is_retriable = "isRetriable()"))]
enum Reply {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

impl Reply {
    const fn is_retriable(self) -> bool {
        matches!(self, Self::Busy | Self::Gone)
    }
}

fn main() {}
