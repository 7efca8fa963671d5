use java_enum::{JavaEnum, JavaMirror};

#[derive(JavaMirror)]
#[java(class = "constants.Keys", mirrors = "java/Keys.java")]
enum NoKey { Small }

#[derive(JavaMirror)]
#[java(class = "constants.Keys", constants = "WIDE_", mirrors = "java/Keys.java")]
enum NoStar { Small }

#[derive(JavaMirror)]
#[java(class = "constants.Keys", constants = "NARROW_*", mirrors = "java/Keys.java")]
enum NoMatch { Small }

#[derive(JavaMirror)]
#[java(class = "constants.Keys", constants = "*", mirrors = "java/Keys.java")]
enum Mixed { Small }

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "constants.Keys", constants = "VK_*", mirrors = "java/Keys.java")]
#[java(rename_all = "UPPERCASE", fields(value: i32), discriminant = value, mirror_fields)]
#[java(mirror_except("0", "ALIAS"))]
enum Drifted { Late = 9, Base = 10 }

fn main() {}
