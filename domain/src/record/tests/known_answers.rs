//! Every old game depends on these. The expected values come from `openapi/check_record.py`.

use crate::canonical::Digest;
use crate::log::{Secret, chosen_seed};
use crate::rules::Seed;

const SECRET: Secret = Secret::new([7; 32]);

fn seed() -> Seed {
    Seed(std::array::from_fn(|index| index as u8))
}

#[test]
fn the_stream_is_chacha20_across_its_blocks() {
    let mut stream = seed().stream("deck", &[1, 258]);
    let words: Vec<_> = (0..70).map(|_| stream.below(1 << 32)).collect();
    assert_eq!(
        [words[0], words[1], words[16], words[69]],
        [1234542438, 1617031027, 1987870600, 2455654078]
    );
}

#[test]
fn words_that_would_bias_a_draw_are_passed_over() {
    let mut stream = seed().stream("deck", &[1, 258]);
    assert_eq!(
        [(); 5].map(|()| stream.below((1 << 31) + 1)),
        [1234542438, 1617031027, 2084066260, 753335397, 1967516342]
    );
}

#[test]
fn the_shuffle_is_the_specified_one() {
    let mut cards: Vec<_> = (0..12).collect();
    seed().stream("deck", &[]).shuffle(&mut cards);
    assert_eq!(cards, [3, 4, 8, 0, 10, 2, 9, 6, 7, 1, 5, 11]);
}

#[test]
fn seeds_and_hashes_are_the_specified_ones() {
    let digests = [
        SECRET.commitment(),
        Digest(SECRET.seed(&[]).0),
        Digest(SECRET.seed(&["one".into(), "deux 🎲".into()]).0),
        Digest(chosen_seed("Quasimodo").0),
        SECRET.link(Digest([9; 32]), 258, br#"{"a":1}"#),
    ];
    assert_eq!(
        digests.map(|digest| digest.to_string()),
        [
            "f72e1776384a98c4c6943ad235e5f356b961cd7c6274665292b09f217021986f",
            "7a0e7acf2d5977375f5e014740ca9245d8e4774d9db6f3bc4a67fc21504eb87b",
            "a4cbf79664cd4e8b69cc16bcea271e95819730cd48501f56e8771e5bd621f961",
            "830dedf3a49adf2b3421488dbd71c8df3877ee8de512b2f6d4f94f10cc39e9ff",
            "b8f9d0f13711dd228874b1c88746aa87c820dd8bbc7b626e7bfab21a39620648",
        ]
    );
}
