#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_except("FETCH", "GONE_*"))]
enum Api {
    Produce,
    ApiVersions,
}

fn main() {}
