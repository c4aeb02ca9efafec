//! What players give in advance: plans and standing orders.
//!
//! They are kept beside the log, hidden from the other players. The log holds only the commands that
//! they led to, so this is free to change as long as stored [`Instructions`] can still be read.

mod instructions;
mod plan;
mod preview;

pub use instructions::{Instructions, InstructionsError};
pub use plan::{Plan, PlanRequest, Step};
pub(crate) use preview::make_plan;
pub use preview::{NextStep, PlanPreview};
