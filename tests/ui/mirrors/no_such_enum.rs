use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Order.java")]
enum Colour {
    RED,
}

fn main() {}
