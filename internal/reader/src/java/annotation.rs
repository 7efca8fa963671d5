//! The few annotations that matter to a port.

use super::value::{Known, Value};

pub(crate) const JACKSON_PACKAGE: &str = "com.fasterxml.jackson.annotation";
pub(crate) const GSON_PACKAGE: &str = "com.google.gson.annotations";
/// The packages that have the libraries' annotations.
pub(crate) const PACKAGES: [&str; 4] = [
    JACKSON_PACKAGE,
    GSON_PACKAGE,
    "com.fasterxml.jackson.databind.annotation",
    "tools.jackson.databind.annotation",
];

/// The simple names of Jackson's annotations that bear on how an enum is written or read.
pub(crate) const JACKSON: [&str; 15] = [
    "EnumNaming",
    "JsonAlias",
    "JsonCreator",
    "JsonDeserialize",
    "JsonDeserializeAs",
    "JsonEnumDefaultValue",
    "JsonFormat",
    "JsonKey",
    "JsonProperty",
    "JsonRawValue",
    "JsonSerialize",
    "JsonSerializeAs",
    "JsonSetter",
    "JsonTypeInfo",
    "JsonValue",
];
pub(crate) const GSON: [&str; 2] = ["JsonAdapter", "SerializedName"];

/// Marks a user's annotation as a bundle: one that stands for Jackson's annotations on it.
pub(crate) const BUNDLE_MARK: &str = "JacksonAnnotationsInside";

#[derive(Clone, Debug)]
pub(crate) struct Annotation {
    pub package: String,
    pub name: String,
    /// Each element's name and value. An enum constant is given as its name.
    pub elements: Vec<(String, Known)>,
    pub target: Target,
}

/// Where an annotation is written, relative to the enum, constant or member that lists it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// On that very item.
    Direct,
    /// On an interface, or on a method that this one overrides.
    Inherited,
    /// On the static method of this name. Listed by the enum.
    Factory {
        name: String,
        /// The method's position among the finders, since overloads share the name.
        finder: Option<usize>,
        /// Whether an annotation on a parameter [names a property](Annotation::names_property).
        has_named_parameter: bool,
    },
    /// Anywhere else, or inside a bundle, so its effect is unknown. Listed by the enum.
    Elsewhere,
}

impl Annotation {
    /// Whether an annotation of this simple name is worth keeping.
    pub(crate) fn matters(name: &str) -> bool {
        name == "Deprecated" || JACKSON.contains(&name) || GSON.contains(&name)
    }

    /// Stands for a user's annotation that carries some of Jackson's.
    pub(crate) fn bundle(name: &str) -> Self {
        let package = JACKSON_PACKAGE.to_owned();
        let name = name.to_owned();
        Self { package, name, elements: Vec::new(), target: Target::Elsewhere }
    }

    /// A copy with another target, unless the annotation's effect is already unknown.
    pub(crate) fn at(&self, target: &Target) -> Self {
        let target = if self.target == Target::Elsewhere { &self.target } else { target };
        Self { target: target.clone(), ..self.clone() }
    }

    /// Whether a parameter that has it may stand for a property of a JSON object.
    pub(crate) fn names_property(&self) -> bool {
        let can_name = self.package == JACKSON_PACKAGE
            && ["JsonProperty", "JsonSetter"].contains(&self.name.as_str());
        let has_name = match self.element("value") {
            Ok(name) => name.is_some_and(|name| *name != Value::text("")),
            Err(_) => true,
        };
        can_name && has_name || self.target == Target::Elsewhere
    }

    pub(crate) fn element(&self, name: &str) -> Known<Option<&Value>> {
        match self.elements.iter().find(|(key, _)| key == name) {
            Some((_, Ok(value))) => Ok(Some(value)),
            Some((_, Err(reason))) => Err(reason.clone()),
            None => Ok(None),
        }
    }
}

/// Jackson calls such a method even if it is private.
pub(crate) fn is_creator(annotations: &[Annotation]) -> bool {
    annotations.iter().any(|annotation| annotation.name == "JsonCreator")
}

pub(crate) fn is_deprecated(annotations: &[Annotation]) -> bool {
    annotations.iter().any(|Annotation { package, name, target, .. }| {
        name == "Deprecated"
            && ["java.lang", "kotlin"].contains(&package.as_str())
            && *target == Target::Direct
    })
}

/// Whether an annotation with an element could mean anything to a program that runs.
pub(crate) fn may_have_effect(simple_name: &str) -> bool {
    !["Deprecated", "SinceKotlin", "SuppressWarnings"].contains(&simple_name)
}
