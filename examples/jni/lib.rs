//! The native half of `Shop.java`. On Linux:
//!
//! ```sh
//! cargo build --example jni
//! javac -d target/shop examples/jni/Shop.java
//! java -cp target/shop Shop target/debug/examples/libjni.so
//! ```

use std::sync::OnceLock;

use java_enum::JavaEnum;
use java_enum::jni::{Bridge, Error};
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JObject};
use jni::{Env, EnvUnowned, jni_mangle};

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Shop$State", rename_all = "UPPERCASE", mirrors = "examples/jni/Shop.java")]
enum State {
    New,
    Paid,
    Shipped,
}

fn states(env: &mut Env<'_>) -> Result<&'static Bridge<State>, Error> {
    static STATES: OnceLock<Bridge<State>> = OnceLock::new();
    if let Some(states) = STATES.get() {
        return Ok(states);
    }
    let states = Bridge::new(env)?;
    Ok(STATES.get_or_init(|| states))
}

/// `Shop.next`
#[jni_mangle("Shop")]
pub fn next<'a>(mut env: EnvUnowned<'a>, _: JClass<'a>, state: JObject<'a>) -> JObject<'a> {
    env.with_env(|env| {
        let states = states(env)?;
        let next = match states.to_rust(env, &state)? {
            State::New => State::Paid,
            State::Paid | State::Shipped => State::Shipped,
        };
        states.to_java(env, next)
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

/// `Shop.others`
#[jni_mangle("Shop")]
pub fn others<'a>(mut env: EnvUnowned<'a>, _: JClass<'a>, set: JObject<'a>) -> JObject<'a> {
    env.with_env(|env| {
        let states = states(env)?;
        let set = states.set_to_rust(env, &set)?;
        states.set_to_java(env, !set)
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}
