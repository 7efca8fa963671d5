//! The predicate of a `cfg`, as `--mirrors-if` takes it.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, LitStr, Token, parenthesized, token};

/// Its text is rebuilt from what was parsed, so that nothing but a predicate gets into the port.
#[derive(Clone)]
pub(crate) struct Predicate(String);

impl Parse for Predicate {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let name = input.call(Ident::parse_any)?;
        if input.parse::<Option<Token![=]>>()?.is_some() {
            return Ok(Self(format!("{name} = {:?}", input.parse::<LitStr>()?.value())));
        }
        if !input.peek(token::Paren) {
            return Ok(Self(name.to_string()));
        }

        let inside;
        parenthesized!(inside in input);
        let mut parts = Vec::new();
        for predicate in inside.parse_terminated(Self::parse, Token![,])? {
            parts.push(predicate.0);
        }

        if name == "all" || name == "any" || (name == "not" && parts.len() == 1) {
            Ok(Self(format!("{name}({})", parts.join(", "))))
        } else {
            Err(input.error("expected `all`, `any` or `not`"))
        }
    }
}

impl FromStr for Predicate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        syn::parse_str(text)
            .map_err(|_| r#"expected a `cfg` predicate, such as `test` or `feature = "java"`"#)
    }
}

impl Display for Predicate {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
