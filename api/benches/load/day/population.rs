//! Writing the accounts and the running games straight into the database.

use std::pin::pin;
use std::time::Instant;

use aws_lc_rs::signature::Ed25519KeyPair;
use jiff::Timestamp;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio_postgres::Client;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::{ToSql, Type};
use uuid::Uuid;

use super::draw;
use super::model::{CLOCK_SECONDS, Ids, Model, Stored, TITLES};
use crate::http::Connection;
use crate::server::Server;

const GAMES_PER_ACCOUNT: usize = 10;
const ONE_WEBHOOK_IN: usize = 10;

pub(super) struct Account {
    pub(super) id: Uuid,
    pub(super) has_webhook: bool,
    /// A whole header line.
    pub(super) authorization: String,
}

pub(super) struct Game<'a> {
    pub(super) id: Uuid,
    pub(super) model: &'a Model,
    /// How many of the model's visits were made before it was stored.
    pub(super) visits_made: usize,
    /// Indices of accounts, by seat.
    pub(super) players: [usize; 4],
}

impl<'a> Game<'a> {
    fn new(number: usize, models: &'a [Model], accounts: usize) -> Self {
        let model = &models[number % models.len()];
        let mut players = [usize::MAX; 4];
        let purpose = format!("players of {number}");
        let mut drawn = (0..).map(|attempt| draw(&purpose, attempt, accounts));
        for seat in 0..4 {
            players[seat] = drawn.find(|account| !players.contains(account)).unwrap();
        }
        Self {
            id: Uuid::now_v7(),
            model,
            visits_made: draw("progress", number, model.visits.len()),
            players,
        }
    }

    pub(super) fn stored(&self) -> &Stored {
        &self.model.visits[self.visits_made].before
    }
}

pub(super) struct Population<'a> {
    pub(super) accounts: Vec<Account>,
    pub(super) games: Vec<Game<'a>>,
}

impl<'a> Population<'a> {
    pub(super) async fn store(
        db: &Client,
        url: &str,
        models: &'a [Model],
        games: usize,
        webhook_url: &str,
    ) -> Self {
        let began = Instant::now();
        let done = |what| eprintln!("day: {what} after {} s", began.elapsed().as_secs());
        prepare_database(db, url).await;
        let accounts = store_accounts(db, games * 4 / GAMES_PER_ACCOUNT, webhook_url).await;
        done("the accounts are stored");
        let games = (0..games).map(|number| Game::new(number, models, accounts.len()));
        let games = games.collect();
        let population = Self { accounts, games };
        let ids = Vec::from_iter(population.games.iter().map(|game| population.ids(game)));
        let hashes = population.store_logs(db, &ids).await;
        done("the logs are stored");
        population.store_rows(db, &ids, &hashes).await;
        population.store_members(db).await;
        db.batch_execute("VACUUM ANALYZE").await.unwrap();
        db.batch_execute("CHECKPOINT").await.unwrap();
        done("the database is ready");
        population
    }

    fn ids(&self, game: &Game<'_>) -> Ids {
        let [a, b, c, d] = game.players.map(|account| self.accounts[account].id);
        [a, b, c, d, game.id].map(|id| id.to_string())
    }

    /// Gives each log's last hash. The games take turns entry by entry, as they do in slow play, so each
    /// entry of a log lies in another page of the table.
    async fn store_logs(&self, db: &Client, ids: &[Ids]) -> Vec<[u8; 32]> {
        // `FREEZE` spares the vacuum from writing every page again. It needs a table that was just emptied.
        let sql = "BEGIN;
                   ALTER TABLE game_log DISABLE TRIGGER append_only, DROP CONSTRAINT game_log_pkey;
                   TRUNCATE game_log";
        db.batch_execute(sql).await.unwrap();
        let sql = "COPY game_log (game_id, seq, body, hash) FROM STDIN (FORMAT binary, FREEZE)";
        let types = [Type::UUID, Type::INT4, Type::TEXT, Type::BYTEA];
        let sink = db.copy_in(sql).await.unwrap();
        let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
        let mut hashes = vec![[0; 32]; ids.len()];
        let lengths = Vec::from_iter(self.games.iter().map(|game| game.stored().entries));
        for left in (1..=*lengths.iter().max().unwrap()).rev() {
            for (number, game) in self.games.iter().enumerate() {
                let Some(seq) = lengths[number].checked_sub(left) else {
                    continue;
                };
                let body = game.model.log[seq].with(&ids[number]);
                hashes[number] = link(&game.model.secret, &hashes[number], seq as u32, &body);
                let row: [&(dyn ToSql + Sync); _] =
                    [&game.id, &(seq as i32), &body, &hashes[number].as_slice()];
                writer.as_mut().write(&row).await.unwrap();
            }
        }
        writer.finish().await.unwrap();
        let sql = "SET LOCAL maintenance_work_mem = '1GB';
                   ALTER TABLE game_log ENABLE TRIGGER append_only, ADD PRIMARY KEY (game_id, seq);
                   COMMIT";
        db.batch_execute(sql).await.unwrap();
        hashes
    }

    async fn store_rows(&self, db: &Client, ids: &[Ids], hashes: &[[u8; 32]]) {
        let columns =
            "id, revision, secret, components, creator, imported, desk, hash, ruleset, status,
                       pace_seconds, private, summary, awaited, deadlines, updated_at, due_at";
        let select = format!("SELECT {columns} FROM games");
        let select = db.prepare(&select).await.unwrap();
        let types = Vec::from_iter(select.columns().iter().map(|column| column.type_().clone()));
        let sql = format!("COPY games ({columns}) FROM STDIN (FORMAT binary)");
        let sink = db.copy_in(&sql).await.unwrap();
        let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
        for ((game, ids), hash) in self.games.iter().zip(ids).zip(hashes) {
            let (model, stored) = (game.model, game.stored());
            let player = |seat: &usize| self.accounts[game.players[*seat]].id;
            let row: [&(dyn ToSql + Sync); _] = [
                &game.id,
                &1_i64,
                &model.secret.as_slice(),
                &model.components.as_slice(),
                &player(&0),
                &false,
                &stored.instructions.with(ids),
                &hash.as_slice(),
                &model.title,
                &"running",
                &CLOCK_SECONDS,
                &false,
                &stored.summary.with(ids),
                &Vec::from_iter(stored.awaited.iter().map(player)),
                &stored.deadlines,
                &stored.updated_at,
                &stored.due_at,
            ];
            writer.as_mut().write(&row).await.unwrap();
        }
        writer.finish().await.unwrap();
    }

    /// In a quarter of the games, each of them has said something.
    async fn store_members(&self, db: &Client) {
        let members = |game: &Game<'_>| game.players.map(|n| (game.id, self.accounts[n].id));
        let (games, users): (Vec<_>, Vec<_>) = self.games.iter().flat_map(members).unzip();
        let sql = "WITH member AS (
                       SELECT * FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS m (game_id, user_id, n)
                   ), said AS (
                       INSERT INTO chat_messages (game_id, user_id, text, at)
                       SELECT game_id, user_id, 'Good luck, and have fun!', now() FROM member WHERE n % 16 < 4
                   )
                   INSERT INTO game_members (game_id, user_id) SELECT game_id, user_id FROM member";
        db.execute(sql, &[&games, &users]).await.unwrap();
    }
}

/// An entry's hash, as `docs/record.md` specifies it.
fn link(secret: &[u8; 32], previous: &[u8; 32], seq: u32, body: &str) -> [u8; 32] {
    let salt = Sha256::new_with_prefix("parvis/salt\0").chain_update(secret);
    let salt = salt.chain_update(seq.to_be_bytes()).finalize();
    let hash = Sha256::new_with_prefix("parvis/entry\0").chain_update(previous);
    hash.chain_update(salt).chain_update(body).finalize().into()
}

/// Has a server make the tables and keys, and store each title's components.
async fn prepare_database(db: &Client, url: &str) {
    let server = Server::start(url, &[]);
    let [host, ..] = server.players(0).await;
    let mut connection = Connection::open(&server.address).await;
    for title in TITLES {
        let terms = json!({"ruleset": title, "seats": 4});
        connection.json("POST /v1/games", &host, terms).await;
    }
    drop(server);
    // With a heartbeat, the time until the next server starts would be an outage for every game to log.
    let sql = "DELETE FROM games; DELETE FROM game_members; UPDATE heartbeat SET at = NULL";
    db.batch_execute(sql).await.unwrap();
}

/// Hashing their passwords would take too long, so they are logged in with the server's own key.
async fn store_accounts(db: &Client, count: usize, webhook_url: &str) -> Vec<Account> {
    let sql = "WITH account AS MATERIALIZED (
                   SELECT n, gen_random_uuid() AS id, gen_random_uuid() AS login, n % $2::int4 = 0 AS has_webhook
                   FROM generate_series(0, $1::int4 - 1) n
               ), made AS (
                   INSERT INTO users (id, name, name_key, small_key, password_hash, email, bot, created_at)
                   SELECT id, 'Player ' || n, 'player ' || n, 'player ' || n, '', id || '@example.org', false, now() FROM account
               ), confirmed AS (
                   INSERT INTO mailboxes (user_id, verified) SELECT id, true FROM account
               ), logged_in AS (
                   INSERT INTO logins (id, user_id, refresh_hash, created_at, refreshed_at, expires_at)
                   SELECT login, id, sha256(uuid_send(login)), now(), now(), now() + interval '30 days' FROM account
               ), hooked AS (
                   INSERT INTO webhooks (id, user_id, url, format, secret, created_at)
                   SELECT gen_random_uuid(), id, $3, 'standard', sha256(uuid_send(id)), now() FROM account WHERE has_webhook
               )
               SELECT id, login, has_webhook FROM account ORDER BY n";
    let (count, share) = (count as i32, ONE_WEBHOOK_IN as i32);
    let rows = db.query(sql, &[&count, &share, &webhook_url]).await;

    let sql = "SELECT kid, seed FROM signing_keys WHERE purpose = 'tokens'";
    let stored = db.query_one(sql, &[]).await.unwrap();
    let mut header = Header::new(Algorithm::EdDSA);
    header.kid = stored.get("kid");
    let pair = Ed25519KeyPair::from_seed_unchecked(stored.get("seed")).unwrap();
    let key = EncodingKey::from_ed_der(pair.to_pkcs8v1().unwrap().as_ref());
    let now = Timestamp::now().as_second();
    let accounts = rows.unwrap().into_iter().map(|row| {
        let (id, login): (Uuid, Uuid) = (row.get("id"), row.get("login"));
        let claims = json!({"iss": "parvis", "aud": "parvis:access", "sub": id, "sid": login, "iat": now, "exp": now + 86_400});
        let token = jsonwebtoken::encode(&header, &claims, &key).unwrap();
        Account {
            id,
            has_webhook: row.get("has_webhook"),
            authorization: format!("Authorization: Bearer {token}\r\n"),
        }
    });
    accounts.collect()
}
