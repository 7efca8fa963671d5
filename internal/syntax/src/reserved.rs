//! The names that no getter or look-up can have.

/// The methods that every derived enum has, inherently or through the trait.
pub const METHODS: [&str; 8] = [
    "values",
    "value_of",
    "ordinal",
    "from_ordinal",
    "name",
    "compare_to",
    "declaring_class",
    "describe_constable",
];

/// What to call a getter whose own name is that of a method that the enum already has.
pub fn substitute(name: &str, is_label_free: bool) -> String {
    if name == "name" && is_label_free { "label".to_owned() } else { format!("own_{name}") }
}
