//! Where memory comes from: small blocks from mimalloc, which is faster at a turn's many, and large
//! ones from the system, which gives them back at once. A password's hash takes 19 MiB.

use std::alloc::{GlobalAlloc, Layout, System};

use mimalloc::MiMalloc;

const LARGE: usize = 1 << 20;

struct BySize;

#[global_allocator]
static ALLOCATOR: BySize = BySize;

// SAFETY: a block's size decides which allocator it belongs to, and callers pass that size back.
unsafe impl GlobalAlloc for BySize {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.alloc(layout) },
            _ => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.dealloc(block, layout) },
            _ => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (layout.size(), size) {
            (..LARGE, ..LARGE) => unsafe { MiMalloc.realloc(block, layout, size) },
            (LARGE.., LARGE..) => unsafe { System.realloc(block, layout, size) },
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}

/// Once glibc has seen one large block freed, it takes the next ones from its heaps, where they
/// fragment and stay: hundreds of MiB after a burst of logins. A fixed threshold stops that.
pub(crate) fn keep_large_blocks_apart() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only tunes the allocator, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE as libc::c_int);
    }
}

#[cfg(test)]
mod tests {
    use super::LARGE;

    #[test]
    fn a_block_keeps_its_bytes_as_it_grows_and_shrinks_past_the_boundary() {
        let pattern = |length| (0..length).map(|index| (index % 251) as u8);
        let mut bytes = Vec::new();
        pattern(3 * LARGE).for_each(|byte| bytes.push(byte));
        assert!(bytes.iter().copied().eq(pattern(3 * LARGE)));
        bytes.truncate(1000);
        bytes.shrink_to_fit();
        assert!(bytes.into_iter().eq(pattern(1000)));
    }
}
