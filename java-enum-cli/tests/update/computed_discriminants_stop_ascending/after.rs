#[derive(Clone, Copy, PartialEq, Eq, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(id: i64), discriminant = id, mirror_fields, ord)]
pub enum E {
    A = 1 << 0,
    C = 16,
    B = 1 << 3,
}
