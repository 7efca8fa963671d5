#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Api.java")]
enum Size {
    Mb,
}

fn main() {}
