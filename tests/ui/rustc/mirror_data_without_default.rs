pub struct Level(u8);

#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Codec.java", mirror_fields(id, label), mirror_except("*"))]
enum Codec {
    Gzip(Level),
}

impl Codec {
    fn id(&self) -> u8 { 2 }
    fn label(&self) -> &str { "gzip" }
}

fn main() {}
