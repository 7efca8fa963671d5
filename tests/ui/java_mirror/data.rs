#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
enum Api {
    Produce,
    Fetch(u8),
    ApiVersions,
}

fn main() {}
