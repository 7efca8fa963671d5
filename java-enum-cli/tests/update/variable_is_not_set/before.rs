#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = env!("NOT_SET"))]
pub enum E {
    A,
}
