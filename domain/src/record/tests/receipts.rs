//! What a player's receipt and the server's published keys add.

use super::*;

fn published(keys: &[(&SigningKey, &str)]) -> PublishedKeys {
    let jwk = |(key, purpose): &(&SigningKey, &str)| {
        let mut jwk = json!(key.endorse(&begun().table).key);
        jwk["purpose"] = json!(purpose);
        jwk
    };
    let set = json!({"keys": keys.iter().map(jwk).collect::<Vec<_>>()});
    PublishedKeys::read(set.to_string().as_bytes()).unwrap()
}

#[test]
fn a_receipt_convicts_a_history_that_the_key_holder_rewrote() {
    let mut played = begun();
    let before = server_key().receipt(&played.table);
    played.play(played.awaited(), 0);
    let after = server_key().receipt(&played.table);

    let honest = verify(&file_of(&called_off(played, 0))).unwrap();
    assert_eq!(honest.check_receipt(&after, None), Ok(6));
    assert_eq!(
        honest.check_receipt(&format!(" \"{after}\"\r\n"), None),
        Ok(6)
    );

    let rewritten = verify(&file_of(&called_off(begun(), 1))).unwrap();
    assert_eq!(rewritten.check_receipt(&before, None), Ok(5));
    let fault = rewritten.check_receipt(&after, None).unwrap_err();
    assert!(
        fault
            .to_string()
            .starts_with("entry 6: The server signed another hash")
    );

    let mut cut_short = begun();
    cut_short.request(|tx| tx.abort()).unwrap();
    let fault = record_of(&cut_short).check_receipt(&honest.endorsement.signature, None);
    assert!(
        fault
            .unwrap_err()
            .to_string()
            .contains("the record ends earlier")
    );
}

#[test]
fn a_false_or_foreign_receipt_convicts_nobody() {
    let record = record_of(&called_off(begun(), 0));
    let receipt = server_key().receipt(&begun().table);
    for (index, letter) in receipt.char_indices() {
        let mut false_one = receipt.clone();
        false_one.replace_range(index..=index, if letter == 'A' { "B" } else { "A" });
        let verdict = record.check_receipt(&false_one, None);
        assert!(matches!(verdict, Err(Fault::Receipt(_))), "{index}");
    }
    let foreign = server_key().sign(&Claims {
        game: crate::ids::GameId::NIL,
        seq: 5,
        hash: record.log()[5].hash,
    });
    let fault = record.check_receipt(&foreign, None).unwrap_err();
    assert!(fault.to_string().starts_with("It is for another game"));
}

#[test]
fn published_keys_prove_the_origin_and_vouch_for_retired_keys() {
    let record = record_of(&called_off(begun(), 0));
    let (current, retired) = (server_key(), SigningKey::new(&[2; 32]));
    let ours = published(&[(&current, "records"), (&retired, "records")]);
    assert_eq!(record.check_origin(&ours), Ok(()));
    let others = published(&[(&current, "tokens"), (&retired, "records")]);
    assert!(record.check_origin(&others).is_err());

    let old = retired.receipt(&begun().table);
    assert_eq!(record.check_receipt(&old, Some(&ours)), Ok(5));
    assert!(matches!(
        record.check_receipt(&old, None),
        Err(Fault::Receipt(_))
    ));
}

#[test]
fn what_a_revoked_key_signed_still_verifies_and_is_known_for_it() {
    let record = record_of(&called_off(begun(), 0));
    let (leaked, sound) = (server_key(), SigningKey::new(&[2; 32]));
    let read = |revoked_at: Value| {
        let mut jwks = [&leaked, &sound].map(|key| json!(key.endorse(&begun().table).key));
        jwks[0]["revoked_at"] = revoked_at;
        PublishedKeys::read(json!({ "keys": jwks }).to_string().as_bytes())
    };
    let keys = read(json!("2026-03-01T13:00:00+01:00")).unwrap();
    let noon = "2026-03-01T12:00:00Z".parse().ok();
    assert_eq!(record.check_origin(&keys), Ok(()));
    assert_eq!(keys.record_key_revoked_at(&record), noon);
    for (key, revoked_at) in [(&leaked, noon), (&sound, None)] {
        let receipt = format!("\"{}\"\n", key.receipt(&begun().table));
        assert_eq!(record.check_receipt(&receipt, Some(&keys)), Ok(5));
        assert_eq!(keys.receipt_key_revoked_at(&receipt), revoked_at);
    }
    assert_eq!(
        read(Value::Null).unwrap().record_key_revoked_at(&record),
        None
    );
    let error = read(json!("yesterday")).err().unwrap();
    assert!(error.starts_with("keys[0].revoked_at: "), "{error}");
}
