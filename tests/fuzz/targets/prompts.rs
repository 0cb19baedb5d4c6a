#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlour::fuzz::prompts(bytes));
