#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", fields(code: i32, weight: u8))]
pub enum E {
    #[java(args(1, 9))]
    A,
    #[java(args(2, todo!("weight")))]
    B,
}
