#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java")]
pub enum E {
    Text,
    Image,
    E3d,
    Other,
}
