//! The `parvis` program. All that it does is in the library.

#![forbid(unsafe_code)]

use std::process::ExitCode;

/// A turn makes many small allocations, at which this is faster than the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    parvis::run()
}
