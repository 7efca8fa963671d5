#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
#[java(mirror_fields(to_string))]
pub enum E {
    A,
}
