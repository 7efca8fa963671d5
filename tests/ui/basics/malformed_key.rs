use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class, rename_all = UPPERCASE, from_str = 0, ignore_case = true, "ord")]
enum Level {
    #[java = "A"]
    A,
    #[java(name = "B"suffix)]
    B,
    #[java(name("C"))]
    C,
}

fn main() {}
