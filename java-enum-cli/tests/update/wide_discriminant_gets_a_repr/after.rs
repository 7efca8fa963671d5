#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(id: i64), discriminant = id, mirror_fields)]
#[repr(i64)]
pub enum E {
    A = 1,
    B = 4_294_967_296,
}
