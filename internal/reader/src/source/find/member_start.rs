//! Spots a constant among an enum's members, as when a `;` was typed for a `,`.

use super::constant_list::{ListState, Step};
use crate::source::scan::Token::{self, Symbol};
use crate::source::scan::name_of;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MemberState {
    /// A member starts with annotations, just as a constant does.
    Start(ListState),
    /// After a first word that only a constant could end with.
    AfterWord,
    Rest,
}

impl MemberState {
    pub(super) const START: Self = Self::Start(ListState::BeforeConstant);

    /// `None` if the member turns out to be a constant.
    pub(super) fn step(self, token: Token<'_>, enum_name: &str) -> Option<Self> {
        Some(match (self, token) {
            (Self::AfterWord, Symbol(b',' | b';' | b'(' | b'{' | b'}')) => return None,
            (_, Symbol(b';')) => Self::START,
            (Self::Start(_), Symbol(b',')) | (Self::AfterWord | Self::Rest, _) => Self::Rest,
            (Self::Start(state), _) => match state.step(token) {
                Step::Continue(state) => Self::Start(state),
                Step::Constant(word) if word != "static" && name_of(word) != enum_name => {
                    Self::AfterWord
                }
                _ => Self::Rest,
            },
        })
    }
}
