#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_fields(discriminant = "id"))]
enum Api {
    Produce,
    Fetch,
    ApiVersions = 2 * 8,
}

fn main() {}
