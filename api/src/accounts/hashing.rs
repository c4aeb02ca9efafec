//! Argon2id, off the async threads and a few at a time, so that a flood of logins takes neither
//! the processor nor the memory that turns need.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher as _, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::platform::cpu_pool::CpuPool;
use crate::platform::error::Error;

const CHARACTERS: RangeInclusive<usize> = 8..=256;
const MAX_WAITING: usize = 128;
/// Each hash takes 19 MiB while it runs.
const MAX_RUNNING: usize = 4;

pub(super) struct PasswordHasher(CpuPool);

impl PasswordHasher {
    pub(super) fn new() -> Self {
        Self(CpuPool::new("password", MAX_RUNNING, MAX_WAITING))
    }

    /// Checks and hashes a password that somebody chose in the body's `field`.
    pub(super) async fn hash(&self, field: &str, password: &str) -> Result<String, Error> {
        if !CHARACTERS.contains(&password.chars().count()) {
            let (least, most) = CHARACTERS.into_inner();
            return Err(Error::invalid_field(
                field,
                format!("A password has {least} to {most} characters."),
            ));
        }
        let hash = self
            .run(password, |password| {
                Argon2::default().hash_password(password)
            })
            .await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    /// Without a `hash` this takes as long as with one, so timing does not tell which names exist.
    pub(super) async fn matches(&self, password: &str, hash: Option<&str>) -> Result<bool, Error> {
        let hash = hash
            .map(PasswordHash::new)
            .transpose()
            .map_err(Error::internal)?;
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
    ) -> Result<T, Error> {
        let password = password.to_owned();
        // Keyboards differ in how they encode an accented letter.
        let normalised = move || work(password.nfkc().collect::<String>().as_bytes());
        Ok(self.0.run(normalised).await?)
    }
}
