#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(discriminant(code: i32, or = UNKNOWN))]
#[java(mirrors = "E.java", mirror_fields(code))]
#[java(fields(twice: i32))]
#[java(mirror_fields(twice = "twice()", to_string))]
#[java(mirror_lookups(from_code = "of"))]
pub enum E {
    #[java(args(10))]
    A = 5,
    #[java(args(2))]
    B = 1,
    #[java(args(18))]
    UNKNOWN = 9,
}
