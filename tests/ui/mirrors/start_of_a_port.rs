use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(
    class = "com.acme.Order$State",
    mirrors = "java/Order.java",
    rename_all = "SCREAMING_SNAKE_CASE"
)]
enum State {}

fn main() {}
