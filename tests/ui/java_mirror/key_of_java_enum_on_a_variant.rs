#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
enum Api {
    #[java(alias = "SEND")]
    Produce,
    Fetch,
    ApiVersions,
}

fn main() {}
