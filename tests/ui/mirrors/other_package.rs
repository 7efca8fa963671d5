use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "org.other.Order$State", mirrors = "java/Order.java")]
enum State {}

fn main() {}
