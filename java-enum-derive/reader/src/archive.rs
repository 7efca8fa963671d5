//! Jars and other zip archives. Opening one reads its directory, and inflates nothing.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

use crate::{Failure, Location, file};

const MAX_BYTES: u64 = 1 << 30;

/// The source and class files of an archive, but for those under `META-INF/`.
pub struct Archive {
    path: PathBuf,
    zip: ZipArchive<FileReader>,
    /// By their names without folders, since a class may lie under any prefix.
    entries: HashMap<String, Vec<Entry>>,
    /// The whole names of those that are Java source.
    sources: Vec<String>,
}

struct Entry {
    name: String,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
    is_encrypted: bool,
}

impl Archive {
    /// Reads the directory.
    pub fn open(path: &Path) -> Result<Arc<Self>, Failure> {
        let len = file::metadata(path)?.len();
        if len > MAX_BYTES {
            return Err(Failure::TooLarge { limit: "1 GiB" });
        }
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let zip =
            ZipArchive::from_file(File::open(path).map_err(Failure::Unreadable)?, &mut buffer)
                .map_err(damaged)?;
        let (mut entries, mut sources) = (HashMap::<_, Vec<Entry>>::new(), Vec::new());
        let (mut records, mut unclaimed) = (zip.entries(&mut buffer), len);
        while let Some(record) = records.next_entry().map_err(damaged)? {
            // Entries that share their bytes could inflate to any amount.
            unclaimed = unclaimed
                .checked_sub(record.compressed_size_hint())
                .ok_or_else(|| damaged("its entries overlap"))?;
            let name = String::from_utf8_lossy(record.file_path().as_ref()).replace('\\', "/");
            let is_ignored =
                name.split('/').any(|folder| matches!(folder, "META-INF" | "__MACOSX"));
            if is_ignored
                || ![".class", ".java", ".kt"].iter().any(|extension| name.ends_with(extension))
            {
                continue;
            }
            sources.extend(name.ends_with(".java").then(|| name.clone()));
            entries.entry(file_name(&name).to_owned()).or_default().push(Entry {
                name,
                place: record.wayfinder(),
                method: record.compression_method(),
                checksum: record.crc32(),
                is_encrypted: record.flags().is_encrypted(),
            });
        }
        Ok(Arc::new(Self { path: path.to_owned(), zip, entries, sources }))
    }

    /// Every Java source and class file, in the order in which they hide each other.
    pub fn all(self: &Arc<Self>) -> Vec<Location> {
        self.locations(self.names().filter(|name| !name.ends_with(".kt")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.values().flatten().map(|entry| entry.name.as_str())
    }

    pub(crate) fn sources(self: &Arc<Self>, is_wanted: impl Fn(&str) -> bool) -> Vec<Location> {
        self.locations(self.sources.iter().map(String::as_str).filter(|name| is_wanted(name)))
    }

    /// The entries that have this path under some prefix.
    pub(crate) fn find(self: &Arc<Self>, path: &str) -> Vec<Location> {
        let names = self.namesakes(path).iter().map(|entry| entry.name.as_str());
        self.locations(names.filter(|name| {
            name.strip_suffix(path).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
        }))
    }

    /// Source comes first, and then the shortest prefix.
    fn locations<'a>(self: &Arc<Self>, names: impl Iterator<Item = &'a str>) -> Vec<Location> {
        let mut names: Vec<&str> = names.collect();
        names.sort_unstable_by_key(|&name| (name.ends_with(".class"), name.len(), name));
        names.dedup();
        names.into_iter().map(|name| Location::Entry(Arc::clone(self), name.to_owned())).collect()
    }

    fn namesakes(&self, path: &str) -> &[Entry] {
        self.entries.get(file_name(path)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, Failure> {
        let entry = self.namesakes(name).iter().rfind(|entry| entry.name == name);
        let entry = entry.ok_or_else(|| Failure::Missing { path: name.into() })?;
        let (len, packed_len) =
            (entry.place.uncompressed_size_hint(), entry.place.compressed_size_hint());
        if len > file::MAX_BYTES || packed_len > 2 * file::MAX_BYTES {
            return Err(file::TOO_LARGE);
        }
        let mut packed = vec![0; packed_len as usize];
        let located = self.zip.get_entry(entry.place).map_err(damaged_entry)?;
        located.reader().read_exact(&mut packed).map_err(damaged_entry)?;
        let bytes = match entry.method {
            _ if entry.is_encrypted => return Err(Failure::Unpackable("encrypted".to_owned())),
            CompressionMethod::STORE => packed,
            CompressionMethod::DEFLATE => inflate(&packed, len as usize)?,
            other => return Err(Failure::Unpackable(format!("compressed by method {other}"))),
        };
        match bytes.len() as u64 == len && rawzip::crc32(&bytes) == entry.checksum {
            true => Ok(bytes),
            false => Err(damaged_entry("it doesn't have its stated size and checksum")),
        }
    }
}

/// Stops at `len`, whatever the stream holds.
fn inflate(packed: &[u8], len: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = vec![0; len + 1];
    let actual = decompress_slice_iter_to_slice(&mut bytes, iter::once(packed), false, true)
        .map_err(|status| match status {
            TINFLStatus::HasMoreOutput => damaged_entry("it inflates past its stated size"),
            _ => damaged_entry("it doesn't inflate"),
        })?;
    bytes.truncate(actual);
    Ok(bytes)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn damaged(problem: impl Display) -> Failure {
    Failure::Damaged { format: "an archive", problem: problem.to_string() }
}

fn damaged_entry(problem: impl Display) -> Failure {
    Failure::Damaged { format: "an entry", problem: problem.to_string() }
}
