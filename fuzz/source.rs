#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| java_enum_fuzz::read("Fuzzed.java", bytes));
