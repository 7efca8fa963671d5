use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "a.b.Outer.Inner")]
enum Inner {
    A,
}

fn main() {}
