#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Codec.java", mirror_except("*"))]
enum Codec {
    #[java(mirrors = false)]
    Other(u8),
}

fn main() {}
