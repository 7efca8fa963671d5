#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(fields(id: i16))]
enum Api {
    Produce,
    Fetch,
    ApiVersions,
}

fn main() {}
