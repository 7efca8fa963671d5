#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(kind: F), mirror_fields)]
pub enum E {
    #[java(args(F::Y))]
    A,
    #[java(args(F::X))]
    B,
}

#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum F {
    X,
    Y,
}
