//! Argon2id, off the async threads and a few at a time, so that a flood of logins takes neither
//! the processor nor the memory that turns need.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::lane::Lane;
use crate::problem::Problem;

const CHARACTERS: RangeInclusive<usize> = 8..=256;
const MAX_WAITING: usize = 128;
/// Each hash takes 19 MiB while it runs.
const MAX_RUNNING: usize = 4;

pub(crate) struct Passwords(Lane);

impl Passwords {
    pub(crate) fn new() -> Self {
        Self(Lane::new(MAX_RUNNING, MAX_WAITING))
    }

    /// Checks and hashes a password that somebody chose in the body's `field`.
    pub(crate) async fn hash(&self, field: &str, password: &str) -> Result<String, Problem> {
        if !CHARACTERS.contains(&password.chars().count()) {
            let (least, most) = CHARACTERS.into_inner();
            return Err(Problem::invalid_field(
                field,
                format!("A password has {least} to {most} characters."),
            ));
        }
        let hash = self
            .run(password, |password| {
                Argon2::default().hash_password(password)
            })
            .await?;
        Ok(hash.map_err(Problem::internal)?.to_string())
    }

    /// Without a `hash` this takes as long as with one, so timing does not tell which names exist.
    pub(crate) async fn matches(
        &self,
        password: &str,
        hash: Option<&str>,
    ) -> Result<bool, Problem> {
        let hash = hash
            .map(PasswordHash::new)
            .transpose()
            .map_err(Problem::internal)?;
        self.run(password, move |password| match hash {
            Some(hash) => Argon2::default().verify_password(password, &hash).is_ok(),
            None => {
                std::hint::black_box(Argon2::default().hash_password(password)).ok();
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let password = password.to_owned();
        // Keyboards differ in how they encode an accented letter.
        let normalised = move || work(password.nfkc().collect::<String>().as_bytes());
        self.0.run(normalised).await
    }
}
