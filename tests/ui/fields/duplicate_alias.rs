use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Color {
    #[java(alias = "Red")]
    Crimson,
    Red,
}

fn main() {}
