use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", mirror_json = "jackson2")]
#[java(fields(code: i32), discriminant = code, lookup(from_code = code), serde = code)]
enum Coded {
    Bad = 1,
    #[java(fallback)]
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", serde, mirror_json = "jackson2")]
enum AnyCase {
    Low,
    #[java(fallback)]
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "AnyCase", rename_all = "UPPERCASE", mirrors = "java/Creators.java")]
#[java(serde, ignore_case, mirror_json = "jackson2")]
enum OwnFallback {
    #[java(alias = "BOTTOM")]
    Low,
    Unknown,
    #[java(mirrors = false, fallback)]
    Other,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", serde, mirror_json = "jackson2")]
enum Labelled {
    #[java(alias = "fine")]
    Ok,
    Bad,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", mirror_json = "jackson3")]
#[java(discriminant(code: i32), serde = code)]
enum Named {
    Ok = 1,
    Bad,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", serde, mirror_json = "jackson")]
enum NamedText {
    Ok,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", mirror_json = "jackson2")]
#[java(discriminant(code: i32), serde = code)]
enum Signed {
    Bad = 1,
    #[java(fallback)]
    Unknown,
}

// This one is right: a `u8` refuses -1, even with a `fallback`.
#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Signed", rename_all = "UPPERCASE", mirrors = "java/Creators.java")]
#[java(discriminant(code: u8), serde = code, mirror_json = "jackson2")]
enum Unsigned {
    Bad = 1,
    #[java(fallback)]
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE", mirrors = "java/Creators.java", serde, mirror_json = "gson")]
enum Padded {
    Low,
    #[java(fallback)]
    Unknown,
}

fn main() {}
