#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
#[java(mirror_fields(discriminant = "id"), lookup(from_id = discriminant))]
#[java(lookup(from_letter = discriminant))]
enum Api {
    Produce,
    Fetch,
    ApiVersions = 18,
}

impl Api {
    fn from_id(_: i16) -> Vec<Self> {
        Vec::new()
    }

    fn from_letter(_: char) -> Self {
        Self::Produce
    }
}

fn main() {}
