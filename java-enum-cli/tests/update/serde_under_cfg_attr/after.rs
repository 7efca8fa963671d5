#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", mirror_fields(to_string))]
#[cfg_attr(feature = "json", java(serde, mirror_json = "gson"))]
pub enum E {
    #[cfg_attr(feature = "json", java(serde_name = "a", alias = "A"))]
    A,
    #[java(display = "bee")]
    #[cfg_attr(feature = "json", java(serde_name = "b", alias = "bee"))]
    B,
}
