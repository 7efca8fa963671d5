use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(lookup(parse = name), mirror_lookups(pasre = "parse"))]
enum NoLookup {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(lookup(at = ordinal), mirror_lookups(at = "parse"))]
enum NoFinder {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "shop.Reply", rename_all = "UPPERCASE", mirrors = "java/shop.jar")]
#[java(lookup(parse = name), mirror_lookups(parse = "parse(int)"))]
enum WithBrackets {
    Unknown,
    Accepted,
    Busy,
    Gone,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(lookup(parse = name), mirror_lookups(parse = "parse"))]
enum NoJava {
    A,
}

fn main() {}
