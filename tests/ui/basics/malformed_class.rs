use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "La/b/Level;")]
enum Descriptor {
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "a..{b}\n")]
enum Garbled {
    A,
}

fn main() {}
