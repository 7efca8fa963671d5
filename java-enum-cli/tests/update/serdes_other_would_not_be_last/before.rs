#[derive(java_enum::JavaMirror, serde::Deserialize)]
#[java(mirrors = "E.java")]
pub enum E {
    A,
    #[cfg_attr(test, serde(other))]
    Unknown,
}
