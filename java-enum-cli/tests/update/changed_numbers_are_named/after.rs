#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java", mirror_fields(discriminant = "id"))]
pub enum E {
    A = 2,
    B = 1,
}
