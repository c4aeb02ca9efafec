//! The table, tested through whole requests.
