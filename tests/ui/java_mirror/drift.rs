#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
enum Api {
    ApiVersions,
    Produce,
}

fn main() {}
