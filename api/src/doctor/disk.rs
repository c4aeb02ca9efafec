//! Room on a disk.

use std::path::Path;

use indicatif::HumanBytes;

use super::Finding;

/// PostgreSQL's write-ahead log alone may grow by a gibibyte.
const COMFORTABLE: u64 = 2 << 30;
const NEARLY_FULL: u64 = 256 << 20;

/// Of the disk that holds `dir`, which has to take `bytes` more without trouble.
pub(super) fn check(dir: &Path, bytes: u64) -> Finding {
    let shown = dir.display();
    match rustix::fs::statvfs(dir) {
        Ok(disk) => judge(dir, disk.f_bavail.saturating_mul(disk.f_frsize), bytes),
        Err(error) => Finding::warning(
            format!("The room on the disk of {shown} cannot be seen: {error}."),
            "Look with `df -h` as a user who may enter that directory.",
        ),
    }
}

fn judge(dir: &Path, free: u64, bytes: u64) -> Finding {
    let fact = format!(
        "The disk of {} has {} free.",
        dir.display(),
        HumanBytes(free)
    );
    let wanted = COMFORTABLE + bytes;
    let remedy = format!("Free or add space, until it has {}.", HumanBytes(wanted));
    match free {
        ..NEARLY_FULL => Finding::problem(fact, remedy),
        free if free < wanted => Finding::warning(fact, remedy),
        _ => Finding::fine(fact),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doctor::Level;

    #[test]
    fn a_disk_needs_two_gibibytes_beside_what_it_has_to_take() {
        let level = |free_mib: u64| judge(Path::new("/"), free_mib << 20, 1 << 30).level;
        let expected = [Level::Problem, Level::Warning, Level::Warning, Level::Fine];
        assert!([255, 256, 3071, 3072].map(level) == expected);
    }
}
