#[derive(java_enum::JavaMirror)]
#[java(class = "Codec", mirrors = "java/Codec.java", mirror_lookups(from_str = "parse"))]
enum Missing { Snappy, Gzip, Zstd, Lz4Raw }

#[derive(java_enum::JavaMirror)]
#[java(class = "Codec", mirrors = "java/Codec.java", mirror_lookups(from_str = "of"))]
enum Overloaded { Snappy, Gzip, Zstd, Lz4Raw }

#[derive(java_enum::JavaMirror)]
#[java(class = "Codec", mirrors = "java/Codec.java", mirror_lookups(from_str))]
enum Unnamed { Snappy, Gzip, Zstd, Lz4Raw }

#[derive(java_enum::JavaMirror)]
#[java(class = "Codec", mirrors = "java/Codec.java", lookup(from_id = "code"))]
enum NoSuchField { Snappy, Gzip, Zstd, Lz4Raw }

fn main() {}
