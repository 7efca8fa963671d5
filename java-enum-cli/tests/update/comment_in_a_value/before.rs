#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(ids: &'static [i32]), mirror_fields)]
pub enum E {
    #[java(args(&[
        1, // since 2.0
        2,
    ]))]
    A,
}
