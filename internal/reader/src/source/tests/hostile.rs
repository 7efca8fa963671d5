//! Input that javac would refuse, or that would exhaust a careless reader.

use fastrand::Rng;

use super::{describe, last_value, read};

#[track_caller]
fn assert_unknown(argument: &str, members: &str, reason: &str) {
    let value = last_value(format!("enum E {{ A({argument}); E(Object v) {{}} {members} }}"), "v");
    assert!(value.starts_with('?') && value.contains(reason), "{value:.200}");
}

#[test]
fn deep_expressions_are_unknown() {
    let times = |text: &str| text.repeat(100_000);
    assert_unknown(&format!("{}1{}", times("("), times(")")), "", "nested too deeply");
    assert_unknown(&format!("new Object[] {}1{}", times("{"), times("}")), "", "");
    for prefix in ["- ", "(int) ", "true ? 1 : ", "x = ", "x -> "] {
        assert_unknown(&format!("{}1", times(prefix)), "", "");
    }
    let chain: String =
        (0..5000).map(|n| format!("static final int C{n} = C{} + 1;", n + 1)).collect();
    assert_unknown("C0", &(chain + "static final int C5000 = 0;"), "nested too deeply");
}

#[test]
fn deep_statements_are_unknown() {
    for (opener, closer) in [("{", "}"), ("if (true) ", ""), ("for (;;) ", ""), ("a: ", "")] {
        let opener = opener.repeat(100_000);
        let closer = closer.repeat(100_000);
        let source = format!("enum E {{ A; int f; E() {{ {opener} f = 1; {closer} }} }}");
        assert!(last_value(source, "f").starts_with('?'));
    }
}

#[test]
fn endless_or_deep_methods_and_finders_are_unknown() {
    let deep = format!("{} return A;", "if (key != 1) ".repeat(100_000));
    for body in [
        "while (true) {}",
        "return find(key);",
        "for (int n = 0; ; n++) if (key == n) return A;",
        "E[] all = new E[65535]; for (;;) all = all.clone();",
        "String text = \"a\"; for (;;) text += text;",
        &deep,
    ] {
        let source = format!(
            "enum E {{ A; static E find(int key) {{ {body} }} E get() {{ return find(-1); }} }}"
        );
        let found = describe(source).unwrap();
        assert!(found.finders[0].table.is_err(), "{body:.80}");
        assert!(found.methods[0].column.value(0).is_err(), "{body:.80}");
    }
}

#[test]
fn copies_of_a_large_array_are_shared_until_they_are_written() {
    let first_of_last_copy = |change: &str| {
        let mut members = String::from("private static final long[] T = new long[65000];");
        for n in 0..200 {
            members += &format!("private static final long[] T{n} = T.clone();");
            members += &format!("static {{ {} }}", change.replace('#', &n.to_string()));
        }
        let source = format!("enum E {{ A; {members} long first() {{ return T199[0]; }} }}");
        describe(source).unwrap().methods[0].column.value(0).is_ok()
    };
    assert!(first_of_last_copy(""));
    assert!(!first_of_last_copy("T#[0] = 1;"));
}

#[test]
fn a_long_sum_is_not_deep() {
    let source = format!("enum E {{ A({}0); E(int v) {{}} }}", "1 + ".repeat(50_000));
    assert_eq!(last_value(source, "v"), "50000");
}

#[test]
fn cycles_are_unknown() {
    assert_unknown("E.X", "static final int X = E.Y, Y = E.X;", "in terms of itself");
    let source =
        "enum E { A(1); final int f; E(int a) { this(a, a); } E(int a, int b) { this(a); } }";
    assert_eq!(last_value(source, "f"), "? its constructors call each other in a cycle");
    let source = "interface I extends J {} interface J extends I {} enum E implements I { A(X); \
                  E(int v) {} }";
    assert!(last_value(source, "v").starts_with('?'));
}

#[test]
fn what_would_throw_or_not_compile_is_unknown() {
    assert_unknown("1 / 0", "", "divides by zero");
    assert_unknown("1L % (1 - 1)", "", "divides by zero");
    assert_unknown("1, 2", "", "no constructor fits");
    for malformed in ["4294967296", "09", "0x", "1e", "'ab'", r#""\q""#, "true + 1", "1 +", "-true"]
    {
        assert_unknown(malformed, "", "");
    }
}

#[test]
fn growth_stops_at_a_limit() {
    let doubling: String =
        (0..40).map(|n| format!("static final String S{} = S{n} + S{n};", n + 1)).collect();
    assert_unknown("S40", &(doubling + r#"static final String S0 = "ab";"#), "limit of 65,535");

    for step in ["a = new Object[] {a, a};", "a = new Object[] {a};"] {
        let source = format!(
            "enum E {{ A; final Object f; E() {{ Object a = 1; {} f = a; }} }}",
            step.repeat(9999)
        );
        assert!(last_value(source, "f").contains("beyond the limits"));
    }

    let constants: String = (0..2000).map(|n| format!("C{n},")).collect();
    let source = format!(
        "enum E {{ {constants}; final int f; E() {{ f(); while ({}) {{}} }} }}",
        "1 + ".repeat(2000)
    );
    assert!(last_value(source, "f").contains("limit of 4 million steps"));
    let fields: String = (0..2000).map(|n| format!("int f{n};")).collect();
    assert!(
        last_value(format!("enum E {{ {constants}; {fields} }}"), "f0")
            .contains("limit of 1,048,576")
    );
}

#[test]
fn a_member_that_is_not_understood_makes_every_value_unknown() {
    let found = describe("enum E { A; final int f = 1; 5 + 5; }").unwrap();
    assert!(
        found.fields[0]
            .column
            .value(0)
            .unwrap_err()
            .to_string()
            .contains("`5 + 5;` is not understood")
    );
}

#[test]
fn shuffled_tokens_never_panic() {
    let source = r#"import static java . util . Objects . * ; class O { static final int K = 3 ; enum E { A ( K << 1 , "a" + 'b' ) ,
        B ( ( byte ) - 0x1p2 , null , A ) { } ; final int a ; String [ ] b = { } ; E ( int a , String s , E ... e ) { this ( a > 0 ? a ++ : ~ a ) ;
        b = new String [ ] { requireNonNull ( s ) } ; } < T > E ( long v ) { var w = v ; if ( w != 1 && true ) a = 1 ; else { this . a = ordinal ( ) ; return ; } }
        static final Map < Integer , E > M = new HashMap < > ( ) ; static { for ( E e : values ( ) ) M . put ( e . a , e ) ; }
        static E f ( int k ) { try { switch ( k ) { case 1 : break ; default : return M . get ( k ) ; } } catch ( Exception x ) { } return values ( ) [ k ] ; }
        int g ( ) { for ( int i = 0 ; i < 2 ; i ++ ) continue ; return switch ( this ) { case A -> 1 ; default -> { yield Stream . of ( A ) . filter ( e -> true ) . findFirst ( ) . get ( ) . a ; } } ; } } }"#;
    let tokens: Vec<&str> = source.split_whitespace().collect();
    let movable: Vec<usize> =
        (0..tokens.len()).filter(|&at| !"(){}[]".contains(tokens[at])).collect();
    let mut rng = Rng::with_seed(1);
    let is_read = |_: &usize| {
        let mut mutant = tokens.clone();
        for _ in 0..rng.usize(1..5) {
            let [to, from] = [(); 2].map(|()| movable[rng.usize(..movable.len())]);
            mutant[to] = if rng.bool() { tokens[from] } else { "" };
        }
        read(mutant.join(" "), |file| file.describe_all(None)).is_ok_and(|all| !all.is_empty())
    };
    assert!((0..2000).filter(is_read).count() > 1000);
}
