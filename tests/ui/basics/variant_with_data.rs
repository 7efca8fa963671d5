use java_enum::JavaEnum;

#[derive(Clone, JavaEnum)]
enum Shape<'a, T> {
    Dot,
    Label(&'a T, String),
    Empty {},
}

fn main() {}
