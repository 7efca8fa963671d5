#[derive(java_enum::JavaMirror, serde::Deserialize)]
#[java(mirrors = "E.java")]
pub enum E {
    A,
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    Number(u8),
}
