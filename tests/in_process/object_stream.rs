//! Bad object streams. `jvm.rs` compares the good ones with Java's.

use fastrand::Rng;
use java_enum::object_stream::{from_slice, to_vec};
use java_enum::{CostType, JavaEnum, NvtxColor};

fn refusal(bytes: &[u8]) -> String {
    from_slice::<NvtxColor>(bytes).unwrap_err().to_string()
}

/// A stream of `NvtxColor` with `name` in place of the constant's tag, length and name.
fn ending_in(name: &[u8]) -> Vec<u8> {
    [to_vec(NvtxColor::RED).strip_suffix(b"t\0\x03RED").unwrap(), name].concat()
}

#[test]
fn each_fault_is_named() {
    assert_eq!(
        refusal(&to_vec(CostType::STATIC)),
        "the stream holds a constant of class \
         org.apache.sysds.hops.cost.CostEstimationWrapper$CostType, not of \
         ai.rapids.cudf.NvtxColor"
    );
    assert_eq!(
        refusal(&ending_in(b"t\0\x04PIN\n")),
        r"No enum constant ai.rapids.cudf.NvtxColor.PIN\n"
    );
    assert_eq!(
        refusal(&ending_in(b"t\0\x03RED\0\0")),
        "the stream has trailing bytes after the constant: 2"
    );
    assert!(refusal(b"{}").contains("at byte 0: expected the magic number"));
    assert!(refusal(&ending_in(b"t\0\x01\xff")).contains("modified UTF-8"));
    assert!(refusal(&ending_in(b"t\0\x03\xed\xa0\x81")).contains("modified UTF-8"));
}

#[test]
fn every_prefix_is_cut_off() {
    let bytes = to_vec(NvtxColor::RED);
    for len in 0..bytes.len() {
        assert_eq!(refusal(&bytes[..len]), format!("the stream is cut off at byte {len}"));
    }
}

#[test]
fn a_claimed_length_is_not_trusted() {
    for claim in [u64::MAX, i64::MAX as u64, 1 << 40] {
        assert!(
            refusal(&ending_in(&[b"|", &claim.to_be_bytes()[..], b"RED"].concat()))
                .contains("cut off")
        );
    }
}

#[test]
fn lenient_parsing_does_not_apply() {
    #[derive(Clone, Copy, Debug, JavaEnum)]
    #[java(class = "ai.rapids.cudf.NvtxColor", ignore_case)]
    enum Lenient {
        #[java(fallback, alias = "BLUE")]
        Red,
    }
    for color in [NvtxColor::RED, NvtxColor::BLUE, NvtxColor::CYAN] {
        assert!(from_slice::<Lenient>(&to_vec(color)).is_err());
    }
}

#[test]
fn a_mutated_stream_is_refused_unless_it_is_another_valid_one() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut bytes = to_vec(*rng.choice(NvtxColor::values()).unwrap());
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..=bytes.len());
            match rng.u8(..8) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, rng.u8(..)),
                2 if at < bytes.len() => _ = bytes.remove(at),
                _ if at < bytes.len() => bytes[at] = rng.u8(..),
                _ => {}
            }
        }
        match from_slice::<NvtxColor>(&bytes) {
            Ok(color) => {
                // As in Java, a reset may come first.
                bytes.splice(4..5, (bytes[4] != 0x79).then_some(bytes[4]));
                assert_eq!(bytes, to_vec(color));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn the_kind_tells_a_newer_constant_from_damage() {
    use java_enum::object_stream::{ErrorKind::*, from_slice, to_vec};
    let kind = |bytes: &[u8]| from_slice::<java_enum::CostType>(bytes).unwrap_err().kind();
    let whole = to_vec(java_enum::CostType::STATIC);
    let newer = [&whole[..whole.len() - 1], b"X"].concat();
    let inputs = [
        &newer[..],
        &to_vec(java_enum::StoreSpec::A),
        b"\xac\xed\0\x05\x70",
        &whole[..9],
        b"text",
        &whole.repeat(2),
    ];
    assert_eq!(
        inputs.map(kind),
        [UnknownConstant, OtherClass, OtherObject, CutOff, Malformed, Malformed]
    );
}
