#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, java_enum::JavaEnum)]
#[java(fields(id: i32), discriminant = id)]
#[java(mirrors = "E.java", mirror_fields)]
pub enum E {
    A = 1,
    B,
    C = 3,
}
