//! A simulated game in which programs have seats. It is played at a real table, kept in memory, so that
//! a program is shown exactly what the API would show it.

use std::sync::Arc;

use anyhow::Context;
use jiff::Timestamp;
use parvis_domain::internal::bots::{Bot, Contest};
use parvis_domain::internal::decide::{Change, Proposal, TableTransaction};
use parvis_domain::internal::ids::UserId;
use parvis_domain::internal::log::{Seating, Secret};
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::TableError;
use parvis_domain::internal::views::{Game, Labels};
use serde_json::Value;
use uuid::Uuid;

use super::program::Program;

pub(super) enum Sitter {
    Bot(Bot),
    Program(Program),
}

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn user(seat: Seat) -> UserId {
    Uuid::from_u128(u128::from(seat.0) + 1).into()
}

fn after(
    so_far: Change,
    decide: impl FnOnce(TableTransaction) -> Result<TableTransaction, TableError>,
) -> Result<Change, TableError> {
    decide(TableTransaction::new(
        so_far.table,
        so_far.instructions,
        Arc::default(),
        NOW,
    )?)?
    .close()
}

fn count_commands(change: &Change) -> u32 {
    let in_entry = |body: &str| {
        let entry: Value = serde_json::from_str(body).unwrap_or_default();
        ["commands", "answers"].map(|list| entry["action"][list].as_array().map_or(0, Vec::len))
    };
    change
        .entries
        .iter()
        .flat_map(|entry| in_entry(&entry.body))
        .sum::<usize>() as u32
}

/// `sitters` are by seat, and at least one is a program. `number` tells the game from the others of its run.
pub(super) fn play(
    terms: Proposal,
    number: u32,
    sitters: &mut [&mut Sitter],
) -> anyhow::Result<Contest> {
    let seated = || (0..).map(Seat).zip(sitters.iter());
    let host = seated().find(|(_, sitter)| matches!(sitter, Sitter::Program(_)));
    let (host, _) = host.context("no program has a seat")?;
    let terms = Proposal {
        own_seats: vec![host],
        seating: Seating::Chosen,
        ..terms
    };
    // The seed is chosen, so the secret decides nothing.
    let (id, secret) = (
        Uuid::from_u128(u128::from(number) + 1),
        Secret::new([0; 32]),
    );
    let mut opening =
        TableTransaction::create(id.into(), secret, user(host), &terms, Arc::default(), NOW)?;
    for (seat, sitter) in seated().filter(|(seat, _)| *seat != host) {
        opening = match sitter {
            Sitter::Bot(bot) => opening.add_bot(user(host), *bot, Some(seat))?,
            Sitter::Program(_) => opening.join(user(seat), Some(seat))?,
        };
    }
    let (mut so_far, mut commands) = (opening.close()?, 0);
    loop {
        commands += count_commands(&so_far);
        let table = &so_far.table;
        if let Some(outcome) = table.outcome().cloned() {
            return Ok(Contest { outcome, commands });
        }
        let asked = table
            .waiting()
            .iter()
            .next()
            .filter(|_| !table.awaits_bot());
        let asked = asked.map(|seat| (seat, &mut *sitters[seat.index()]));
        let Some((seat, Sitter::Program(program))) = asked else {
            so_far = after(so_far, TableTransaction::bot_turn)?;
            continue;
        };
        let game = Game::of(table, Viewer::Seat(seat), Labels::NONE);
        let command = [program.decide(serde_json::to_string(&game)?)?];
        let prompt = game
            .you
            .and_then(|you| you.prompt)
            .context("a seat that is waited for has a prompt")?;
        let turn = after(so_far, |transaction| {
            transaction.turn(user(seat), &prompt.id, &command, None)
        });
        so_far = turn.map_err(|why| program.refused(&command[0], why))?;
    }
}
