//! A protocol's error codes: each value written once, with a look-up, `Display` and JSON.

use java_enum::JavaEnum;
use serde::{Deserialize, Serialize};

/// Why a WebSocket was closed. The codes are those of RFC 6455.
#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "com.acme.ws.CloseCode", rename_all = "SCREAMING_SNAKE_CASE")]
#[java(discriminant(code: u16), fields(message: &'static str, may_retry: bool))]
#[java(display = message, serde = code)]
enum CloseCode {
    #[java(args("closed normally", false))]
    Normal = 1000,
    #[java(args("the peer is going away", true))]
    GoingAway = 1001,
    #[java(args("protocol error", false))]
    ProtocolError = 1002,
    #[java(args("the message is too big", false))]
    TooBig = 1009,
    /// Also stands for any code that a newer peer may send.
    #[java(args("unexpected condition", true), fallback)]
    Unexpected = 1011,
}

#[derive(Serialize, Deserialize)]
struct Closed {
    connection: u32,
    code: CloseCode,
}

fn main() -> serde_json::Result<()> {
    for close in CloseCode::values() {
        println!("{} {:<15} {close}", close.code(), close.name());
    }

    println!("\nfrom_code(1009): {:?}", CloseCode::from_code(1009));
    println!("from_code(4000): {:?}", CloseCode::from_code(4000));

    let event = Closed { connection: 7, code: CloseCode::GoingAway };
    println!("\nsent     {}", serde_json::to_string(&event)?);
    for json in [r#"{"connection":8,"code":1002}"#, r#"{"connection":9,"code":4000}"#] {
        let Closed { code, .. } = serde_json::from_str(json)?;
        println!("received {json}: {code}, may retry: {}", code.may_retry());
    }
    Ok(())
}
