#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", serde, mirror_json = "gson")]
pub enum E {
    #[java(serde_name = "a", alias = "A")]
    A,
}
