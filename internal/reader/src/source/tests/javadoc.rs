use super::describe;
use crate::Run;

#[test]
fn a_summary_is_the_first_sentence_without_markup() {
    let cases = [
        ("/** One. Two. */", "One."),
        ("/**\n * Over two\n * lines, e.g. these\n * @since 1.\n */", "Over two lines, e.g. these"),
        (
            "/** <p>A <b>bold</b> {@code a. {b}} &lt; <code>c. d</code><p>More */",
            "A bold ‹a. {b}› < ‹c. d›",
        ),
        (
            "/** See {@link Map#put(K, V) put} or {@link #get} of List<T>. */",
            "See put or ‹get› of List<T>.",
        ),
        ("/// Markdown with\n/// `code`. More.\n", "Markdown with ‹code›."),
        ("/** Old. */ /* plain */ // line\n @Deprecated", "Old."),
        ("/**/", ""),
        ("/** {@code never closed */", ""),
    ];
    for (comment, expected) in cases {
        let found =
            describe(format!("{comment} enum E {{ X, {comment} Y; {comment} int f; }}")).unwrap();
        for summary in
            [&found.summary, &found.constants[1].summary, &found.fields[0].column.summary]
        {
            let runs = summary.iter().map(|run| match run {
                Run::Prose(prose) => prose.clone(),
                Run::Code(code) => format!("‹{code}›"),
            });
            assert_eq!(runs.collect::<String>(), expected);
        }
        assert_eq!(found.constants[0].summary, []);
    }
}
