use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(serde, ignore_case)]
enum Clashing {
    #[java(serde_name = "pro")]
    Free,
    Pro,
    #[java(serde_name = "team", alias = "old")]
    Group,
    #[java(serde_name = "old")]
    Legacy,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde = ordinal)]
enum ByOrdinal {
    #[java(serde_name = "free")]
    Free,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde(as_string))]
enum UnknownOption {}

#[derive(Clone, Copy, JavaEnum)]
#[java(schemars)]
enum WithoutSerde {}

fn main() {}
