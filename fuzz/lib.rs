//! Whatever a file holds, the reader must answer or fail, without a panic and in bounded time.

use std::{env, fs, process};

use java_enum_reader::{Location, read_all};

/// The reader takes files, so each process keeps one in a folder of its own.
pub fn read(file_name: &str, bytes: &[u8]) {
    let folder = env::temp_dir().join(format!("java-enum-fuzz-{}", process::id()));
    let path = folder.join(file_name);
    fs::create_dir_all(&folder).and_then(|()| fs::write(&path, bytes)).unwrap();
    if let Err(failure) = read_all(&Location::File(path)) {
        assert!(!failure.to_string().is_empty());
    }
}
