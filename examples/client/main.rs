//! A client's hand-written enum, checked against the server's.
//!
//! `cargo run --example client` checks its names, and `cargo test --example client` its functions.

use std::fmt::{self, Display, Formatter};

use java_enum::JavaMirror;

#[derive(Debug, JavaMirror)]
#[java(class = "com.acme.ApiKeys", mirrors = "examples/client/ApiKeys.java")]
#[java(mirror_order = false, mirror_except("LEADER_AND_ISR", "CONTROLLER_*"))]
#[java(mirror_fields(code = "id", to_string = "toString()"), lookup(Self::from = code))]
enum ApiKey {
    Fetch,
    Produce,
    #[java(name = "API_VERSIONS")]
    Versions,
    #[java(mirrors = false)]
    Unknown(i16),
}

impl ApiKey {
    fn code(&self) -> i16 {
        match self {
            Self::Fetch => 1,
            Self::Produce => 0,
            Self::Versions => 18,
            Self::Unknown(code) => *code,
        }
    }
}

impl From<i16> for ApiKey {
    fn from(code: i16) -> Self {
        match code {
            0 => Self::Produce,
            1 => Self::Fetch,
            18 => Self::Versions,
            _ => Self::Unknown(code),
        }
    }
}

impl Display for ApiKey {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

fn main() {
    for key in [18, 52].map(ApiKey::from) {
        println!("request {}: {key}", key.code());
    }
}
