#[derive(Clone, Copy)]
#[cfg_attr(test, derive(java_enum::JavaEnum), java(mirrors = "E.java", mirror_fields(to_string)))]
pub enum E {
    A,
}
