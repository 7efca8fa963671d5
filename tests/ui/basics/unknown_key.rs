use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(renameall = "UPPERCASE")]
enum Typo {
    #[java(rename = "B")]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(package = "com.acme")]
enum Invented {
    A,
}

fn main() {}
