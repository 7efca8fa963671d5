use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(lookup(parse = name, ignore_case))]
enum Unit {
    Mb,
    MB,
}

fn main() {}
