//! One story's world: a server, its members, and the tables at which they sit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde_json::{Value, json};
use uuid::Uuid;

use super::calendar::Calendar;
use super::connection::{Answer, Connection};
use super::fault::{Checked, Fault, promise};
use super::mail::Mail;
use super::model::{Model, RatedResult, Role, Roster, Tournament};
use super::notices::Post;
use super::shown::{DAY, Game, Millis};
use super::steps::{MEMBERS, TABLES};
use super::story::{self, Story};
use crate::support::{PASSWORD, Receiver, Server};

/// How long the server may take over what is due. Only a failure reaches it.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Club<'a> {
    pub(super) server: Server,
    pub(super) db: postgres::Client,
    pub(super) log_query: postgres::Statement,
    pub(super) connection: Connection,
    pub(super) receiver: &'a Receiver,
    /// Everybody who has ever registered.
    pub(super) people: BTreeMap<Uuid, Person>,
    /// A member registers when first needed, and a newcomer follows one who is erased.
    pub(super) members: [Option<Uuid>; MEMBERS],
    /// Who has blocked whom.
    pub(super) blocks: BTreeSet<(Uuid, Uuid)>,
    /// The members' own, and after them the tournaments'.
    pub(super) tables: Vec<Option<Table>>,
    /// Steps go to the last. The games of an earlier one may still be running.
    pub(super) tournaments: Vec<Tournament>,
    pub(super) roster: Roster,
    pub(super) results: Vec<RatedResult>,
    pub(super) post: Post,
    pub(super) mail: Mail,
    pub(super) story: Story,
    pub(super) calendar: Calendar,
    statements: BTreeMap<String, postgres::Statement>,
}

pub(super) struct Person {
    pub(super) member: usize,
    pub(super) name: String,
    pub(super) program: bool,
    pub(super) token: String,
    pub(super) banned: bool,
    pub(super) erased: bool,
    pub(super) away_until: Millis,
}

pub(super) struct Table {
    /// As the latest check saw it.
    pub(super) game: Game,
    /// The latest entry that has been checked.
    pub(super) seq: i32,
    /// From the start on.
    pub(super) model: Option<Model>,
    pub(super) host: Uuid,
    pub(super) must_agree: BTreeSet<Uuid>,
    pub(super) removed: BTreeSet<Uuid>,
    pub(super) ever_seated: BTreeSet<Uuid>,
    /// Players whose time was up when their vacation would have begun here.
    pub(super) too_late: BTreeSet<Uuid>,
    pub(super) nudged: BTreeMap<Uuid, Millis>,
    /// One that has cost this game time, until the log has it.
    pub(super) outage: Option<Downtime>,
    pub(super) credited_until: Millis,
}

pub(super) struct Downtime {
    /// Just before the server last said that it was ready.
    pub(super) last_seen: Millis,
    pub(super) stopped: Millis,
    pub(super) started: Millis,
}

impl Table {
    pub(super) fn new(game: Game, host: Uuid) -> Self {
        Self {
            game,
            seq: -1,
            model: None,
            host,
            must_agree: BTreeSet::new(),
            removed: BTreeSet::new(),
            ever_seated: BTreeSet::new(),
            too_late: BTreeSet::new(),
            nudged: BTreeMap::new(),
            outage: None,
            credited_until: 0,
        }
    }
}

impl<'a> Club<'a> {
    pub(super) fn open(receiver: &'a Receiver) -> Self {
        let server = Server::start_with(&[
            ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32"),
            ("PARVIS_DATABASE_CONNECTIONS", "4"),
            ("PARVIS_MAIL_GRACE_SECONDS", "0"),
            ("PARVIS_LOG", "warn"),
        ]);
        let mut db = server.db.connect();
        let log =
            "SELECT body FROM game_log WHERE game_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq";
        let mut club = Self {
            log_query: db.prepare(log).unwrap(),
            db,
            connection: Connection::open(server.address()),
            server,
            receiver,
            people: BTreeMap::new(),
            members: [None; MEMBERS],
            blocks: BTreeSet::new(),
            tables: (0..TABLES).map(|_| None).collect(),
            tournaments: Vec::new(),
            roster: Roster::default(),
            results: Vec::new(),
            post: Post::default(),
            mail: Mail::default(),
            story: Story::default(),
            calendar: Calendar::default(),
            statements: BTreeMap::new(),
        };
        // A seed meets the daily digest at the same steps, whenever it is run.
        club.advance(2 * DAY - club.now() % DAY);
        club.found().unwrap();
        club
    }

    fn found(&mut self) -> Checked {
        let account = json!({"name": "Caretaker", "password": PASSWORD, "bot": true});
        let account: Value = self.demand(None, "POST /v1/users", account)?.read();
        let caretaker = account["id"].as_str().unwrap().parse().unwrap();
        self.roster.caretaker = caretaker;
        self.roster.caretakers_token = self.lasting_token(caretaker, "Caretaker")?;
        let club: Value = self
            .as_caretaker("POST /v1/clubs", json!({"name": "Truands"}))?
            .read();
        self.roster.id = club["id"].as_str().unwrap().parse().unwrap();
        self.roster.code = club["invitation"].as_str().unwrap().to_owned();
        self.roster.enrol(caretaker, true);
        self.roster.appoint(caretaker, Role::Owner);
        Ok(())
    }

    pub(super) fn as_caretaker(&mut self, route: &str, body: Value) -> Checked<Answer> {
        self.demand(Some(self.roster.caretaker), route, body)
    }

    pub(super) fn now(&self) -> Millis {
        self.calendar.now()
    }

    pub(super) fn advance(&mut self, by: Millis) {
        self.calendar.jump(by);
        self.server
            .advance_clock(Duration::from_millis(by.cast_unsigned()));
    }

    pub(super) fn table(&self, table: usize) -> &Table {
        self.tables[table].as_ref().unwrap()
    }

    pub(super) fn table_mut(&mut self, table: usize) -> &mut Table {
        self.tables[table].as_mut().unwrap()
    }

    pub(super) fn person_mut(&mut self, user: Uuid) -> &mut Person {
        self.people.get_mut(&user).unwrap()
    }

    pub(super) fn name(&self, user: Uuid) -> String {
        self.people[&user].name.clone()
    }

    /// Whether the account can act and be told.
    pub(super) fn is_active(&self, user: Uuid) -> bool {
        !self.people[&user].banned && !self.people[&user].erased
    }

    pub(super) fn kept_apart(&self, one: Uuid, other: Uuid) -> bool {
        self.blocks.contains(&(one, other)) || self.blocks.contains(&(other, one))
    }

    /// Sends a request, and checks what every answer must keep to.
    pub(super) fn send(&mut self, user: Option<Uuid>, route: &str, body: Value) -> Checked<Answer> {
        let token = user.map(|user| match user == self.roster.caretaker {
            true => self.roster.caretakers_token.as_str(),
            false => self.people[&user].token.as_str(),
        });
        let answer = self
            .connection
            .send(token, route, &body)
            .map_err(|error| Fault {
                promise: "a running server answers",
                detail: format!("{route}: {error}"),
            })?;
        promise!(
            "a running server answers",
            answer.status < 500,
            "{route}: {}",
            answer.text
        );
        self.check_for_erased_names(route, &answer.text)?;
        Ok(answer)
    }

    /// Sends a request that must be accepted.
    pub(super) fn demand(
        &mut self,
        user: Option<Uuid>,
        route: &str,
        body: Value,
    ) -> Checked<Answer> {
        let answer = self.send(user, route, body)?;
        promise!(
            "what is allowed is accepted",
            answer.accepted(),
            "{route}: {}",
            answer.text
        );
        Ok(answer)
    }

    pub(super) fn view(&mut self, user: Option<Uuid>, table: usize) -> Checked<Game> {
        let game = &self.table(table).game;
        let route = format!("GET /v1/games/{}", game.id);
        if user.is_none() && game.sealed {
            // A seat may have gone to a reserve since the game was last seen.
            let likely = game.members().chain(self.people.keys().copied());
            for user in Vec::from_iter(likely.filter(|user| self.is_active(*user))) {
                let answer = self.send(Some(user), &route, Value::Null)?;
                if answer.accepted() {
                    return Ok(answer.read());
                }
            }
        }
        let in_club = self.table(table).game.club;
        let user = user.or(in_club.map(|_| self.roster.caretaker));
        Ok(self.demand(user, &route, Value::Null)?.read())
    }

    /// The member's account, which is registered if need be.
    pub(super) fn member(&mut self, member: usize) -> Checked<Uuid> {
        if let Some(user) = self.members[member] {
            return Ok(user);
        }
        let earlier = self
            .people
            .values()
            .filter(|person| person.member == member);
        let (name, program) = story::newcomer(member, earlier.count());
        let email = (!program).then(|| format!("person{}@example.org", self.people.len()));
        let account = json!({"name": name, "password": PASSWORD, "bot": program, "email": email});
        let account: Value = self.demand(None, "POST /v1/users", account)?.read();
        let user = account["id"].as_str().unwrap().parse().unwrap();
        let person = Person {
            member,
            name,
            program,
            token: String::new(),
            banned: false,
            erased: false,
            away_until: 0,
        };
        self.people.insert(user, person);
        self.members[member] = Some(user);
        self.log_in(user)?;
        if let Some(email) = email {
            // Mail waits for a digest, so that things can happen between a notice and its sending.
            let choices = json!({"email": "digest"});
            self.demand(Some(user), "PUT /v1/me/notifications", choices)?;
            let verify = "UPDATE mailboxes SET verified = true WHERE user_id = $1";
            assert_eq!(self.db.execute(verify, &[&user]).unwrap(), 1);
            self.mail.addresses.insert(email, user);
        }
        Ok(user)
    }

    fn lasting_token(&mut self, user: Uuid, name: &str) -> Checked<String> {
        let credentials = json!({"name": name, "password": PASSWORD});
        let tokens: Value = self
            .demand(None, "POST /v1/auth/login", credentials)?
            .read();
        // A story can span more than the 90 days that a login lasts.
        let prolong = "UPDATE logins SET expires_at = '3000-01-01' WHERE user_id = $1";
        assert_eq!(self.db.execute(prolong, &[&user]).unwrap(), 1);
        Ok(tokens["access_token"].as_str().unwrap().to_owned())
    }

    /// Logs in, and has every notice sent to the receiver.
    pub(super) fn log_in(&mut self, user: Uuid) -> Checked {
        self.person_mut(user).token = self.lasting_token(user, &self.name(user))?;
        let hooks: Value = self
            .demand(Some(user), "GET /v1/me/webhooks", Value::Null)?
            .read();
        let mut items = hooks["items"].as_array().unwrap().iter();
        promise!(
            "a ban ends the account's webhooks",
            items.all(|hook| hook["enabled"] == false),
            "{hooks}"
        );
        let hook = json!({"url": self.receiver.url});
        self.demand(Some(user), "POST /v1/me/webhooks", hook)
            .map(drop)
    }

    /// Waits until the query finds no row. It is given the time as `$1`.
    pub(super) fn await_none(&mut self, promise: &'static str, query: &str) -> Checked {
        let prepared = self.statements.entry(query.to_owned());
        let statement = prepared.or_insert_with(|| self.db.prepare(query).unwrap());
        let (started, statement) = (Instant::now(), statement.clone());
        loop {
            let now = Timestamp::from_millisecond(self.now()).unwrap();
            let time: &[&(dyn postgres::types::ToSql + Sync)] = &[&now];
            let rows = self.db.query(&statement, &time[..statement.params().len()]);
            if rows.unwrap().is_empty() {
                return Ok(());
            }
            promise!(
                promise,
                started.elapsed() < PATIENCE,
                "rows stay in {query}"
            );
            nap(started);
        }
    }
}

/// Sleeps between two looks, the longer the longer it has taken.
pub(super) fn nap(started: Instant) {
    let bounded =
        (started.elapsed() / 2).clamp(Duration::from_millis(10), Duration::from_millis(100));
    std::thread::sleep(bounded);
}
