//! Files as editors save them, and as nobody should.

use super::*;

fn saved_again(json: &Value) -> [Vec<u8>; 5] {
    let pretty = format!("{json:#}").replace('\n', "\r\n");
    let marked = format!("\u{feff}{pretty}");
    [
        json.to_string().replace('é', "\\u00E9").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        pretty.into(),
    ]
}

#[test]
fn a_record_that_an_editor_saved_again_is_the_same_record() {
    let written = record_of(&called_off(begun(), 0)).to_json();
    for file in saved_again(&serde_json::from_str(&written).unwrap()) {
        assert_eq!(Record::verify(&file).unwrap().to_json(), written);
    }
}

#[test]
fn a_component_file_that_an_editor_saved_again_is_the_same_set() {
    for set in catalog::all().iter().map(AnyRuleset::built_in_components) {
        for file in saved_again(set.json()) {
            assert_eq!(
                catalog::read_component_file(&file).unwrap().hash(),
                set.hash()
            );
        }
    }
}

#[test]
fn what_cannot_be_read_in_one_way_only_is_refused_with_its_cause() {
    let text = short_file().to_string();
    let twice = text.replacen(r#""seq":5"#, r#""seq":9,"seq":5"#, 1);
    let reserved = text.replacen(r#""seq":5"#, r#""$serde_json::private::RawValue":"5""#, 1);
    let fraction = text.replacen(r#""seq":5"#, r#""seq":5.0"#, 1);
    let unmarked = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let many = format!(r#"{{"a":[{}[]]}}"#, "[],".repeat(200_000));
    let cases: [(Vec<u8>, _); 16] = [
        (
            reserved.into(),
            "the key `$serde_json::private::RawValue` is reserved",
        ),
        (twice.into(), "entries[5]: the key `seq` is given twice"),
        (
            fraction.into(),
            "entries[5].seq: invalid type: floating point",
        ),
        (
            text.replace(":00Z", ":00+00:00").into(),
            "entry 0: Its time is not spelt",
        ),
        (unmarked, "neither UTF-8 nor UTF-16 with a byte order mark"),
        (b"{\"a\":\"\xe9\"}".into(), "neither UTF-8"),
        (
            format!("{text} {{}}").into(),
            "not JSON: trailing characters",
        ),
        (
            b"{\0}\0".into(),
            "not JSON: key must be a string at line 1 column 2",
        ),
        (Vec::new(), "The file is empty."),
        (b"[]".into(), "must hold a JSON object"),
        (vec![b'['; 100_000], "nested more than 32 levels deep"),
        (
            format!("[{}0]", "0,".repeat(1_000_000)).into(),
            "more than 1000000 values",
        ),
        (
            format!(r#"{{"a":"{}"}}"#, "a".repeat((1 << 20) + 1)).into(),
            "a: a string of more than 1048576 bytes",
        ),
        (
            format!(r#"{{"{}":0}}"#, "a".repeat(4097)).into(),
            "a key of more than 4096 bytes",
        ),
        (many.into(), "more than 200000 objects and arrays"),
        (
            vec![b' '; Record::MOST_BYTES + 1],
            "larger than 33554432 bytes",
        ),
    ];
    for (file, cause) in cases {
        let fault = Record::verify(&file).err().unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}
