//! The few annotations that matter to a port.

use super::value::{Known, Value};

/// The simple names of Jackson's annotations that bear on how an enum is written or read.
pub(crate) const JACKSON: [&str; 12] = [
    "EnumNaming",
    "JsonAlias",
    "JsonCreator",
    "JsonDeserialize",
    "JsonEnumDefaultValue",
    "JsonFormat",
    "JsonKey",
    "JsonProperty",
    "JsonRawValue",
    "JsonSerialize",
    "JsonTypeInfo",
    "JsonValue",
];
pub(crate) const GSON: [&str; 2] = ["JsonAdapter", "SerializedName"];

/// It marks an annotation that stands for the others on it.
pub(crate) const BUNDLE_MARK: &str = "JacksonAnnotationsInside";

#[derive(Clone, Debug)]
pub(crate) struct Annotation {
    pub package: String,
    pub name: String,
    /// An enum's constant is its name, as text.
    pub elements: Vec<(String, Known)>,
    pub place: Target,
}

/// Where an annotation stands, seen from what lists it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Own,
    /// On an interface, or on a method that this one overrides.
    Inherited,
    /// On the static method or the constructor of this name. The enum lists it.
    Factory {
        name: String,
        /// Its position among the finders, since overloads share the name.
        finder: Option<usize>,
    },
    /// Anywhere else, or inside a bundle, so that its effect is not worked out. The enum lists it.
    Elsewhere,
}

impl Annotation {
    /// Whether an annotation of this simple name is worth keeping.
    pub(crate) fn matters(name: &str) -> bool {
        name == "Deprecated" || JACKSON.contains(&name) || GSON.contains(&name)
    }

    /// Stands for a user's annotation that carries some of Jackson's.
    pub(crate) fn bundle(name: &str) -> Self {
        let package = "com.fasterxml.jackson.annotation".to_owned();
        let name = name.to_owned();
        Self { package, name, elements: Vec::new(), place: Target::Elsewhere }
    }

    /// The same annotation in another place, unless its effect is already uncertain.
    pub(crate) fn at(&self, place: &Target) -> Self {
        let place = if self.place == Target::Elsewhere { &self.place } else { place };
        Self { place: place.clone(), ..self.clone() }
    }

    pub(crate) fn element(&self, name: &str) -> Known<Option<&Value>> {
        let element = self.elements.iter().find(|(key, _)| key == name);
        element.map(|(_, value)| value.as_ref().map_err(Clone::clone)).transpose()
    }
}

pub(crate) fn is_deprecated(annotations: &[Annotation]) -> bool {
    annotations.iter().any(|Annotation { package, name, place, .. }| {
        name == "Deprecated"
            && ["java.lang", "kotlin"].contains(&package.as_str())
            && *place == Target::Own
    })
}

/// Whether an annotation with an element could mean anything to a program that runs.
pub(crate) fn may_have_effect(simple_name: &str) -> bool {
    !["Deprecated", "SinceKotlin", "SuppressWarnings"].contains(&simple_name)
}
