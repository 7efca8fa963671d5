#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java", mirror_fields(discriminant = "id"))]
#[repr(u8)]
pub enum E {
    A = 0,
    #[java(mirrors = false)]
    Other(u8),
}
