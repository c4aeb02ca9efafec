//! `parvis engine`

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};

use anyhow::{Context, anyhow, ensure};
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::{ComponentSet, Sandbox};
use parvis_domain::internal::rules::{Seat, Viewer};
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_LINE: usize = 64 << 10;
const MAX_GAMES: usize = 100_000;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New {
        ruleset: String,
        seats: u8,
        #[serde(default)]
        options: Value,
        #[serde(default)]
        seed: u64,
    },
    View {
        game: u64,
        seat: Option<Seat>,
    },
    Legal {
        game: u64,
        seat: Seat,
    },
    Apply {
        game: u64,
        seat: Seat,
        command: Value,
    },
    Copy {
        game: u64,
    },
    Resample {
        game: u64,
        seat: Seat,
        seed: u64,
    },
    Drop {
        game: u64,
    },
}

#[derive(Default)]
struct Engine {
    components: HashMap<&'static str, ComponentSet>,
    games: HashMap<u64, Sandbox>,
    made: u64,
}

fn state(number: u64, game: &Sandbox) -> Value {
    json!({"game": number, "waiting": game.waiting(), "round": game.round(), "outcome": game.outcome()})
}

impl Engine {
    fn game(&mut self, number: u64, seat: Option<Seat>) -> anyhow::Result<&mut Sandbox> {
        let game = self.games.get_mut(&number);
        let game = game.with_context(|| format!("there is no game {number}"))?;
        if let Some(seat) = seat {
            ensure!(game.has_seat(seat), "game {number} has no seat {}", seat.0);
        }
        Ok(game)
    }

    fn keep(&mut self, game: Sandbox) -> anyhow::Result<Value> {
        ensure!(
            self.games.len() < MAX_GAMES,
            "at most {MAX_GAMES} games are kept; `drop` some"
        );
        self.made += 1;
        Ok(state(
            self.made,
            self.games.entry(self.made).or_insert(game),
        ))
    }

    fn answer(&mut self, line: &[u8]) -> anyhow::Result<Value> {
        ensure!(
            line.len() <= MAX_LINE,
            "a line has at most {MAX_LINE} bytes"
        );
        let (line, ..) = encoding_rs::UTF_8.decode(line);
        match serde_json::from_str(&line).context("the line is no request")? {
            Request::New {
                ruleset,
                seats,
                options,
                seed,
            } => {
                let ruleset = catalog::find(&ruleset)?;
                let components = self.components.entry(ruleset.id());
                let components = components.or_insert_with(|| ruleset.built_in_components());
                let game = Sandbox::deal(components, &options, seats, &seed.to_string())?;
                self.keep(game)
            }
            Request::View { game, seat } => {
                let viewer = seat.map_or(Viewer::All, Viewer::Seat);
                Ok(json!({"view": self.game(game, seat)?.view(viewer)}))
            }
            Request::Legal { game, seat } => {
                Ok(json!({"commands": self.game(game, Some(seat))?.legal(seat)}))
            }
            Request::Apply {
                game: number,
                seat,
                command,
            } => {
                let game = self.game(number, Some(seat))?;
                game.apply(seat, &command).map_err(|why| anyhow!("{why}"))?;
                Ok(state(number, game))
            }
            Request::Copy { game } => {
                let copy = self.game(game, None)?.clone();
                self.keep(copy)
            }
            Request::Resample { game, seat, seed } => {
                let world = self
                    .game(game, Some(seat))?
                    .resampled(seat, &seed.to_string());
                self.keep(world)
            }
            Request::Drop { game } => {
                self.game(game, None)?;
                self.games.remove(&game);
                Ok(json!({}))
            }
        }
    }

    fn serve(&mut self) -> io::Result<()> {
        let (mut input, mut output) = (BufReader::new(io::stdin()), BufWriter::new(io::stdout()));
        let mut line = Vec::new();
        while (input.by_ref().take(MAX_LINE as u64 + 1)).read_until(b'\n', &mut line)? > 0 {
            if line.len() > MAX_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let answer = self.answer(&line);
            let answer = answer.unwrap_or_else(|error| json!({"error": format!("{error:#}")}));
            writeln!(output, "{answer}")?;
            // Requests that were sent together are answered with one write.
            if !input.buffer().contains(&b'\n') {
                output.flush()?;
            }
            line.clear();
        }
        output.flush()
    }
}

pub(super) fn run() -> anyhow::Result<()> {
    match Engine::default().serve() {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
