//! A command line takes and lists Java's names.

use clap::{CommandFactory, Parser, ValueEnum};
use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE", clap)]
enum State {
    /// Not paid yet.
    ///
    /// It can still be changed.
    New,
    #[java(alias = "SENT", display = "on its way")]
    InTransit,
    /**
     Gone.
    */
    Lost,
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
    assert!(parse(&["x", "--state=InTransit"]).unwrap_err().contains("NEW, IN_TRANSIT, LOST"));
    Options::command().debug_assert();
}

#[test]
fn the_first_line_of_the_docs_is_the_help() {
    let help =
        |state: &State| state.to_possible_value().unwrap().get_help().map(ToString::to_string);
    assert_eq!(
        State::values().iter().map(help).collect::<Vec<_>>(),
        [Some("Not paid yet.".into()), None, Some("Gone.".into())]
    );
}
