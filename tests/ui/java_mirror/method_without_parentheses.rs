#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Codec.java", mirror_fields(discriminant = "ordinal"))]
enum Codec { Snappy, Gzip, Zstd, Lz4Raw }

fn main() {}
