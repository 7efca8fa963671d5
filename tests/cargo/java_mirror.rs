//! The test that `JavaMirror` writes, as `cargo test` runs it.

use std::fs;

use crate::consumer::Consumer;

const API: &str = r#"
    /// A request.
    #[cfg_attr(test, derive(java_enum::JavaMirror))]
    #[cfg_attr(test, java(mirrors = "Api.java", mirror_order = false, mirror_except("API_*")))]
    #[cfg_attr(test, java(mirror_fields(id, to_string = "label"), lookup(Self::from = id)))]
    #[derive(Clone, Copy, Debug)]
    pub enum Api {
        /// Reads.
        Fetch,
        /// Writes.
        #[deprecated]
        Produce,
        /// Any other.
        #[cfg_attr(test, java(mirrors = false))]
        Unknown(i32),
    }

    #[allow(deprecated)]
    impl Api {
        /// Its number.
        #[must_use]
        pub const fn id(&self) -> i32 {
            match self { Self::Fetch => 1, Self::Produce => 0, Self::Unknown(id) => *id }
        }
    }

    #[allow(deprecated)]
    impl From<i32> for Api {
        fn from(id: i32) -> Self {
            match id { 0 => Self::Produce, 1 => Self::Fetch, _ => Self::Unknown(id) }
        }
    }

    impl core::fmt::Display for Api {
        fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
            formatter.write_str(if matches!(self, Self::Fetch) { "fetch" } else { "produce" })
        }
    }
"#;

const STRICT: &str = "//! A client.
    #![no_std]
    #![deny(warnings, missing_docs, unused, rust_2018_idioms, unused_qualifications, unused_results)]
    #![forbid(non_snake_case, dead_code)]";

/// With java-enum as a dev-dependency only.
fn client(name: &str, source: &str) -> Consumer {
    let consumer = Consumer::new(name).with_features(&["mirrors"]);
    let manifest = fs::read_to_string(consumer.path("Cargo.toml")).unwrap();
    consumer.write("Cargo.toml", manifest.replace("[dependencies]", "[dev-dependencies]"));
    consumer.write("Api.java", include_str!("../ui/java/Api.java")).write("src/lib.rs", source);
    consumer
}

#[test]
fn a_no_std_crate_is_checked_without_a_warning() {
    let consumer = client("client", &format!("{STRICT}{API}"));
    consumer.cargo("build").unwrap();
    assert!(consumer.cargo("test").unwrap().contains("1 passed"));
}

#[test]
fn the_same_holds_as_a_plain_dependency() {
    let consumer = Consumer::new("client_always").with_features(&["mirrors"]);
    consumer.write("Api.java", include_str!("../ui/java/Api.java"));
    consumer.write("src/lib.rs", format!("{STRICT}{}", API.replace("(test,", "(all(),")));
    consumer.cargo("build").unwrap();
}

#[test]
fn every_difference_is_listed() {
    let wrong = API.replace("Fetch => 1", "Fetch => 7").replace("0 => Self::Produce,", "");
    let consumer = client("wrong_client", &wrong.replace(r#""fetch""#, r#""fetches""#));
    let output = consumer.command("test").output().unwrap();
    let expected = r#"`Api` differs from Java's `Api`
  changed: the `id` of `FETCH` is 7 in Rust, but 1 in Java
  changed: the `to_string` of `FETCH` is "fetches" in Rust, but "fetch" in Java
  changed: for 0, `Self::from` finds `Unknown`, but Java has `PRODUCE`
"#;
    assert!(String::from_utf8_lossy(&output.stdout).contains(expected), "{output:?}");
}

#[test]
fn a_test_that_can_not_run_is_an_error() {
    let consumer = client("inner_client", &format!("pub fn outer() {{ {API} }}"));
    assert!(consumer.cargo("test").unwrap_err().contains("can't run inside a function"));
}

#[test]
fn the_derive_names_its_feature() {
    let consumer = Consumer::new("client_without_the_feature");
    consumer.write("src/lib.rs", API.replace("(test,", "(all(),"));
    assert!(consumer.only_error().contains("needs the Cargo feature `mirrors`"));
}

const CODEC: &str = r#"
    #[derive(java_enum::JavaMirror, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "UPPERCASE")]
    #[java(mirrors = "Codec.java", mirror_except("ZSTD"), mirror_json = "gson")]
    #[java(lookup(from_id = "id"), mirror_lookups(str::parse = "of(String)"))]
    pub enum Codec { #[java(example = Self::Lz4Raw)] Snappy, Gzip(u8), Lz4Raw }

    impl Codec {
        pub fn from_id(id: i8) -> Option<Self> {
            Some(match id { 1 => Self::Snappy, 2..=6 => Self::Gzip(0), 7 => panic!(), _ => None? })
        }
    }

    impl std::str::FromStr for Codec {
        type Err = ();
        fn from_str(text: &str) -> Result<Self, ()> {
            match text {
                "snappy" | "" => Ok(Self::Snappy),
                "gzip" | "gz" => Ok(Self::Gzip(0)),
                _ if text.eq_ignore_ascii_case("lz4-raw") => Ok(Self::Lz4Raw),
                _ => Err(()),
            }
        }
    }
"#;

#[test]
fn wrong_decoders_and_json_are_listed() {
    let consumer = Consumer::new("codec").with_features(&["mirrors"]);
    let manifest = fs::read_to_string(consumer.path("Cargo.toml")).unwrap();
    let serde = "[dependencies]\nserde = { version = \"1\", features = [\"derive\"] }";
    let manifest = manifest.replace("[dependencies]", serde);
    consumer.write("Cargo.toml", manifest + "\n[dev-dependencies]\nserde_json = \"1\"\n");
    consumer.write("Codec.java", include_str!("../ui/java/Codec.java")).write("src/lib.rs", CODEC);
    consumer.cargo("build").unwrap();

    let output = consumer.command("test").output().unwrap();
    let expected = r#"`Codec` differs from Java's `Codec`
  changed: the `example` of `SNAPPY` is not that variant
  changed: the `serde` of `GZIP` is {"GZIP":0} in Rust, but "GZIP" in Java
  changed: the `serde` of `LZ4_RAW` is "LZ4RAW" in Rust, but "LZ4_RAW" in Java
  changed: for "GZIP", `serde` finds nothing, but Java has `GZIP`
  changed: for "LZ4_RAW", `serde` finds nothing, but Java has `LZ4_RAW`
  changed: for 6, `from_id` finds `GZIP`, but Java has `ZSTD`, which is left out
  changed: for 7, `from_id` finds nothing, but Java has `LZ4_RAW`
  changed: for "GZ", `str::parse` finds nothing, but Java has `GZIP`; likewise "Gz", "GZIP", "Gzip", "SNAPPY", "Snappy"
  changed: for "", `str::parse` finds `SNAPPY`, but Java has nothing
help: if `from_id` gives `GZIP` on purpose for what it doesn't know, put `#[java(fallback)]` on that variant
"#;
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert!(stdout.contains(expected), "{stdout}{}", String::from_utf8_lossy(&output.stderr));
}

#[rustversion::attr(before(1.88), ignore = "a macro can't tell which file it is in")]
#[test]
fn generated_code_is_not_told_to_update() {
    let consumer = Consumer::new("generated_mirror").with_features(&["mirrors"]);
    let code = r#"#[derive(java_enum::JavaMirror)] #[java(mirrors = "Api.java")] pub enum Api { Produce }"#;
    let script = format!(
        r#"fn main() {{ std::fs::write(std::env::var("OUT_DIR").unwrap() + "/api.rs", {code:?}).unwrap() }}"#
    );
    consumer.write("Api.java", include_str!("../ui/java/Api.java")).write("build.rs", script);
    let error = consumer
        .write("src/lib.rs", r#"include!(concat!(env!("OUT_DIR"), "/api.rs"));"#)
        .only_error();
    assert!(error.contains("is generated") && !error.contains("java-enum update"), "{error}");
}

#[test]
fn an_enum_that_a_macro_declares_is_not_told_to_update() {
    let consumer = Consumer::new("macro_mirror").with_features(&["mirrors"]);
    consumer.write("Api.java", include_str!("../ui/java/Api.java"));
    let error_in = |code: &str| consumer.write("src/lib.rs", code).only_error();
    let head = r#"#[derive(java_enum::JavaMirror)] #[java(mirrors = "Api.java")] pub enum Api"#;

    let error =
        error_in(&format!("macro_rules! m {{ ($v:ident) => {{ {head} {{ $v }} }} }} m!(Fetch);"));
    assert!(error.contains("by hand") && !error.contains("java-enum update"), "{error}");

    // `update` can edit an enum that a macro only passes on.
    let error =
        error_in(&format!("macro_rules! m {{ ($i:item) => {{ $i }} }} m!({head} {{ Fetch }});"));
    assert!(error.contains("java-enum update"), "{error}");
}

#[test]
fn a_decoder_may_panic_for_each_unknown_key_and_its_report_stays_short() {
    let consumer = Consumer::new("panicking_decoder").with_features(&["mirrors"]);
    let source = r#"
        #[derive(java_enum::JavaMirror)]
        #[java(mirrors = "Codec.java", mirror_except("L*", "S*"), mirror_lookups(of = "of(int)"))]
        pub enum Codec { Gzip, Zstd }

        impl Codec {
            pub fn of(id: u16) -> Self {
                match id { 2 => Self::Gzip, 6 | 900..=950 => Self::Zstd, _ => panic!("no codec") }
            }
        }"#;
    consumer.write("Codec.java", include_str!("../ui/java/Codec.java")).write("src/lib.rs", source);

    let output = consumer.command("test").output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let expected = "`Codec` differs from Java's `Codec`
  changed: for 900, `of` finds `ZSTD`, but Java has nothing; \
        likewise 901, 902, 903, 904, 905, 906, 907, 908, 909, 910 and more
help: ";
    assert!(stdout.contains(expected) && !stdout.contains("no codec"), "{output:?}");
}
