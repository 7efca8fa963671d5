use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "UPPERCASE")]
enum Family {
    Client,
    Server,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Wire.java", rename_all = "SCREAMING_SNAKE_CASE")]
#[java(fields(code: i16, default_message: Option<&'static str>, family: Family, is_ours: bool))]
#[java(mirror_fields(code, default_message, family))]
enum Errors {
    #[java(args(0, None, Family::Client, true))]
    None,
    #[java(args(259, Some("Denied."), Family::Client, true))]
    Denied,
}

fn main() {}
