//! What a failed look-up keeps, shows and suggests.

use std::error::Error;

use java_enum::{JavaEnum, NoSuchConstant};

const LONG_NAME: &str = "A_NAME_THAT_GOES_ON_FOR_LONGER_THAN_THE_SIXTY_FOUR_BYTES_THAT_ARE_KEPT";

#[derive(Clone, Copy, Debug, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE")]
enum Format {
    QrCode,
    Qrcode,
    #[java(name = "A_NAME_THAT_GOES_ON_FOR_LONGER_THAN_THE_SIXTY_FOUR_BYTES_THAT_ARE_KEPT")]
    Long,
}

fn error(input: &str) -> NoSuchConstant {
    Format::value_of(input).unwrap_err()
}

#[test]
fn it_is_a_small_plain_error() {
    fn boxed(
        error: impl Error + Copy + Eq + Send + Sync + 'static,
    ) -> Box<dyn Error + Send + Sync> {
        Box::new(error)
    }
    assert_eq!(boxed(error("")).to_string(), "No enum constant Format.");
    assert!(size_of::<NoSuchConstant>() <= 96);
    assert!(error("x") == error("x") && error("x") != error("x\0"));
}

#[test]
fn long_input_is_cut_at_a_character_boundary() {
    for character in ['x', 'é', '京', '🦀'] {
        for padding in 0..4 {
            for count in 0..70 {
                let input = "y".repeat(padding) + &character.to_string().repeat(count);
                let end = (0..=64).rev().find(|&end| input.is_char_boundary(end)).unwrap();
                let ellipsis = if input.len() > 64 { "…" } else { "" };
                assert_eq!(error(&input).input(), &input[..end]);
                assert_eq!(
                    error(&input).to_string(),
                    format!("No enum constant Format.{}{ellipsis}", &input[..end])
                );
            }
        }
    }
}

#[test]
fn input_cannot_forge_a_log_line() {
    let shown = error("a\r\n\u{1b}[0m\u{85}\u{2028}'é\\").to_string();
    assert_eq!(shown, r"No enum constant Format.a\r\n\u{1b}[0m\u{85}\u{2028}'é\");
}

#[test]
fn the_suggestion_is_the_first_loose_match() {
    for input in ["qrcode", " qr-code\n", "Q_R\u{a0}CODE"] {
        assert_eq!(error(input).suggestion(), Some("QR_CODE"), "{input:?}");
    }
    for input in ["", "_", "QR", "QR_CODES", "qr.code"] {
        assert_eq!(error(input).suggestion(), None, "{input:?}");
    }
}

#[test]
fn the_suggestion_sees_input_that_was_cut() {
    let spaces = " ".repeat(1000);
    assert_eq!(error(&LONG_NAME.to_lowercase()).suggestion(), Some(LONG_NAME));
    assert_eq!(error(&format!("{spaces}qr code")).suggestion(), Some("QR_CODE"));
    assert_eq!(error(&format!("qr code{spaces}x")).suggestion(), None);
    assert_eq!(error(&format!("{LONG_NAME}X")).suggestion(), None);
    assert_eq!(error(&LONG_NAME.repeat(1000)).suggestion(), None);
}
