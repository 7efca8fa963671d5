use super::{TRICKY, enums, last_value};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = enums(TRICKY).unwrap();
    for line_end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", TRICKY.replace('\n', line_end));
            let mut files: Vec<Vec<u8>> = vec![text.clone().into(), format!("{text}\u{1a}").into()];
            if !mark.is_empty() {
                files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            }
            for file in files {
                assert_eq!(enums(file).as_ref(), Ok(&clean));
            }
        }
    }
}

#[test]
fn legacy_bytes_in_comments_and_literals_are_harmless() {
    let latin_1 = b"/* caf\xe9*/ enum E { A(\"\xe9\", '\xe9', \"\xe9\\\"\"), B // \xff\n}";
    assert_eq!(enums(latin_1).unwrap(), ["E [A, B]"]);
}

#[test]
fn a_file_that_fails_for_its_encoding_is_told_to_become_utf_8() {
    let text = "package p; enum E { A, B }";
    let files: [Vec<u8>; 6] = [
        // In Shift JIS, the second byte of this character is a backslash.
        b"enum E { A(\"\x95\x5c\"),\nB }".into(),
        // After this half-width letter, it is valid UTF-8 too.
        b"enum E { A(\"\xc4\x95\x5c\"),\nB }".into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{text}").chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        format!("\u{feff}{text}").chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    for file in files {
        let failure = enums(file).unwrap_err();
        assert!(failure.contains("not UTF-8; save it as UTF-8"), "{failure}");
    }
    assert!(!enums("enum E { A(\"é),\nB }").unwrap_err().contains("UTF-8"));
}

#[test]
fn text_that_could_not_be_decoded_is_unknown() {
    let value = |text: &[u8]| {
        last_value([b"/* caf\xe9 */ enum E { A(\"", text, b"\"); E(String s) {} }"].concat(), "s")
    };
    assert_eq!([value(b"plain"), value(br"caf\u00e9")], [r#""plain""#, r#""café""#]);
    for text in [&b"caf\xe9"[..], b"\xc3\xa9"] {
        assert_eq!(value(text), "? its text can't be decoded, as the file is not UTF-8");
    }
}
