use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "snake_case")]
enum Level {
    __,
}

fn main() {}
