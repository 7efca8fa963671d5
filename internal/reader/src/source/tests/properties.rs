use fastrand::Rng;

use super::super::decode::decode;
use super::super::scan::Scanner;
use super::{TRICKY, enums};

#[test]
fn a_cut_off_file_never_gives_part_of_an_enum() {
    let whole = enums(TRICKY).unwrap();
    for len in 0..TRICKY.len() {
        if let Ok(found) = enums(&TRICKY.as_bytes()[..len]) {
            assert!(
                whole.starts_with(&found)
                    && [0, whole.len() - 1, whole.len()].contains(&found.len()),
                "{len}"
            );
        }
    }
}

#[test]
fn arbitrary_input_gives_an_outline_or_a_printable_failure() {
    let pieces =
        b"enum |class |record |new |package |E|A |@|.|,|;|(|)|{|}|[|]|<|\"|\"\"\"|'|\\|\\u|\
        005c|d801|/*|*/|//|\n|\r|\0|\xff|\xfe|\xe4\xba\xac";
    let pieces: Vec<&[u8]> = pieces.split(|&byte| byte == b'|').collect();
    let mut rng = Rng::with_seed(1);
    for round in 0..5000 {
        let mut source =
            if round % 5 == 0 { TRICKY.as_bytes().to_vec() } else { b"enum E {}".to_vec() };
        for _ in 0..rng.usize(1..12) {
            let start = rng.usize(..=source.len());
            let end = source.len().min(start + rng.usize(..3));
            source.splice(start..end, pieces[rng.usize(..pieces.len())].iter().copied());
        }
        if let Err(failure) = enums(&source) {
            assert!(!failure.replace("\nhelp: ", "").contains(char::is_control), "{failure:?}");
        }
    }
}

#[test]
fn comments_and_whitespace_change_nothing() {
    let fillers = [
        " ",
        "\t\n",
        "\r\n",
        "\u{c}",
        "/**/",
        "/* enum X { \" ' */",
        "// } enum Y {\n",
        "/*/ \\*/",
        "//\\u000d",
    ];
    let text = decode(TRICKY.as_bytes()).text;
    let expected = enums(TRICKY).unwrap();
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut scanner = Scanner::new(&text);
        let mut padded = String::new();
        while let Some(token) = scanner.next_token().unwrap() {
            padded +=
                if text[token.start..].starts_with(['"', '\'']) { "\"}\"" } else { &text[token] };
            padded.extend((0..rng.usize(1..4)).map(|_| fillers[rng.usize(..fillers.len())]));
        }
        assert_eq!(enums(&padded).as_ref(), Ok(&expected), "{padded}");
    }
}
