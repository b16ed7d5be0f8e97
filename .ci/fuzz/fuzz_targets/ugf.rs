#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gsa_fuzz::read(bytes, gsa::input::Format::Ugf));
