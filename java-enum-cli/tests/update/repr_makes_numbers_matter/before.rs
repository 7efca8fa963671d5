#[derive(java_enum::JavaMirror)]
#[java(mirrors = "E.java")]
#[repr(u8)]
pub enum E {
    A,
    B,
}
