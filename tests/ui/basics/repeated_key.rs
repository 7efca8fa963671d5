use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "a.B")]
#[java(class = "a.C")]
enum Twice {
    #[java(name = "X", name = "Y")]
    A,
}

fn main() {}
