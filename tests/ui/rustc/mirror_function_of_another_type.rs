#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_fields(id))]
enum Api {
    Produce,
    Fetch,
    ApiVersions,
}

impl Api {
    fn id(&self) -> f32 {
        0.0
    }
}

fn main() {}
