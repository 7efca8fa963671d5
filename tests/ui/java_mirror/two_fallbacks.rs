#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Creators.java")]
enum Coded {
    #[java(fallback)]
    Bad,
    #[java(fallback)]
    Unknown,
}

fn main() {}
