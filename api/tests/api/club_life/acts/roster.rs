//! Steps that change who is in the story's club, and what that promises.

use std::time::Duration;

use serde_json::{Value, json};
use uuid::Uuid;

use super::Act;
use crate::club_life::club::{Club, Table};
use crate::club_life::fault::{Checked, agree, promise};
use crate::club_life::model::Role;
use crate::club_life::shown::Status;
use crate::club_life::steps::{Kind, TABLES};

impl Club<'_> {
    pub(super) fn in_roster(
        &mut self,
        kind: Kind,
        Act { user, mut dice, .. }: Act,
    ) -> Checked<bool> {
        let (path, roster) = (format!("/v1/clubs/{}", self.roster.id), &self.roster);
        let others = roster.people().filter(|other| *other != user);
        let others = Vec::from_iter(others.chain(roster.removed.iter().copied()));
        let other = if others.is_empty() {
            user
        } else {
            dice.pick(&others)
        };
        let (own, theirs, name) = (roster.role(user), roster.role(other), self.name(other));
        let role = dice.pick(&[Role::Member, Role::Organiser, Role::Owner]);
        let (deed, route, body, allowed) = match kind {
            Kind::Enrol => (
                "joins the club".to_owned(),
                format!("POST {path}/members"),
                json!({"invitation": roster.code}),
                !roster.removed.contains(&user)
                    && !roster.owners().any(|owner| self.kept_apart(user, owner)),
            ),
            Kind::Quit => (
                "leaves the club".to_owned(),
                format!("DELETE {path}/members/{user}"),
                Value::Null,
                true,
            ),
            Kind::Expel if theirs.is_none() => (
                format!("lets {name} join the club again"),
                format!("DELETE {path}/removals/{other}"),
                Value::Null,
                own >= Some(Role::Organiser),
            ),
            Kind::Expel => (
                format!("removes {name} from the club"),
                format!("DELETE {path}/members/{other}"),
                Value::Null,
                own == Some(Role::Owner)
                    || (own, theirs) == (Some(Role::Organiser), Some(Role::Member)),
            ),
            _ => (
                format!("makes {name} the club's {role:?}"),
                format!("PATCH {path}/members/{other}"),
                json!({"role": role}),
                own == Some(Role::Owner) && theirs.is_some(),
            ),
        };
        self.story.tell(format!("{} {deed}", self.name(user)));
        let answer = self.send(Some(user), &route, body)?;
        agree(
            "a club admits and obeys by its rules",
            &route,
            answer.accepted(),
            allowed,
        )?;
        match kind {
            _ if !allowed => self.story.refused(),
            Kind::Enrol => self.enrolled(user)?,
            Kind::Quit => self.roster.depart(user),
            Kind::Expel if theirs.is_none() => drop(self.roster.removed.remove(&other)),
            Kind::Expel => {
                self.roster.depart(other);
                self.roster.removed.insert(other);
                self.unseated(other)?;
            }
            _ => self.roster.appoint(other, role),
        }
        self.check_roster(&[user, other])?;
        Ok(allowed)
    }

    /// Whoever is removed is taken off the club's open tables, which cancels those that they host.
    fn unseated(&mut self, user: Uuid) -> Checked {
        for index in 0..TABLES {
            let Some(Table { game, host, .. }) = &self.tables[index] else {
                continue;
            };
            if game.club.is_none() || game.status != Status::Open || game.seat_of(user).is_none() {
                continue;
            }
            let is_host = *host == user;
            self.watch(index, None)?;
            let game = &self.table(index).game;
            promise!(
                "whoever is removed from a club leaves its open tables",
                match is_host {
                    true => game.status == Status::Aborted,
                    false => game.status == Status::Open && game.seat_of(user).is_none(),
                },
                "table {} is {:?}",
                index + 1,
                game.status
            );
        }
        Ok(())
    }

    /// The caretaker takes no steps, so it hands the club to whoever comes.
    fn enrolled(&mut self, user: Uuid) -> Checked {
        self.roster.enrol(user, self.people[&user].program);
        // Members are in the order of their times.
        std::thread::sleep(Duration::from_millis(2));
        let caretaker = self.roster.caretaker;
        if self.roster.role(caretaker) == Some(Role::Owner) {
            for (who, role) in [(user, Role::Owner), (caretaker, Role::Member)] {
                let route = format!("PATCH /v1/clubs/{}/members/{who}", self.roster.id);
                self.as_caretaker(&route, json!({"role": role}))?;
                self.roster.appoint(who, role);
            }
        }
        Ok(())
    }

    /// Holds the list of members to the model, and what these users can see to their membership.
    pub(super) fn check_roster(&mut self, concerned: &[Uuid]) -> Checked {
        let route = format!("GET /v1/clubs/{}/members", self.roster.id);
        let page: Value = self.as_caretaker(&route, Value::Null)?.read();
        let items = page["items"].as_array().unwrap().iter();
        let shown = items.map(|member| json!([member["user"]["id"], member["role"]]));
        agree(
            "a club has its members, and an owner",
            "members",
            shown.collect(),
            self.roster.listed(),
        )?;

        let tables = self.tables.len();
        for (&user, index) in concerned
            .iter()
            .flat_map(|user| (0..tables).map(move |index| (user, index)))
        {
            let Some(game) = self.tables[index].as_ref().map(|table| &table.game) else {
                continue;
            };
            if game.club.is_none() || !self.is_active(user) {
                continue;
            }
            let sits = game.members().any(|member| member == user);
            let may_watch = self.roster.role(user).is_some() && !game.sealed;
            let route = format!("GET /v1/games/{}", game.id);
            let sees = self.send(Some(user), &route, Value::Null)?.accepted();
            promise!(
                "a club's game is for its members and its own players",
                sees == (sits || may_watch),
                "whether {} sees table {} is {sees}",
                self.name(user),
                index + 1
            );
        }
        Ok(())
    }

    /// Once the ratings have caught up.
    pub(in crate::club_life) fn check_leaderboard(&mut self) -> Checked {
        let route = format!("GET /v1/clubs/{}/leaderboard", self.roster.id);
        let page: Value = self.as_caretaker(&route, Value::Null)?.read();
        let shown = page["items"].as_array().unwrap().iter().map(|row| {
            let figures =
                ["points", "wins", "games"].map(|name| row[name].as_u64().unwrap() as usize);
            (
                row["user"]["id"].as_str().unwrap().parse().unwrap(),
                figures,
            )
        });
        let expected = self.roster.leaderboard(&self.results);
        agree(
            "a club's leaderboard follows the standings",
            "points, wins and games",
            shown.collect(),
            expected,
        )
    }
}
