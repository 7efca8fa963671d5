//! The native half of `Host.java`.

#![allow(missing_docs)]

use std::collections::HashSet;
use std::sync::OnceLock;

use java_enum::jni::{Bridge, Error};
use java_enum::{EnumSet, JavaEnum};
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JObject};
use jni::refs::IntoAuto;
use jni::{Env, EnvUnowned, jni_mangle};

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Host$State", rename_all = "UPPERCASE")]
enum State {
    New,
    Paid,
    #[java(name = "Größe")]
    Size,
    #[java(name = "\u{10400}")]
    Deseret,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "no.Such")]
enum Missing {}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Host$Unready")]
enum Unready {}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Nest$Newer", rename_all = "UPPERCASE")]
enum Plugin {
    Packed,
}

/// The result, or else the error's text, which can't be made while an exception is pending.
fn answer<'a>(
    mut env: EnvUnowned<'a>,
    work: impl FnOnce(&mut Env<'a>) -> Result<JObject<'a>, Error>,
) -> JObject<'a> {
    env.with_env(|env| work(env).or_else(|error| env.new_string(error.to_string()).map(Into::into)))
        .resolve::<ThrowRuntimeExAndDefault>()
}

#[jni_mangle("Host")]
pub fn convert<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    from: JClass<'a>,
    constant: JObject<'a>,
    to: JClass<'a>,
) -> JObject<'a> {
    answer(env, |env| {
        let state: State = Bridge::with_class(env, &from)?.to_rust(env, &constant)?;
        Bridge::with_class(env, &to)?.to_java(env, state)
    })
}

#[jni_mangle("Host")]
pub fn complement<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    class: JClass<'a>,
    constants: JObject<'a>,
) -> JObject<'a> {
    answer(env, |env| {
        let bridge = Bridge::<State>::with_class(env, &class)?;
        let set = bridge.set_to_rust(env, &constants)?;
        bridge.set_to_java(env, !set)
    })
}

#[jni_mangle("Host")]
pub fn verify<'a>(env: EnvUnowned<'a>, _: JClass<'a>, class: JClass<'a>) -> JObject<'a> {
    answer(env, |env| Bridge::<State>::with_class(env, &class)?.verify().map(|()| JObject::null()))
}

#[jni_mangle("Host")]
pub fn shared<'a>(env: EnvUnowned<'a>, _: JClass<'a>, constant: JObject<'a>) -> JObject<'a> {
    static BRIDGE: OnceLock<Bridge<State>> = OnceLock::new();
    answer(env, |env| {
        let bridge = BRIDGE.get_or_init(|| Bridge::new(env).unwrap());
        let state = bridge.to_rust(env, &constant)?;
        bridge.to_java(env, state)
    })
}

#[jni_mangle("Host")]
pub fn missing<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JObject<'a> {
    answer(env, |env| Bridge::<Missing>::new(env).map(|_| JObject::null()))
}

#[jni_mangle("Host")]
pub fn unready<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JObject<'a> {
    answer(env, |env| Bridge::<Unready>::new(env).map(|_| JObject::null()))
}

#[jni_mangle("Host")]
pub fn plugin<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JObject<'a> {
    answer(env, |env| Bridge::new(env)?.to_java(env, Plugin::Packed))
}

#[jni_mangle("Host")]
pub fn while_pending<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    constants: JObject<'a>,
) -> JObject<'a> {
    answer(env, |env| {
        let bridge = Bridge::<State>::new(env)?;
        _ = env.throw("the caller's");
        // Java gets the exception only if none of these clears it.
        _ = bridge.set_to_rust(env, &constants);
        _ = bridge.set_to_java(env, EnumSet::all());
        _ = Bridge::<State>::new(env);
        Ok(JObject::null())
    })
}

/// The JVM reuses the handles that are freed, so each leak would show as one more.
#[jni_mangle("Host")]
pub fn distinct_handles<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    constants: JObject<'a>,
    stranger: JObject<'a>,
) -> JObject<'a> {
    answer(env, |env| {
        let mut handles = HashSet::new();
        for _ in 0..1000 {
            let bridge = Bridge::<State>::new(env)?;
            let set = bridge.set_to_rust(env, &constants)?;
            drop(bridge.set_to_java(env, set)?.auto());
            assert!(
                bridge.to_rust(env, &stranger).is_err()
                    && bridge.set_to_rust(env, &stranger).is_err()
            );
            let constant = bridge.to_java(env, State::Paid)?.auto();
            bridge.to_rust(env, &constant)?;
            handles.insert(constant.as_raw());
        }
        Ok(env.new_string(handles.len().to_string())?.into())
    })
}
