use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "LOUD")]
enum Level {
    A,
}

fn main() {}
