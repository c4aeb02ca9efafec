//! Argon2id, off the async threads and a few at a time, so that a flood of logins takes neither
//! the processor nor the memory that turns need.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

const CHARACTERS: RangeInclusive<usize> = 8..=256;
const MAX_WAITING: usize = 128;
/// Each hash takes 19 MiB while it runs.
const MAX_RUNNING: usize = 4;

pub(crate) struct Passwords {
    waiting: Semaphore,
    running: Arc<Semaphore>,
}

impl Passwords {
    pub(crate) fn new() -> Self {
        return_large_blocks_to_the_system();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            waiting: Semaphore::new(MAX_WAITING),
            running: Arc::new(Semaphore::new((cores / 2).clamp(1, MAX_RUNNING))),
        }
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
        let _place = self
            .waiting
            .try_acquire()
            .map_err(|_| Problem::overloaded())?;
        let turn = Arc::clone(&self.running)
            .acquire_owned()
            .await
            .map_err(Problem::internal)?;
        let password = password.to_owned();
        let task = tokio::task::spawn_blocking(move || {
            // Held here, because the work goes on even if the client hangs up.
            let _turn = turn;
            // Keyboards differ in how they encode an accented letter.
            work(password.nfkc().collect::<String>().as_bytes())
        });
        task.await.map_err(Problem::internal)
    }
}

/// Once glibc has seen one block of a hash's size freed, it takes the next ones from its heaps,
/// where they fragment and stay: hundreds of MiB after a burst of logins. Fixed thresholds stop that.
fn return_large_blocks_to_the_system() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these calls only tune the allocator, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}
