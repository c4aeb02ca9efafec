//! Whole games, played in memory visit by visit. Each stored game is a copy of one, up to some visit.
//!
//! A copy has the model's secret and so its deal. It therefore takes the model's further requests, its
//! plans play or stop as the model's did, and it causes the same notices.

use jiff::{SignedDuration, Timestamp};
use parvis_domain::internal::decide::{self, NoticeKind, Proposal};
use parvis_domain::internal::ids::GameId;
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::testing::{DAY, Rehearsal, proposal, user};
use parvis_domain::internal::views::Summary;
use serde_json::{Value, json};

use super::draw;

pub(super) const TITLES: [&str; 3] = ["notre-dame", "court-of-miracles", "orleans"];
pub(super) const CLOCK_SECONDS: i32 = 3 * DAY as i32;
const MODELS_PER_TITLE: usize = 8;
const ONE_PLANS_IN: usize = 4;
const PLAN_STEPS: usize = 3;

pub(super) struct Model {
    pub(super) title: &'static str,
    pub(super) components: [u8; 32],
    pub(super) secret: [u8; 32],
    pub(super) log: Vec<Template>,
    pub(super) visits: Vec<Visit>,
}

pub(super) struct Visit {
    pub(super) before: Stored,
    pub(super) seat: usize,
    pub(super) requests: Vec<Request>,
}

/// What a game's row says at one point.
pub(super) struct Stored {
    pub(super) entries: usize,
    pub(super) summary: Template,
    pub(super) instructions: Template,
    pub(super) awaited: Vec<usize>,
    pub(super) deadlines: Vec<Timestamp>,
    pub(super) updated_at: Timestamp,
    pub(super) due_at: Option<Timestamp>,
}

pub(super) struct Request {
    pub(super) kind: &'static str,
    /// The method and path, with `{id}` for the game's.
    pub(super) line: String,
    pub(super) body: String,
    pub(super) changes_the_game: bool,
    pub(super) notices: Vec<Notice>,
}

pub(super) struct Notice {
    pub(super) seat: usize,
    pub(super) seq: u32,
    /// It tells of the game's end, or begins a wait that outlasts the visit. Others may be overtaken.
    pub(super) must_be_mailed: bool,
}

/// The four players' ids by seat, and then the game's.
pub(super) type Ids = [String; 5];

/// JSON that has a model's ids, and where they stand.
pub(super) struct Template {
    text: String,
    places: Vec<(usize, usize)>,
}

impl Template {
    fn new(text: String) -> Self {
        let users = (0..4).map(|seat| user(seat).as_uuid());
        let mut places = Vec::new();
        for (which, id) in users.chain([GameId::MAX.as_uuid()]).enumerate() {
            let id = id.to_string();
            places.extend(text.match_indices(&id).map(|(start, _)| (start, which)));
        }
        Self { text, places }
    }

    pub(super) fn with(&self, ids: &Ids) -> String {
        let mut text = self.text.clone();
        for &(start, which) in &self.places {
            text.replace_range(start..start + ids[which].len(), &ids[which]);
        }
        text
    }
}

impl Model {
    /// The titles take turns.
    pub(super) fn of_every_title() -> Vec<Self> {
        let numbers = 0..MODELS_PER_TITLE * TITLES.len();
        Vec::from_iter(numbers.map(|number| Self::play(TITLES[number % TITLES.len()], number)))
    }

    fn play(title: &'static str, number: usize) -> Self {
        let proposal = Proposal {
            clock: serde_json::from_value(json!({"per_turn_seconds": CLOCK_SECONDS})).unwrap(),
            ..proposal(title, 4)
        };
        // With a visit a minute, every entry is in the past and no reminder is due for a day.
        let began = Timestamp::now() - SignedDuration::from_hours(24);
        let secret = [number as u8; 32];
        let game = Rehearsal::create(GameId::MAX, Secret::new(secret), user(0), &proposal, began);
        let mut game = game.unwrap();
        for seat in 1..4 {
            game.request(|tx| tx.join(user(seat), None)).unwrap();
        }
        let (mut visits, mut seen) = (Vec::new(), [None; 4]);
        while let Some(seat) = game.table.waiting().iter().next() {
            game.pass_time(60);
            let visitor = Visitor {
                seed: format!("{number}/{}", visits.len()),
                game: &mut game,
                seat,
                requests: Vec::new(),
            };
            visits.push(visitor.visit(seen[seat.index()]));
            seen[seat.index()] = Some(game.table.seq());
        }
        let log = game.log.into_iter().map(|entry| Template::new(entry.body));
        Self {
            title,
            components: proposal.components.hash().0,
            secret,
            log: log.collect(),
            visits,
        }
    }
}

impl Stored {
    fn of(game: &Rehearsal) -> Self {
        let summary = Summary::unlabelled(&game.table);
        let seats = summary.seats.iter();
        let waits = seats.filter_map(|seat| Some((seat.seat.index(), seat.deadline?)));
        let (awaited, deadlines) = waits.unzip();
        // The server leaves out what is empty too, so the rows have about their true size.
        let mut json = json!(summary);
        let shorten = |object: &mut Value| {
            let empty = [json!(null), json!(false), json!([])];
            let fields = object.as_object_mut().unwrap();
            fields.retain(|name, value| name != "starter_id" && !empty.contains(value));
        };
        shorten(&mut json);
        (json["seats"].as_array_mut().unwrap().iter_mut()).for_each(shorten);
        Self {
            entries: game.log.len(),
            summary: Template::new(json.to_string()),
            instructions: Template::new(game.instructions.write()),
            awaited,
            deadlines,
            updated_at: summary.updated_at,
            due_at: decide::due_at(&game.table, &game.instructions),
        }
    }
}

/// Makes one visit to a model, and notes the requests that the web client would send for it.
struct Visitor<'a> {
    game: &'a mut Rehearsal,
    seat: Seat,
    seed: String,
    requests: Vec<Request>,
}

impl Visitor<'_> {
    /// `seen` is the latest entry at the end of the seat's last visit.
    fn visit(mut self, seen: Option<u32>) -> Visit {
        let before = Stored::of(self.game);
        self.look(seen);
        while self.is_awaited() {
            self.take_turn();
        }
        if !self.game.table.has_ended() && draw(&self.seed, 0, ONE_PLANS_IN) == 0 {
            self.plan();
        }
        self.get("my_games", "/v1/me/games?waiting=true");

        let table = &self.game.table;
        let notices = self.requests.iter_mut().flat_map(|sent| &mut sent.notices);
        for notice in notices {
            let wait = table.wait_began(Seat(notice.seat as u8));
            notice.must_be_mailed &= match table.has_ended() {
                true => notice.seq == table.seq(),
                false => wait.is_some_and(|began| began <= notice.seq),
            };
        }
        Visit {
            before,
            seat: self.seat.index(),
            requests: self.requests,
        }
    }

    fn is_awaited(&self) -> bool {
        self.game.table.wait_began(self.seat).is_some()
    }

    fn look(&mut self, seen: Option<u32>) {
        self.get("my_games", "/v1/me/games?limit=30");
        self.get("game", "/v1/games/{id}");
        self.get("components", "/v1/games/{id}/components");
        self.get("plan", "/v1/games/{id}/plan");
        if let Some(seen) = seen {
            self.get("game_as_last_seen", &format!("/v1/games/{{id}}?at={seen}"));
        }
        let after = seen.unwrap_or(0);
        let log = format!("/v1/games/{{id}}/log?after={after}&limit=100");
        self.get("log", &log);
        self.get("chat", "/v1/games/{id}/chat");
    }

    /// As many commands as one turn can hold. Each that can be taken back is previewed.
    fn take_turn(&mut self) {
        let (seat, before) = (self.seat, self.game.clone());
        let prompt = before.prompt(seat.0).unwrap();
        let mut commands = Vec::new();
        while self.is_awaited() {
            let seed = format!("{}/{prompt}/{}", self.seed, commands.len());
            let command = self.game.suggest(seat, &seed);
            let shown = self.game.game(seat.0);
            let mut choices = shown["you"]["prompt"]["choices"].as_array().unwrap().iter();
            let is_final = choices
                .any(|choice| choice["command"] == command && choice["irreversible"] == true);
            commands.push(command);
            let mut after = before.clone();
            if let Err(refusal) = after.send(seat.0, &commands) {
                // A standing order or a plan comes between this command and the one before.
                commands.pop();
                assert!(!commands.is_empty(), "{refusal:?}");
                break;
            }
            *self.game = after;
            if is_final {
                break;
            }
            let body = json!({"prompt": prompt, "commands": commands});
            self.note("turn_preview", "POST /v1/games/{id}/previews", Some(body));
        }
        let body = json!({"prompt": prompt, "commands": commands});
        self.change("turn", "POST /v1/games/{id}/turns", body);
    }

    /// Picks each step blindly from a preview, and saves the plan if there was any to pick.
    fn plan(&mut self) {
        let mut steps = Vec::new();
        loop {
            let draft = json!({"steps": steps, "mark_problems": true});
            let Ok(preview) = self.game.preview(self.seat.0, draft.clone()) else {
                break;
            };
            let line = "POST /v1/games/{id}/plan/previews";
            self.note("plan_preview", line, Some(draft));
            match preview["next"]["choices"].as_array() {
                Some(choices) if !choices.is_empty() && steps.len() < PLAN_STEPS => {
                    let choice = &choices[draw(&self.seed, steps.len() + 1, choices.len())];
                    steps.push(json!({"command": choice["command"]}));
                }
                _ => break,
            }
        }
        if !steps.is_empty() {
            let plan = json!({"steps": steps});
            self.game.plan(self.seat.0, plan.clone()).unwrap();
            self.change("set_plan", "PUT /v1/games/{id}/plan", plan);
        }
    }

    fn get(&mut self, kind: &'static str, path: &str) {
        self.note(kind, &format!("GET {path}"), None);
    }

    fn note(&mut self, kind: &'static str, line: &str, body: Option<Value>) {
        self.requests.push(Request {
            kind,
            line: line.to_owned(),
            body: body.map(|body| body.to_string()).unwrap_or_default(),
            changes_the_game: false,
            notices: Vec::new(),
        });
    }

    /// Notes the request that the model has just taken. The client reads its plan after each.
    fn change(&mut self, kind: &'static str, line: &str, body: Value) {
        let notices = self.game.notices.iter().map(|notice| Notice {
            seat: notice.seat.index(),
            seq: self.game.table.seq(),
            must_be_mailed: matches!(
                notice.kind,
                NoticeKind::TurnReady { for_people: true } | NoticeKind::GameEnded
            ),
        });
        self.requests.push(Request {
            kind,
            line: line.to_owned(),
            body: body.to_string(),
            changes_the_game: true,
            notices: notices.collect(),
        });
        if !self.game.table.has_ended() {
            self.get("plan", "/v1/games/{id}/plan");
        }
    }
}
