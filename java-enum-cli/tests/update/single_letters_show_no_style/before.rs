#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java")]
pub enum E {
    X,
    Y,
}
