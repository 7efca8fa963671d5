//! `Bridge`, beside the glue that looks up its class, field or method at each call.

use java_enum::jni::{Bridge, Error};
use java_enum::{EnumSet, JavaEnum};
use java_enum_benches::{OURS, Results, inputs};
use jni::objects::{JObject, JString};
use jni::refs::IntoAuto;
use jni::strings::JNIString;
use jni::{Env, InitArgsBuilder, JavaVM, jni_sig, jni_str};

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "java.time.DayOfWeek", rename_all = "UPPERCASE")]
enum Day {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

fn to_java_by_name<'a>(env: &mut Env<'a>, day: Day) -> Result<JObject<'a>, Error> {
    let class = jni_str!("java/time/DayOfWeek");
    Ok(env
        .get_static_field(class, JNIString::new(day.name()), jni_sig!("Ljava/time/DayOfWeek;"))?
        .l()?)
}

fn to_rust_by_name(env: &mut Env<'_>, day: &JObject<'_>) -> Result<Day, Error> {
    let name =
        env.call_method(day, jni_str!("name"), jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    let name = env.cast_local::<JString<'_>>(name)?.auto().try_to_string(env)?;
    Ok(Day::value_of(&name).unwrap())
}

fn to_rust_by_ordinal(env: &mut Env<'_>, day: &JObject<'_>) -> Result<Day, Error> {
    let ordinal = env.call_method(day, jni_str!("ordinal"), jni_sig!("()I"), &[])?.i()?;
    Ok(Day::values()[ordinal as usize])
}

fn main() -> Result<(), Error> {
    let mut results = Results::default();
    let vm = JavaVM::new(InitArgsBuilder::new().build().unwrap()).expect("a JDK on the PATH");
    vm.attach_current_thread(|env| {
        let bridge = Bridge::<Day>::new(env)?;
        let days = &inputs::shuffled(Day::values())[..1024];
        let objects = EnumSet::all()
            .iter()
            .map(|day| bridge.to_java(env, day))
            .collect::<Result<Vec<_>, _>>()?;
        let object = |day: &Day| &objects[day.ordinal()];
        results
            .race("To Java", "`DayOfWeek`")
            .enter(OURS, days, |&day| bridge.to_java(env, day).unwrap().auto().is_null().into())
            .enter("Glue, by name", days, |&day| {
                to_java_by_name(env, day).unwrap().auto().is_null().into()
            });
        results
            .race("To Rust", "`DayOfWeek`")
            .enter(OURS, days, |day| bridge.to_rust(env, object(day)).unwrap().ordinal())
            .enter("Glue, by name", days, |day| {
                to_rust_by_name(env, object(day)).unwrap().ordinal()
            })
            .enter("Glue, by ordinal", days, |day| {
                to_rust_by_ordinal(env, object(day)).unwrap().ordinal()
            });
        results.print_each();
        Ok(())
    })
}
