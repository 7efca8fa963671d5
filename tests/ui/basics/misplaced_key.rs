use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(name = "Level")]
enum Level {
    #[java(class = "a.B")]
    A,
}

fn main() {}
