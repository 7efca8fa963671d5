use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), serde = code)]
enum OneWay {
    #[java(args(1))]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), lookup(from_code = code, prefer = first), serde = code)]
enum Lossy {
    #[java(args(1))]
    A,
    #[java(args(1))]
    B,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde = name)]
enum ByName {
    A,
}

fn main() {}
