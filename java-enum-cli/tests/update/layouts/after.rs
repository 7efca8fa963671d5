mod m0 {
#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E { N, B, A, Z }
}
mod m1 {
#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E { N, B, A, Z }
}
mod m2 {
#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    N,
    B,
    A,
    Z,
}
}
mod m3 {
#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
	N,
	B,
	A, // é
	Z,
}
}
mod m4 {
#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java")]
pub enum E {
    N,
    B,
    A,
    Z,
}
}
