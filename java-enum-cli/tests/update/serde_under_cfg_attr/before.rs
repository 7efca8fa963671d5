#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", mirror_fields(to_string))]
#[cfg_attr(feature = "json", java(serde, mirror_json = "gson"))]
pub enum E {
    A,
}
