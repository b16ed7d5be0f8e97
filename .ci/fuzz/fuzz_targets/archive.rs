#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gsa_fuzz::unpack(bytes));
