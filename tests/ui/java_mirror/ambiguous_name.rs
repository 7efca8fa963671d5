#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
enum Size {
    Mb,
    #[java(name = "MB")]
    Megabyte,
}

fn main() {}
