//! Which games of the archive a statement is about. Every reading goes through this one condition, so
//! nobody is told anything of a game whose record they may not read.

use jiff::Timestamp;
use serde_json::{Map, Value};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use crate::database::{Database, Sql};
use crate::platform::ids::{ClubId, UserId};
use crate::store::Result;

/// The default is every public game.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    /// Who asks. Their own private games and their clubs' are added.
    pub(crate) reader: Option<UserId>,
    pub(crate) ruleset: Option<&'static str>,
    pub(crate) seats: Option<i16>,
    pub(crate) options: Map<String, Value>,
    /// The earliest end.
    pub(crate) from: Option<Timestamp>,
    /// The first end that is too late.
    pub(crate) before: Option<Timestamp>,
    pub(crate) club: Option<ClubId>,
    pub(crate) with_bots: Option<bool>,
    /// Each of them started in a seat, or held one at the end.
    pub(crate) players: Vec<UserId>,
}

/// Options as the archive keeps them. A switch that is off has no word, so that it is found alike in
/// games from before there was such a switch.
pub(crate) fn option_words(options: &Map<String, Value>) -> Vec<String> {
    let on = options.iter().filter(|(_, value)| **value != false);
    on.map(|(name, value)| format!("{name}={value}")).collect()
}

impl Filter {
    /// The condition on `archived_games a`. It has the parameters up to `$10`, and `$1` is the reader.
    pub(super) fn condition(&self) -> String {
        // A join that may be absent cannot be a parameter: PostgreSQL would not start from it.
        let players = (1..=self.players.len()).map(|nth| {
            format!("AND a.game_id IN (SELECT game_id FROM game_members WHERE user_id = ($10::uuid[])[{nth}])")
        });
        format!(
            "(NOT a.private OR $1::uuid IS NOT NULL AND (
                 EXISTS (SELECT FROM club_members WHERE club_id = a.club AND user_id = $1)
                 OR EXISTS (SELECT FROM game_members WHERE game_id = a.game_id AND user_id = $1)))
             AND ($2::text IS NULL OR a.ruleset = $2) AND ($3::int2 IS NULL OR a.seats = $3)
             AND ($4::text[] = '{{}}' OR a.options @> $4) AND ($5::text[] = '{{}}' OR NOT a.options && $5)
             AND ($6::timestamptz IS NULL OR a.ended_at >= $6) AND ($7::timestamptz IS NULL OR a.ended_at < $7)
             AND ($8::uuid IS NULL OR a.club = $8) AND ($9::bool IS NULL OR a.with_bots = $9)
             AND $10::uuid[] IS NOT NULL {}",
            String::from_iter(players)
        )
    }

    /// Runs a statement that has the [`condition`](Self::condition), and `more` parameters from `$11` on.
    pub(super) async fn rows(
        &self,
        db: &Database,
        sql: &str,
        more: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>> {
        let wanted = option_words(&self.options);
        let off = self.options.iter().filter(|(_, value)| **value == false);
        let unwanted = Vec::from_iter(off.map(|(name, _)| format!("{name}=true")));
        let own: [&(dyn ToSql + Sync); _] = [
            &self.reader,
            &self.ruleset,
            &self.seats,
            &wanted,
            &unwanted,
            &self.from,
            &self.before,
            &self.club,
            &self.with_bots,
            &self.players,
        ];
        let mut connection = db.connection().await?;
        let tx = connection.transaction().await?;
        // Only a plan for these very values can drop the conditions that are not given. It gets one
        // core and no compiler, which would take the processor from turns.
        let settings = "SELECT set_config('plan_cache_mode', 'force_custom_plan', true),
                            set_config('max_parallel_workers_per_gather', '0', true), set_config('jit', 'off', true)";
        tx.execute(settings, &[]).await?;
        let rows = tx.rows(sql, &[&own[..], more].concat()).await?;
        tx.commit().await?;
        Ok(rows)
    }
}
