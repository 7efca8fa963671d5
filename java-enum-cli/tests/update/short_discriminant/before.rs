#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(discriminant(code: i32, or = UNKNOWN))]
#[java(mirrors = "E.java", mirror_fields(code))]
pub enum E {
    A = 5,
    UNKNOWN = 6,
}
