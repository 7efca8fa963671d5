//! Jars and other zip archives. Opening one reads its directory, and inflates nothing.

use std::fmt::Display;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};
use rawzip::{
    CompressionMethod, FileReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator,
};

use super::cache::Cache;
use super::file;
use crate::{Failure, Listing, Location};

const MAX_BYTES: u64 = 1 << 30;
/// Where an Android library keeps its classes. This one jar is unpacked, in memory.
const ANDROID_CLASSES: &str = "classes.jar";
const MAX_ANDROID_BYTES: u64 = 256 << 20;
const MANIFEST: &str = "META-INF/MANIFEST.MF";
/// Each takes a file descriptor.
const MAX_OPEN: usize = 32;

/// The source and class files of an archive, except those under `META-INF/`. In a multi-release
/// jar, the newest version of a class stands in for it.
pub struct Archive {
    path: PathBuf,
    zip: ZipArchive<Box<dyn ReaderAt + Send + Sync>>,
    entries: Vec<ZipEntry>,
    /// The [`file_name_hash`] and the position of each entry, sorted. A class may lie under any
    /// prefix, so its folders don't help to find it.
    index: OnceLock<Vec<(u64, usize)>>,
    /// The full names of the entries that are Java source.
    sources: Vec<String>,
}

struct ZipEntry {
    name: String,
    wayfinder: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
    is_encrypted: bool,
}

/// The archives that were opened last.
pub(crate) struct Archives(Cache<Archive>);

impl Archives {
    pub(crate) fn open(&self, path: &Path) -> Result<Arc<Archive>, Failure> {
        self.0.get(&Location::File(path.to_owned()), || Ok((Archive::open(path)?, 1)))
    }
}

impl Default for Archives {
    fn default() -> Self {
        Self(Cache::new(MAX_OPEN))
    }
}

impl Archive {
    /// Reads the directory. Anything may come before the archive, such as a launch script.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let len = file::metadata(path)?.len();
        if len > MAX_BYTES {
            return Err(Failure::TooLarge { limit: "1 GiB" });
        }
        let file = FileReader::from(File::open(path).map_err(Failure::Unreadable)?);
        let archive = Self::new(path, Box::new(file), len)?;
        if path.extension().is_none_or(|extension| extension != "aar") {
            return Ok(archive);
        }

        let Some(entry) = archive.entry(ANDROID_CLASSES) else { return Ok(archive) };
        let too_large = Failure::TooLarge { limit: "256 MiB" };
        let classes = archive.unpack(entry, MAX_ANDROID_BYTES, too_large).and_then(|bytes| {
            let len = bytes.len() as u64;
            Self::new(path, Box::new(bytes), len)
        });
        classes.map_err(|failure| failure.inside(ANDROID_CLASSES))
    }

    fn new(path: &Path, bytes: Box<dyn ReaderAt + Send + Sync>, len: u64) -> Result<Self, Failure> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let zip = ZipLocator::new().locate_in_reader(bytes, &mut buffer, len);
        let zip = zip.map_err(|(_, error)| damaged(error))?;

        let mut entries = Vec::new();
        let mut manifest = None;
        let mut versioned = Vec::new();
        let mut records = zip.entries(&mut buffer);
        let mut unclaimed = len;
        while let Some(record) = records.next_entry().map_err(damaged)? {
            // Entries that share their bytes could inflate to any amount.
            unclaimed = unclaimed
                .checked_sub(record.compressed_size_hint())
                .ok_or_else(|| damaged("its entries overlap"))?;

            let name = String::from_utf8_lossy(record.file_path().as_ref()).replace('\\', "/");
            let entry = ZipEntry {
                name,
                wayfinder: record.wayfinder(),
                method: record.compression_method(),
                checksum: record.crc32(),
                is_encrypted: record.flags().is_encrypted(),
            };
            if entry.name.eq_ignore_ascii_case(MANIFEST) {
                manifest = Some(entry);
            } else if let Some((version, name)) = version_of(&entry.name) {
                versioned.push((version, ZipEntry { name, ..entry }));
            } else if is_wanted(&entry.name) {
                entries.push(entry);
            }
        }

        let mut archive = Self {
            path: path.to_owned(),
            zip,
            entries: Vec::new(),
            index: OnceLock::new(),
            sources: Vec::new(),
        };
        if let (Some(manifest), [_, ..]) = (manifest, &versioned[..]) {
            let manifest = archive.unpack(&manifest, file::MAX_BYTES, file::TOO_LARGE);
            if is_multi_release(&manifest.map_err(|failure| failure.inside(MANIFEST))?) {
                // Of the entries that have one name, the last counts.
                versioned.sort_by_key(|&(version, _)| version);
                entries.extend(versioned.into_iter().map(|(_, entry)| entry));
            }
        }

        for entry in entries.iter().filter(|entry| entry.name.ends_with(".java")) {
            archive.sources.push(entry.name.clone());
        }
        archive.entries = entries;
        Ok(archive)
    }

    /// The jars inside it, which are not read.
    pub fn nested_jars(&self) -> Listing {
        let names = in_order(self.names().filter(|name| name.ends_with(".jar")));
        Listing::new(names.into_iter().map(str::to_owned))
    }

    /// Whether it is a jar of classes, and not a zip of sources.
    pub fn has_classes(&self) -> bool {
        self.names().any(|name| name.ends_with(".class"))
    }

    /// Every Java source and class file, in the order in which they hide each other.
    pub(crate) fn all(&self) -> Vec<&str> {
        in_order(self.names().filter(|name| name.ends_with(".class") || name.ends_with(".java")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The whole name of each entry.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    pub(crate) fn sources(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&str> {
        in_order(self.sources.iter().map(String::as_str).filter(|name| is_wanted(name)))
    }

    /// The entries that have this path under some prefix.
    pub fn find(&self, path: &str) -> Vec<&str> {
        let names = self.like(path).map(|entry| entry.name.as_str());
        in_order(names.filter(|name| ends_with_path(name, path)))
    }

    /// The entries that may have the file name of this path, in order.
    fn like(&self, path: &str) -> impl Iterator<Item = &ZipEntry> {
        let index = self.index.get_or_init(|| {
            let mut index = Vec::from_iter(self.names().map(file_name_hash).zip(0..));
            index.sort_unstable();
            index
        });
        let hash = file_name_hash(path);
        let start = index.partition_point(|&(other, _)| other < hash);
        let end = index.partition_point(|&(other, _)| other <= hash);
        index[start..end].iter().map(|&(_, position)| &self.entries[position])
    }

    fn entry(&self, name: &str) -> Option<&ZipEntry> {
        self.like(name).filter(|entry| entry.name == name).last()
    }

    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, Failure> {
        let entry = self.entry(name).ok_or_else(|| Failure::Missing { path: name.into() })?;
        self.unpack(entry, file::MAX_BYTES, file::TOO_LARGE)
    }

    fn unpack(&self, entry: &ZipEntry, limit: u64, too_large: Failure) -> Result<Vec<u8>, Failure> {
        let len = entry.wayfinder.uncompressed_size_hint();
        let packed_len = entry.wayfinder.compressed_size_hint();
        if len > limit || packed_len > 2 * limit {
            return Err(too_large);
        }

        let mut packed = vec![0; packed_len as usize];
        let located = self.zip.get_entry(entry.wayfinder).map_err(damaged_entry)?;
        located.reader().read_exact(&mut packed).map_err(damaged_entry)?;

        if entry.is_encrypted {
            return Err(Failure::Unpackable("encrypted".to_owned()));
        }
        let bytes = match entry.method {
            CompressionMethod::STORE => packed,
            CompressionMethod::DEFLATE => inflate(&packed, len as usize)?,
            other => return Err(Failure::Unpackable(format!("compressed by method {other}"))),
        };

        if bytes.len() as u64 == len && rawzip::crc32(&bytes) == entry.checksum {
            Ok(bytes)
        } else {
            Err(damaged_entry("it doesn't have its stated size and checksum"))
        }
    }
}

fn is_wanted(name: &str) -> bool {
    let is_ignored = name.split('/').any(|folder| matches!(folder, "META-INF" | "__MACOSX"));
    !is_ignored && matches!(name.rsplit_once('.'), Some((_, "class" | "jar" | "java" | "kt")))
}

/// The version of Java that a class is for, and the entry that it replaces there.
fn version_of(name: &str) -> Option<(u32, String)> {
    let (version, base) = name.strip_prefix("META-INF/versions/")?.split_once('/')?;
    let version = version.parse().ok()?;
    if version >= 8 && base.ends_with(".class") { Some((version, base.to_owned())) } else { None }
}

/// Only the main section counts, which ends at the first empty line.
fn is_multi_release(manifest: &[u8]) -> bool {
    let text = String::from_utf8_lossy(manifest);
    let mut main_section = text.lines().take_while(|line| !line.is_empty());
    main_section.any(|line| line.eq_ignore_ascii_case("Multi-Release: true"))
}

/// Source comes first, and then the shortest prefix.
fn in_order<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<&str> = names.collect();
    names.sort_unstable_by_key(|&name| (name.ends_with(".class"), name.len(), name));
    names.dedup();
    names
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

fn file_name_hash(path: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(path.rsplit('/').next().unwrap_or(path).as_bytes());
    hasher.finish()
}

fn damaged(problem: impl Display) -> Failure {
    Failure::Damaged { format: "an archive", problem: problem.to_string() }
}

fn damaged_entry(problem: impl Display) -> Failure {
    Failure::Damaged { format: "an entry", problem: problem.to_string() }
}

/// Whether `name` is `path`, perhaps under some folders.
pub(super) fn ends_with_path(name: &str, path: &str) -> bool {
    name.strip_suffix(path).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
}
