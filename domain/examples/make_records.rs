//! Plays the games under `tests/records` that the current rules versions still lack. It never
//! replaces a file: `cargo run -p parvis-domain --example make_records`

#![expect(clippy::disallowed_methods, reason = "it reads and writes files")]

use std::error::Error;
use std::path::Path;

use jiff::SignedDuration;
use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::{Outage, Proposal, TableTransaction, TermsChange};
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::ids::UserId;
use parvis_domain::internal::log::{Motion, Seating, Secret};
use parvis_domain::internal::people::NOBODY;
use parvis_domain::internal::plans::{PlanDraft, PlanPreview, PlanRequest};
use parvis_domain::internal::record::{Record, SigningKey};
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::TableError;
use parvis_domain::internal::testing::Rehearsal;
use parvis_domain::internal::views::{Game, Labels};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const DAY: SignedDuration = SignedDuration::from_hours(24);

fn main() -> Outcome {
    for title in catalog::all() {
        let proposal = |seats: u8, people: u8| {
            let mut proposal = Proposal::new(title.built_in_components(), seats);
            proposal.bots = vec![Bot::Random; usize::from(seats - people)];
            proposal.start_when_full = false;
            proposal
        };
        let (fewest, most) = title.seats().into_inner();
        let mut seeded = proposal(fewest, 1);
        seeded.bots.fill(Bot::Strong);
        seeded.seed = Some("Quasimodo".to_owned());
        keep(title, "seeded", &seeded, Evening::play_on)?;

        let mut timed = proposal(3, 2);
        timed.clock = serde_json::from_value(json!({"per_turn_seconds": DAY.as_secs()}))?;
        let lively = keep(title, "lively", &timed, Evening::play_lively)?;

        let mut fork =
            Proposal::fork(lively.table(), lively.log(), lively.table().seq() / 2, true)?;
        fork.own_seats = vec![Seat(0), Seat(2)];
        fork.bots = vec![Bot::Random];
        fork.start_when_full = false;
        keep(title, "fork", &fork, Evening::play_on)?;

        let mut hosted = proposal(4, 2);
        hosted.seating = Seating::Chosen;
        let label = format!("table-v{}", hosted.table_version);
        keep(title, &label, &hosted, Evening::play_hosted)?;

        for (index, (name, value)) in other_options(title).into_iter().enumerate() {
            let mut variant = proposal(most - index as u8 % 2, 2);
            variant.options = json!({ &name: value });
            let label = value
                .as_str()
                .map_or(name.clone(), |word| format!("{name}-{word}"));
            keep(title, &label, &variant, Evening::play_on)?;
        }
    }
    Ok(())
}

/// Each option with each value but its default.
fn other_options(title: &AnyRuleset) -> Vec<(String, Value)> {
    let mut others = Vec::new();
    for setting in title.options().iter().map(|setting| json!(setting)) {
        let name = setting["name"].as_str().unwrap_or_default();
        let choices = setting["choices"].as_array().into_iter().flatten();
        let values = choices.map(|choice| choice["value"].clone());
        let values = values.filter(|value| *value != setting["default"]);
        others.extend(values.map(|value| (name.to_owned(), value)));
    }
    others
}

/// The record of this name, which is played first if there is none.
fn keep(
    title: &AnyRuleset,
    label: &str,
    proposal: &Proposal,
    play: fn(&mut Evening) -> Outcome,
) -> Outcome<Record> {
    let name = format!("{}.v{}.{label}.json", title.id(), title.version());
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
    let path = dir.join(&name);
    if !path.exists() {
        let mut evening = Evening::open(&name, proposal)?;
        play(&mut evening)?;
        let endorsement = SigningKey::new(&[1; 32]).endorse(&evening.0.table);
        let record = Record::new(evening.0.table, evening.0.log, endorsement)?;
        std::fs::create_dir_all(dir)?;
        std::fs::write(&path, record.to_json())?;
        println!("{name}: {} entries", record.log().len());
    }
    Record::verify(&std::fs::read(path)?).map_err(|fault| format!("{name}: {fault}").into())
}

fn user(number: u8) -> UserId {
    uuid::Builder::from_random_bytes([number + 1; 16])
        .into_uuid()
        .into()
}

/// A game in progress, whose people choose by the hash of the latest entry.
struct Evening(Rehearsal);

impl Evening {
    fn open(name: &str, proposal: &Proposal) -> Outcome<Evening> {
        let secret = Secret::new(Sha256::digest(name).into());
        let id = Sha256::digest(secret.expose())[..16].try_into()?;
        let id = uuid::Builder::from_random_bytes(id).into_uuid().into();
        let now = "2026-01-06T18:00:00Z".parse()?;
        let mut evening = Evening(Rehearsal::create(id, secret, user(0), proposal, now)?);
        let guests = usize::from(proposal.seats) - proposal.own_seats.len() - proposal.bots.len();
        for guest in (1..=guests as u8).map(user) {
            evening.request(|tx| tx.join(guest, None)?.add_entropy(guest, "6 2 5"))?;
        }
        Ok(evening)
    }

    fn start(&mut self) -> Outcome {
        let host = user(0);
        Ok(self.request(|tx| tx.add_entropy(host, "dés \"pipés\"\n🎲")?.start(host))?)
    }

    fn request(
        &mut self,
        decide: impl FnOnce(TableTransaction) -> Result<TableTransaction, TableError>,
    ) -> Result<(), TableError> {
        self.0.now += SignedDuration::from_millis(61_250);
        self.0.request(decide)
    }

    fn roll(&self, sides: usize) -> usize {
        let [high, low, ..] = self.0.table.hash().0;
        usize::from(u16::from_be_bytes([high, low])) % sides
    }

    /// Lets a bot or a person take a turn, and says which person it was.
    fn step(&mut self) -> Outcome<Option<UserId>> {
        if self.0.table.awaits_bot() {
            self.request(TableTransaction::bot_turn)?;
            return Ok(None);
        }
        let seat = self
            .0
            .table
            .waiting()
            .iter()
            .next()
            .ok_or("nobody is due")?;
        let game = Game::of(&self.0.table, Viewer::Seat(seat), Labels::NONE);
        let player = game.summary.seats[seat].user_id.ok_or("a free seat")?;
        let prompt = game.you.and_then(|you| you.prompt).ok_or("no prompt")?;
        // Choices made blindly would starve a seat, and leave most of the rules unplayed.
        let command = self.0.suggest(seat, &self.0.table.hash().to_string());
        self.request(|tx| tx.turn(player, &prompt.id, &[command], None))?;
        Ok(Some(player))
    }

    fn play_on(&mut self) -> Outcome {
        self.start()?;
        while !self.0.table.has_ended() {
            self.step()?;
        }
        Ok(())
    }

    /// The host rearranges the table, the players agree on a pause and an extension, and the server
    /// goes down. The rest is lively.
    fn play_hosted(&mut self) -> Outcome {
        let (host, guest) = (user(0), user(1));
        let terms = TermsChange {
            clock: serde_json::from_value(json!({"per_turn_seconds": DAY.as_secs()})).map(Some)?,
            ..TermsChange::default()
        };
        self.request(|tx| tx.clear_seat(host, Seat(2))?.join(user(3), None))?;
        self.request(|tx| tx.clear_seat(host, Seat(2))?.pass_hosting(host, Seat(1)))?;
        self.request(|tx| tx.change_terms(guest, &terms)?.agree(host, None))?;
        self.request(|tx| tx.start_without_free_seats(guest))?;
        while self.0.table.awaits_bot() {
            self.step()?;
        }

        let outage = Outage {
            from: self.0.now,
            until: self.0.now + DAY * 2,
        };
        self.0.now = outage.until;
        self.request(|tx| tx.after_outages(&[outage]))?;
        let seat = self
            .0
            .table
            .waiting()
            .iter()
            .next()
            .ok_or("nobody is due")?;
        let until = self.0.now + DAY;
        for motion in [
            Motion::Extend { seat, seconds: 60 },
            Motion::Pause { until },
        ] {
            let late = user(seat.0);
            let other = if late == host { guest } else { host };
            self.request(|tx| {
                tx.answer_motion(late, motion, true)?
                    .answer_motion(other, motion, true)
            })?;
        }
        self.request(|tx| tx.resume(host))?;
        self.go_on_lively()
    }

    fn play_lively(&mut self) -> Outcome {
        self.start()?;
        self.go_on_lively()
    }

    /// Plays on with all that can happen in a turn. What is not possible just then is refused.
    fn go_on_lively(&mut self) -> Outcome {
        let (host, guest) = (user(0), user(1));
        let back = self.0.now + DAY;
        self.request(|tx| tx.vacation(guest, Some(back))?.vacation(guest, None))?;
        self.request(|tx| tx.vote(host, true)?.vote(host, false))?;
        let mut turns = 0;
        while !self.0.table.has_ended() {
            let Some(player) = self.step()? else { continue };
            turns += 1;
            if turns >= 10 && self.lacks(r#""type":"timeout""#) {
                self.0.now += DAY * 2;
                self.request(TableTransaction::tick)?;
            } else if turns == 20 {
                let seat = self.0.table.seat_of(guest).ok_or("the guest has left")?;
                self.request(|tx| tx.substitute(user(2), seat, guest))?;
            } else if turns < 60 && turns % 2 == 1 {
                // A secret choice can be reopened even after another seat has moved.
                let other = if player == host { guest } else { host };
                self.request(|tx| tx.undo(other)).ok();
            } else if self.roll(8) == 0 || self.lacks(r#""type":"undo""#) {
                self.request(|tx| tx.undo(player)).ok();
            } else if self.roll(8) == 1 || self.lacks(r#""via":"plan""#) {
                self.plan(player).ok();
            }
        }
        Ok(())
    }

    fn lacks(&self, trace: &str) -> bool {
        !self.0.log.iter().any(|entry| entry.body.contains(trace))
    }

    fn plan(&mut self, player: UserId) -> Outcome {
        let (game, draft) = (&self.0, PlanDraft::default());
        let preview = PlanPreview::of(&game.table, &game.instructions, player, &draft, &NOBODY)?;
        let next = preview.next.ok_or("nothing to plan")?;
        let plan = json!({"steps": [{"command": next.choices[0].command}]});
        let plan: PlanRequest = serde_json::from_value(plan)?;
        Ok(self.request(|tx| tx.plan(player, &plan))?)
    }
}
