#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(id: i64), discriminant = id, mirror_fields)]
pub enum E {
    A = 1,
}
