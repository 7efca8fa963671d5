//! Enums that agree with Java. The derive writes their tests, and `tests/cargo` has those that fail.

use java_enum::JavaMirror;

const BASE: i16 = 9;

/// As prost writes it.
#[derive(Clone, Copy, JavaMirror)]
#[java(class = "Api", mirrors = "tests/ui/java/Api.java")]
#[java(mirror_fields(discriminant = "id", as_str_name = "name()"))]
#[java(lookup(Self::try_from = discriminant, from_str_name = as_str_name))]
#[repr(i32)]
enum Api {
    Produce = 0,
    Fetch = 1,
    Versions = 18,
}

impl Api {
    const ALL: [Self; 3] = [Self::Produce, Self::Fetch, Self::Versions];

    fn as_str_name(self) -> &'static str {
        match self {
            Self::Produce => "PRODUCE",
            Self::Fetch => "FETCH",
            Self::Versions => "API_VERSIONS",
        }
    }

    fn from_str_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|api| api.as_str_name() == name)
    }
}

impl TryFrom<i32> for Api {
    type Error = i32;

    fn try_from(id: i32) -> Result<Self, i32> {
        Self::ALL.into_iter().find(|&api| api as i32 == id).ok_or(id)
    }
}

#[derive(JavaMirror)]
#[java(class = "Api", mirrors = "tests/ui/java/Api.java", mirror_order = false)]
#[java(mirror_fields(discriminant = "id", u64::from = "id", id, label, owned = "label"))]
#[java(lookup(<Self as From<u8>>::from = id, self::by_label = label))]
#[repr(i16)]
enum Borrowing<'a> {
    ApiVersions = 2 * BASE,
    #[java(mirrors = false)]
    Other(&'a str),
    Produce = BASE - 9,
    Fetch,
}

impl Borrowing<'_> {
    fn id(&self) -> Option<u8> {
        match self {
            Self::ApiVersions => Some(18),
            Self::Other(_) => None,
            Self::Produce => Some(0),
            Self::Fetch => Some(1),
        }
    }

    fn label(&self) -> &str {
        match self {
            Self::ApiVersions => "versions",
            Self::Other(label) => label,
            Self::Produce => "produce",
            Self::Fetch => "fetch",
        }
    }

    fn owned(self) -> Option<String> {
        Some(self.label().to_owned())
    }
}

impl From<u8> for Borrowing<'_> {
    fn from(id: u8) -> Self {
        let all = [Self::ApiVersions, Self::Produce, Self::Fetch];
        all.into_iter().find(|api| api.id() == Some(id)).unwrap_or(Self::Other("unknown"))
    }
}

impl From<Borrowing<'_>> for u64 {
    fn from(api: Borrowing<'_>) -> Self {
        api.id().map_or(Self::MAX, Self::from)
    }
}

fn by_label(label: String) -> Result<Borrowing<'static>, String> {
    (0..=18).map(Borrowing::from).find(|api| api.label() == label).ok_or(label)
}

struct Level;

/// With data, decoders only, and serde's own derive.
#[derive(JavaMirror, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[java(mirrors = "tests/ui/java/Codec.java", mirror_except("SNAPPY"))]
#[java(mirror_fields(serde = "label"), lookup(from_id = "id"))]
#[java(mirror_lookups(from_id = "of(int)", from_str = "of(String)"))]
enum Codec {
    Gzip(u32),
    #[java(example = Self::Zstd { level: Level })]
    Zstd {
        #[serde(skip, default = "level")]
        level: Level,
    },
    Lz4Raw,
}

fn level() -> Level {
    Level
}

impl Codec {
    fn from_id(id: u8) -> Self {
        match id {
            2 => Self::Gzip(9),
            6 => Self::Zstd { level: Level },
            7 => Self::Lz4Raw,
            _ => panic!("no codec {id}"),
        }
    }
}

impl std::str::FromStr for Codec {
    type Err = ();

    fn from_str(label: &str) -> Result<Self, ()> {
        match label.to_lowercase().as_str() {
            "gzip" | "gz" => Ok(Self::from_id(2)),
            "zstd" => Ok(Self::from_id(6)),
            "lz4-raw" => Ok(Self::Lz4Raw),
            _ => Err(()),
        }
    }
}

/// It reads each of the creator's texts in one spelling, and refuses all others.
#[derive(JavaMirror, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[java(mirrors = "tests/ui/java/Creators.java", mirror_json = "jackson2")]
enum AnyCase {
    #[serde(alias = "Bottom")]
    Low,
    Unknown,
}

/// Its decoders are narrower than Java's, and give `Snappy` for all that they don't know.
#[derive(JavaMirror)]
#[java(class = "Codec", mirrors = "tests/ui/java/Codec.java", mirror_except("ZSTD", "LZ4_RAW"))]
#[java(lookup(Self::from = "id"), mirror_lookups(from_id = "of(int)"))]
enum Lenient {
    #[java(fallback)]
    Snappy,
    Gzip,
}

impl Lenient {
    fn from_id(id: u8) -> Self {
        Self::from(i32::from(id))
    }
}

impl From<i32> for Lenient {
    fn from(id: i32) -> Self {
        if id == 2 { Self::Gzip } else { Self::Snappy }
    }
}
