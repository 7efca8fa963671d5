#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(id: i64), discriminant = id, mirror_fields)]
pub enum E {
    A = 1 << 0,
    B = 1 << 3,
}
