//! The `parvis` program. All that it does is in the library.

mod allocator;

use std::process::ExitCode;

fn main() -> ExitCode {
    allocator::keep_large_blocks_apart();
    parvis::run()
}
