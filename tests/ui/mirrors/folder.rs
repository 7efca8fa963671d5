use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java")]
enum Plan {
    FREE,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Plain", mirrors = "java")]
enum Misspelled {}

fn main() {}
