use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Protocol.kt")]
enum Protocol {
    H2,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Kana.java")]
enum Kana {
    A,
    B,
}

fn main() {}
