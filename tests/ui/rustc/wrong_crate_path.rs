use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(crate = facade)]
enum Level {
    A,
}

fn main() {}
