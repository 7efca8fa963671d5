use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(display = false)]
enum Unit {
    #[java(display = "HalfDays")]
    Half,
}

fn main() {}
