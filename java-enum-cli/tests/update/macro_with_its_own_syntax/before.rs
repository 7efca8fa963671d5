declare!(#[java(mirrors = "E.java")] E: A);
