#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", rename_all = "UPPERCASE")]
pub enum E {
    Mb,
}
