#[derive(Clone, Copy, java_enum::JavaEnum)]
#[cfg_attr(windows, java(mirrors = "C:/E.java"))]
#[cfg_attr(not(windows), java(mirrors = "E.java"))]
pub enum E { A, B }
