use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(fields(statuses: &'static [i16] = &[]), lookup(of_status = statuses))]
#[java(mirror_lookups(of_status = "ofStatus"))]
enum Reply {
    Unknown,
    #[java(args(&[100 + 100, 202, 204]))]
    Accepted,
    #[java(args(&[503]))]
    Busy,
    Gone,
}

fn main() {}
