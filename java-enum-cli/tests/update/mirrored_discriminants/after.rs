#[derive(Clone, Copy, PartialEq, Eq, Hash, java_enum::JavaEnum)]
#[java(fields(id: i32), discriminant = id, ord)]
#[java(mirrors = "E.java", mirror_fields)]
pub enum E {
    A = 1,
    NEW = 9,
    B = 2,
    C = 4,
}
