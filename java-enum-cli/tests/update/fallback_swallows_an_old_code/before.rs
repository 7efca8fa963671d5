#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", serde = ordinal, mirror_json = "jackson2")]
pub enum E {
    BAD,
    #[java(fallback)]
    UNKNOWN,
}
