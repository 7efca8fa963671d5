//! Fields, look-ups and `Display` overrides.

use std::ops::Range;

use java_enum::{JavaEnum, NvtxColor};

#[test]
fn a_field_takes_any_const_expression() {
    const fn double(number: i64) -> i64 {
        number * 2
    }
    const fn first<A: Copy, B: Copy>(a: A, _: B) -> A {
        a
    }

    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(fields(apply: fn(i64, i64) -> i64, inverse: Option<Self>, colors: &'static [NvtxColor], span: Range<i64>))]
    enum Op {
        #[java(args(|a, b| a + b, Some(Self::Sub), &[NvtxColor::RED], 0..double(2)))]
        Add,
        #[java(args(i64::wrapping_sub, Some(Op::Add), &[], if true { 1..2 } else { 0..0 }))]
        Sub,
        #[java(args(first::<i64, i64>, None, &[first(NvtxColor::BLUE, ()); 2], Self::NOWHERE))]
        Left,
    }
    impl Op {
        const NOWHERE: Range<i64> = 0..0;
    }

    let all = [Op::Add, Op::Sub, Op::Left];
    assert_eq!(all.map(|op| op.apply()(5, 3)), [8, 2, 5]);
    assert_eq!(all.map(Op::inverse), [Some(Op::Sub), Some(Op::Add), None]);
    assert_eq!(all.map(|op| op.colors().len()), [1, 0, 2]);
    assert_eq!(all.map(Op::span), [0..4, 1..2, 0..0]);
}

#[test]
fn every_key_type_works_to_its_limits() {
    macro_rules! check {
        ($($ty:ty: $low:expr, $high:expr, $absent:expr;)*) => {$({
            #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
            #[java(fields(key: $ty), lookup(find = key))]
            enum End { #[java(args($low))] Low, #[java(args($high))] High }
            const FOUND: [Option<End>; 3] = [End::find($low), End::find($high), End::find($absent)];
            assert_eq!(FOUND, [Some(End::Low), Some(End::High), None], stringify!($ty));
        })*};
    }
    check! {
        i8: -128, 127, 0;
        u8: b'a', 0xff_u8, 0;
        i64: i64::MIN, -1, 1;
        isize: -1, 1, 0;
        i128: -170141183460469231731687303715884105728, i128::MAX, 0;
        core::primitive::u128: 0, 340282366920938463463374607431768211455, 1;
        char: '\0', '京', 'a';
        &'static str: "", "京", " ";
        &'static str: concat!("", ""), "a", "A";
    }
}

#[test]
fn literal_and_computed_keys_follow_the_same_rules() {
    macro_rules! check {
        ($code:expr, $reason:expr) => {{
            #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
            #[java(fields(code: u16, reason: &'static str))]
            #[java(lookup(oldest = code, prefer = first), lookup(newest = code, prefer = last))]
            #[java(lookup(exact = reason), lookup(first_like = reason, ignore_case, prefer = first))]
            #[java(lookup(last_like = reason, ignore_case, prefer = last))]
            enum Status {
                #[java(args(302, "Föund"))] Found,
                #[java(args($code, $reason))] Moved,
                #[java(args(404, "Gone"), fallback, alias = "Lost")] Gone,
            }
            let (found, moved) = (Some(Status::Found), Some(Status::Moved));
            assert_eq!([Status::oldest(302), Status::newest(302), Status::oldest(0)], [found, moved, None]);
            assert_eq!(["Föund", "FöUND", "föund", "Lost"].map(Status::exact), [found, moved, None, None]);
            assert_eq!(["föund", "FÖUND"].map(Status::first_like), [found, None]);
            assert_eq!(["föund", "GONE"].map(Status::last_like), [moved, Some(Status::Gone)]);
        }};
    }
    check!(0x12e, "FöUND");
    check!(300 + 2, concat!("Fö", "UND"));
}

#[test]
fn a_constants_own_text_wins_over_the_displayed_field() {
    #[derive(Clone, Copy, JavaEnum)]
    #[java(fields(hours: u8), display = hours)]
    enum Unit {
        #[java(args(1))]
        Hour,
        #[java(args(12), display = "{half}")]
        HalfDay,
    }

    assert_eq!(
        format!("{:03}|{:>7}|{}", Unit::Hour, Unit::HalfDay, Unit::HalfDay.name()),
        "001| {half}|HalfDay"
    );
    assert!("{half}".parse::<Unit>().is_err());
}
