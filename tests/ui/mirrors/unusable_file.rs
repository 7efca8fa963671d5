use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Cut.java")]
enum Cut {
    A,
    B,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/level.ts")]
enum Level {
    LOW,
    HIGH,
}

fn main() {}
