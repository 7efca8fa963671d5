use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
struct Point {
    x: i32,
}

fn main() {}
