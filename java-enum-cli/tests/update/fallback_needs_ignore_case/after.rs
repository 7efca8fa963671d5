#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", serde, mirror_json = "jackson2", ignore_case)]
pub enum E {
    LOW,
    #[java(fallback)]
    UNKNOWN,
}
