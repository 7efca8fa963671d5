#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_order = false)]
enum Api {
    Fetch,
}

fn main() {}
