//! Passes constants and sets across JNI, with the `jni` crate.
//!
//! ```
//! use java_enum::jni::{Bridge, Error};
//! use java_enum::{CostType, JavaEnum};
//! use jni::{Env, objects::JObject};
//!
//! fn next<'a>(env: &mut Env<'a>, costs: &Bridge<CostType>, cost: &JObject) -> Result<JObject<'a>, Error> {
//!     let cost = costs.to_rust(env, cost)?;
//!     costs.to_java(env, CostType::from_ordinal(cost.ordinal() + 1).unwrap_or(cost))
//! }
//! ```

mod bindings;
mod error;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Debug, Formatter};

use jni::objects::{Global, JClass, JCollection, JObject, JObjectArray};
use jni::refs::IntoAuto;
use jni::strings::JNIString;
use jni::{Env, jni_sig, jni_str};

use self::bindings::{JEnum, JEnumSet};
pub use self::error::Error;
use self::error::{BridgeFault, differences, has_name_of};
use crate::{EnumSet, JavaEnum};

/// The constants of `E`, paired by name with those of a class that a JVM has loaded.
///
/// The class may have other constants than `E`, or another order. Making a bridge takes a few JNI
/// calls for each constant, so make it once and keep it: it is `Send` and `Sync`, and keeps its
/// class loaded. No method leaves an exception pending, or a local reference but its result. An
/// exception that was pending before the call is an error, and stays pending.
///
/// ```
/// use std::sync::OnceLock;
///
/// use java_enum::CostType;
/// use java_enum::jni::{Bridge, Error};
///
/// fn costs(env: &mut jni::Env) -> Result<&'static Bridge<CostType>, Error> {
///     static COSTS: OnceLock<Bridge<CostType>> = OnceLock::new();
///     if let Some(costs) = COSTS.get() {
///         return Ok(costs);
///     }
///     let costs = Bridge::new(env)?;
///     Ok(COSTS.get_or_init(|| costs))
/// }
/// ```
pub struct Bridge<E: JavaEnum> {
    class: Global<JClass<'static>>,
    class_name: String,
    /// By Java's ordinals.
    constants: Vec<Paired<E>>,
    /// Java's ordinal for each of Rust's.
    java_ordinals: Vec<Option<usize>>,
}

struct Paired<E> {
    name: String,
    object: Global<JObject<'static>>,
    rust: Option<E>,
}

impl<E: JavaEnum> Bridge<E> {
    /// Finds the class that `#[java(class = "...")]` names: as JNI's `FindClass` does, or else
    /// through the thread's context class loader.
    ///
    /// # Errors
    ///
    /// If the class can't be found or initialised, or is no enum. For a class that neither loader
    /// sees, use [`with_class`](Self::with_class).
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env) -> Result<(), Error> {
    /// let costs = Bridge::<CostType>::new(env)?;
    /// # Ok(()) }
    /// ```
    pub fn new(env: &mut Env<'_>) -> Result<Self, Error> {
        let name = E::declaring_class().name();
        in_frame(env, |env| {
            let class = match env.find_class(JNIString::new(name.replace('.', "/"))) {
                Err(jni::errors::Error::NoClassDefFound { .. }) => {
                    env.load_class(JNIString::new(name))
                }
                found => found,
            };
            Self::with_class(env, &class.map_err(|cause| BridgeFault::NoClass { name, cause })?)
        })
    }

    /// Uses this class, whatever its name and its loader. The class of a constant with a body
    /// stands for its enum.
    ///
    /// # Errors
    ///
    /// If the class is null, can't be initialised, or is no enum.
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env, class: jni::objects::JClass) -> Result<(), Error> {
    /// let costs = Bridge::<CostType>::with_class(env, &class)?;
    /// # Ok(()) }
    /// ```
    pub fn with_class(env: &mut Env<'_>, class: &JClass<'_>) -> Result<Self, Error> {
        if class.is_null() {
            let name = E::declaring_class().name();
            return Err(Error::mismatch(format!("expected the class of {name}, but got null")));
        }

        in_frame(env, |env| {
            let class = &declaring_class(env, class)?;
            let class_name = class.get_name(env)?.try_to_string(env)?;
            let objects = env
                .call_method(
                    class,
                    jni_str!("getEnumConstants"),
                    jni_sig!("()[Ljava/lang/Object;"),
                    &[],
                )?
                .l()?;
            let objects = env.cast_local::<JObjectArray<'_>>(objects)?;
            if objects.is_null() {
                return Err(Error::mismatch(format!("the class {class_name} is not an enum")));
            }
            let mut constants = Vec::new();
            let mut java_ordinals = alloc::vec![None; E::values().len()];
            for ordinal in 0..objects.len(env)? {
                let object = objects.get_element(env, ordinal)?.auto();
                let name =
                    env.as_cast::<JEnum<'_>>(&*object)?.name(env)?.auto().try_to_string(env)?;
                let rust = E::value_of(&name).ok();
                if let Some(rust) = rust {
                    java_ordinals[rust.ordinal()] = Some(ordinal);
                }
                constants.push(Paired { name, object: env.new_global_ref(&*object)?, rust });
            }
            Ok(Self { class: env.new_global_ref(class)?, class_name, constants, java_ordinals })
        })
    }

    /// A local reference to Java's constant of the same name.
    ///
    /// # Errors
    ///
    /// If Java has no such constant.
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env, costs: &Bridge<CostType>) -> Result<(), Error> {
    /// let object = costs.to_java(env, CostType::STATIC)?;
    /// # Ok(()) }
    /// ```
    pub fn to_java<'local>(
        &self,
        env: &mut Env<'local>,
        constant: E,
    ) -> Result<JObject<'local>, Error> {
        Ok(env.new_local_ref(self.object(constant)?)?)
    }

    /// Rust's constant of the same name.
    ///
    /// # Errors
    ///
    /// If the object is null, is of another class, or is a constant that `E` lacks. `fallback` and
    /// `alias` don't apply.
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env, costs: &Bridge<CostType>, object: jni::objects::JObject) -> Result<(), Error> {
    /// let cost: CostType = costs.to_rust(env, &object)?;
    /// # Ok(()) }
    /// ```
    pub fn to_rust(&self, env: &mut Env<'_>, object: &JObject<'_>) -> Result<E, Error> {
        let paired = match env.as_cast::<JEnum<'_>>(object) {
            Ok(constant) if !constant.is_null() => {
                self.constants.get(constant.ordinal(env)? as usize)
            }
            Ok(_) | Err(jni::errors::Error::WrongObjectType) => None,
            Err(error) => return Err(error.into()),
        };
        let paired = match paired {
            Some(paired) if env.is_same_object(object, &paired.object)? => paired,
            _ => return Err(self.unexpected(env, object, "a constant of")),
        };
        paired.rust.ok_or_else(|| {
            self.drift(&format!("has the constant {}, and Rust's doesn't", paired.name))
        })
    }

    /// A local reference to a new `java.util.EnumSet` of the same constants.
    ///
    /// # Errors
    ///
    /// If Java lacks one of them.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumSet, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env, costs: &Bridge<CostType>) -> Result<(), Error> {
    /// let set = costs.set_to_java(env, EnumSet::all())?;
    /// # Ok(()) }
    /// ```
    pub fn set_to_java<'local>(
        &self,
        env: &mut Env<'local>,
        set: EnumSet<E>,
    ) -> Result<JObject<'local>, Error> {
        require_no_exception(env)?;
        let result =
            env.with_local_frame_returning_local::<_, JObject<'_>, Error>(FRAME_CAPACITY, |env| {
                let java = JEnumSet::none_of(env, &self.class)?;
                for constant in set {
                    java.add(env, self.object(constant)?)?;
                }
                Ok(java.into())
            });
        result.map_err(|error| error.with_exception_caught(env))
    }

    /// The constants in any `java.util.Collection`.
    ///
    /// # Errors
    ///
    /// If the object is null or no collection, or as [`to_rust`](Self::to_rust) for an element.
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env, costs: &Bridge<CostType>, list: jni::objects::JObject) -> Result<(), Error> {
    /// let is_static = costs.set_to_rust(env, &list)?.contains(CostType::STATIC);
    /// # Ok(()) }
    /// ```
    pub fn set_to_rust(
        &self,
        env: &mut Env<'_>,
        collection: &JObject<'_>,
    ) -> Result<EnumSet<E>, Error> {
        in_frame(env, |env| {
            let elements = match env.as_cast::<JCollection<'_>>(collection) {
                Ok(collection) if !collection.is_null() => collection.to_array(env)?,
                Ok(_) | Err(jni::errors::Error::WrongObjectType) => {
                    return Err(self.unexpected(env, collection, "a collection of"));
                }
                Err(error) => return Err(error.into()),
            };

            let mut set = EnumSet::new();
            for index in 0..elements.len(env)? {
                let element = elements.get_element(env, index)?.auto();
                set.insert(self.to_rust(env, &element)?);
            }
            Ok(set)
        })
    }

    /// Checks that both sides have the same names in the same order, for code that passes ordinals.
    ///
    /// # Errors
    ///
    /// The error names the differences.
    ///
    /// ```
    /// # use java_enum::{CostType, jni::{Bridge, Error}};
    /// # fn example(env: &mut jni::Env) -> Result<(), Error> {
    /// Bridge::<CostType>::new(env)?.verify()?;
    /// # Ok(()) }
    /// ```
    pub fn verify(&self) -> Result<(), Error> {
        let names = self.constants.iter().map(|paired| paired.name.as_str());
        let rust = E::declaring_class().constant_names();
        if names.clone().eq(rust.iter().copied()) {
            return Ok(());
        }

        Err(self.drift(&format!("differs from Rust's: {}", differences(names, rust))))
    }

    fn object(&self, constant: E) -> Result<&JObject<'static>, Error> {
        match self.java_ordinals[constant.ordinal()] {
            Some(ordinal) => Ok(&self.constants[ordinal].object),
            None => Err(self.drift(&format!("has no constant {}", constant.name()))),
        }
    }

    fn drift(&self, problem: &str) -> Error {
        Error::mismatch(format!("Java's {} {problem}", self.class_name))
    }

    #[cold]
    fn unexpected(&self, env: &mut Env<'_>, object: &JObject<'_>, expected: &str) -> Error {
        let class = &self.class_name;
        let got = |found| Error::mismatch(format!("expected {expected} {class}, but got {found}"));
        if object.is_null() {
            return got("null");
        }
        let found = in_frame(env, |env| {
            let found = env.get_object_class(object)?.get_name(env)?.try_to_string(env)?;
            let remark =
                if has_name_of(&found, class) { ", from another class loader" } else { "" };
            Ok(format!("an object of class {found}{remark}"))
        });
        match found {
            Ok(ref found) => got(found),
            Err(error) => error,
        }
    }
}

const FRAME_CAPACITY: usize = 16;

/// Frees the local references that `work` makes, and catches what Java throws.
fn in_frame<T>(
    env: &mut Env<'_>,
    work: impl FnOnce(&mut Env<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    require_no_exception(env)?;
    env.with_local_frame(FRAME_CAPACITY, work).map_err(|error| error.with_exception_caught(env))
}

/// An exception that is pending already is the caller's, and must not be caught as ours.
fn require_no_exception(env: &Env<'_>) -> Result<(), Error> {
    match env.exception_check() {
        true => Err(jni::errors::Error::JavaException.into()),
        false => Ok(()),
    }
}

/// The enum that `class` extends, if it is the class of a constant's body, and otherwise `class`.
fn declaring_class<'local>(
    env: &mut Env<'local>,
    class: &JClass<'_>,
) -> Result<JClass<'local>, Error> {
    match env.get_superclass(class)? {
        Some(parent)
            if env.call_method(&parent, jni_str!("isEnum"), jni_sig!("()Z"), &[])?.z()? =>
        {
            Ok(parent)
        }
        _ => Ok(env.new_local_ref(class)?),
    }
}

impl<E: JavaEnum> Debug for Bridge<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Bridge").field(&self.class_name).finish()
    }
}
