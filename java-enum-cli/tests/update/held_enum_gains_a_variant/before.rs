#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(kind: F), mirror_fields)]
pub enum E {
    #[java(args(F::X))]
    A,
}

#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum F {
    X,
}
