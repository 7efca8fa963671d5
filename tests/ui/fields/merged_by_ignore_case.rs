use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(ignore_case)]
enum Unit {
    Mb,
    MB,
}

fn main() {}
