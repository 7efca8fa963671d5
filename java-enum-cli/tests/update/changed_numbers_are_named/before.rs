#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java", mirror_fields(discriminant = "id"))]
pub enum E {
    A = 1,
    B = 2,
}
