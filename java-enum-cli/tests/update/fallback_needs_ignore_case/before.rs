#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", serde, mirror_json = "jackson2")]
pub enum E {
    LOW,
    #[java(fallback)]
    UNKNOWN,
}
