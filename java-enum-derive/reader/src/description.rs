//! An enum as it was read.

pub struct Description {
    /// The binary name.
    pub class: String,
    pub line: Option<u32>,
    pub constants: Vec<Constant>,
}

pub struct Constant {
    pub name: String,
    pub line: Option<u32>,
}
