use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Level {
    #[java(name = "")]
    A,
    #[java(name = "B\n")]
    B,
    #[java(name = " ")]
    C,
}

fn main() {}
