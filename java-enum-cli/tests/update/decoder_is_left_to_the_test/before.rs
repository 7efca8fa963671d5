#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java", mirror_fields(discriminant = "id"))]
#[java(lookup(from_id = discriminant))]
pub enum E {
    A = 0,
    B = 1,
}
