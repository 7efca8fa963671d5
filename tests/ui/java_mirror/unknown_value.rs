#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_fields(started))]
enum Api {
    Produce,
    Fetch,
    ApiVersions,
}

fn main() {}
