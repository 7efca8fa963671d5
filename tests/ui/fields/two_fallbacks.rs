use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Status {
    #[java(fallback)]
    Unknown,
    #[java(fallback)]
    Other,
}

fn main() {}
