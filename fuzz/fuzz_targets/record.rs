//! Any file is refused, or is a record that verifies again once it is written out.
#![no_main]

use parvis_domain::Record;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(record) = Record::verify_for_import(file) {
        let again = Record::verify(record.to_json().as_bytes()).expect("it verified before");
        assert_eq!(again.log(), record.log());
    }
});
