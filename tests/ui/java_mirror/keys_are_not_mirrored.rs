#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(lookup(from_id = id))]
enum Api {
    Produce,
    Fetch,
    ApiVersions,
}

fn main() {}
