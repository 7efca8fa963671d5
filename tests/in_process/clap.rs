//! A command line takes and lists Java's names.

use clap::{CommandFactory, Parser, ValueEnum};
use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE", clap)]
enum State {
    /// Not paid yet,
    /// and not sent.
    ///
    /// It can still be changed.
    New,
    #[java(alias = "SENT", display = "on its way")]
    InTransit,
    /**
     Gone.
    */
    Lost,
    /// Only a newer peer has it.
    #[java(clap = false, alias = "OTHER")]
    Unrecognized,
    /**
     * Sent back,
     * *unopened*.
     *
     * It is refunded.
     */
    Returned,
}

#[derive(Parser)]
struct Options {
    #[arg(long, value_enum, default_value_t = State::InTransit)]
    state: State,
}

#[test]
fn names_aliases_and_the_default_are_taken() {
    let parse = |words: &[&str]| {
        Options::try_parse_from(words)
            .map(|options| options.state)
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        [parse(&["x"]), parse(&["x", "--state=SENT"]), parse(&["x", "--state=NEW"])],
        [State::InTransit, State::InTransit, State::New].map(Ok)
    );
    assert!(
        parse(&["x", "--state=InTransit"]).unwrap_err().contains("NEW, IN_TRANSIT, LOST, RETURNED")
    );
    Options::command().debug_assert();
}

#[test]
fn a_constant_can_be_kept_from_the_command_line() {
    for word in ["UNRECOGNIZED", "OTHER"] {
        assert!(Options::try_parse_from(["x", "--state", word]).is_err());
        assert!(<State as ValueEnum>::from_str(word, true).is_err());
    }
    assert_eq!(State::Unrecognized.to_possible_value(), None);
    assert!(!Options::command().render_long_help().to_string().contains("UNRECOGNIZED"));
    assert_eq!("UNRECOGNIZED".parse(), Ok(State::Unrecognized));
}

#[test]
fn the_first_paragraph_of_the_docs_is_the_help() {
    let help = |state: State| Some(state.to_possible_value()?.get_help()?.to_string());
    assert_eq!(help(State::New).unwrap(), "Not paid yet, and not sent.");
    assert_eq!(help(State::InTransit), None);
    assert_eq!(help(State::Lost).unwrap(), "Gone.");
    assert_eq!(help(State::Returned).unwrap(), "Sent back, *unopened*.");
}
