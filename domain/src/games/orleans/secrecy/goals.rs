//! How far a seat is from fulfilling an indulgence.

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::orleans::rules::ids::{Follower, Good, Piece, Town};
use crate::games::orleans::rules::plague::{Condition, Measure};
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{Seat, Viewer};

/// What an indulgence asks, beside what the seat has.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Goal {
    seat: Seat,
    card: Indulgence,
    /// Whether the tallies are handed over. Any other card must be played as it comes true.
    paid: bool,
    /// Where the merchant must go.
    town: Option<Town>,
    /// Whether a station must be built there.
    build: bool,
    tallies: Vec<Tally>,
    /// Whether it can no longer come true as things stand, perhaps because it did so earlier.
    out_of_reach: bool,
}

/// A number that must be reached.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct Tally {
    of: Tallied,
    /// Which, if goods are counted.
    good: Option<Good>,
    have: u32,
    need: u32,
}

/// What a tally counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Tallied {
    Coins,
    Goods,
    Stations,
    InlandStations,
    Status,
    FarmerSteps,
    Technology,
    Tiles,
    Citizens,
    /// On the market.
    Monks,
    /// On the track whose end is nearest.
    TrackSteps,
    /// Filled, of the deed whose citizen is nearest.
    DeedSpaces,
}

fn tally(of: Tallied, have: impl Into<u32>, need: impl Into<u32>) -> Tally {
    Tally {
        of,
        good: None,
        have: have.into(),
        need: need.into(),
    }
}

/// The unfinished one that lacks least.
fn nearest(tallies: impl Iterator<Item = Tally>) -> Vec<Tally> {
    let unfinished = tallies.filter(|tally| tally.have < tally.need);
    Vec::from_iter(unfinished.min_by_key(|tally| tally.need - tally.have))
}

impl Orleans {
    pub(super) fn show_goals(&self, seat: Seat, viewer: Viewer) -> Vec<Goal> {
        if !viewer.sees(seat) {
            return Vec::new();
        }
        let offered = self.plague.display.or(self.cards_seen(seat, viewer));
        let cards = self.players[seat].plague.hand.or(offered);
        cards
            .iter()
            .map(|card| self.show_goal(seat, card))
            .collect()
    }

    fn show_goal(&self, seat: Seat, card: Indulgence) -> Goal {
        let condition = card.condition();
        let has_just_come_true =
            self.players[seat].plague.hand.contains(card) && self.is_fulfilled(seat, card);
        Goal {
            seat,
            card,
            paid: matches!(condition, Condition::Pay(_)),
            town: match condition {
                Condition::Pay(price) => price.town,
                Condition::Arrive(town) | Condition::Build(town) => Some(town),
                _ => None,
            },
            build: matches!(condition, Condition::Build(_)),
            tallies: self.tallies(seat, condition),
            out_of_reach: self.is_out_of_reach(seat, card) && !has_just_come_true,
        }
    }

    fn tallies(&self, seat: Seat, condition: Condition) -> Vec<Tally> {
        let (player, components) = (&self.players[seat], &self.components);
        match condition {
            Condition::Pay(price) => {
                let coins =
                    (price.coins > 0).then(|| tally(Tallied::Coins, player.coins, price.coins));
                let goods = price.goods.iter().map(|(good, count)| Tally {
                    good: Some(*good),
                    ..tally(Tallied::Goods, player.goods[*good], *count)
                });
                coins.into_iter().chain(goods).collect()
            }
            Condition::Arrive(_) | Condition::Build(_) => Vec::new(),
            Condition::Reach(measure, goal) => {
                let of = match measure {
                    Measure::Stations => Tallied::Stations,
                    Measure::InlandStations => Tallied::InlandStations,
                    Measure::Status => Tallied::Status,
                    Measure::FarmerStep => Tallied::FarmerSteps,
                    Measure::Technology => Tallied::Technology,
                    Measure::Tiles => Tallied::Tiles,
                    Measure::Citizens => Tallied::Citizens,
                };
                vec![tally(of, self.measure_now(seat, measure), goal)]
            }
            Condition::EndOfTrack => {
                let tracks = Follower::with_tracks()
                    .map(|track| (player.steps[track], components.last_step(track)));
                let development = (player.development, components.last_development_space());
                nearest(
                    tracks
                        .chain([development])
                        .map(|(step, last)| tally(Tallied::TrackSteps, step, last)),
                )
            }
            Condition::DeedCitizen => {
                let deeds = self
                    .deed_faces()
                    .filter(|(_, face)| face.citizen && self.is_deed_open(face));
                nearest(deeds.map(|deed| {
                    let spaces = deed.1.spaces.len() as u32;
                    tally(
                        Tallied::DeedSpaces,
                        spaces - self.deed_vacancies(deed) as u32,
                        spaces,
                    )
                }))
            }
            Condition::TwoMonks => {
                vec![tally(Tallied::Monks, player.board.market[Piece::Monk], 2u8)]
            }
        }
    }
}
