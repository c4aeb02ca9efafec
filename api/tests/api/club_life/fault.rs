//! A broken promise.

#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// Shrinking keeps to stories that break the same promise.
    pub(super) promise: &'static str,
    pub(super) detail: String,
}

pub(super) type Checked<T = ()> = Result<T, Fault>;

/// Returns a [`Fault`] unless the condition holds.
macro_rules! promise {
    ($promise:expr, $holds:expr, $($detail:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::club_life::fault::Fault {
                promise: $promise,
                detail: format!($($detail)+),
            });
        }
    };
}
pub(super) use promise;

/// Compares what the server shows with what the model expects.
pub(super) fn agree<T: PartialEq + std::fmt::Debug>(
    promise: &'static str,
    what: impl std::fmt::Display,
    shown: T,
    expected: T,
) -> Checked {
    promise!(
        promise,
        shown == expected,
        "{what}: {shown:?} is shown, {expected:?} expected"
    );
    Ok(())
}
