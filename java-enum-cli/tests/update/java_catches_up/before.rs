#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java")]
pub enum E {
    Uuid,
    #[java(mirrors = false)]
    Float16,
}
