//! The table as a viewer sees it.

use serde::Serialize;
use utoipa::ToSchema;

use super::goals::Goal;
use super::obstacles::BlockedPlace;
use super::plague_view::{PlagueSeatView, PlagueView};
use crate::games::orleans::rules::collections::{Goods, Pieces};
use crate::games::orleans::rules::components::{DeedBonus, DeedFace, Hourglass, Milestone, Reward};
use crate::games::orleans::rules::ids::{
    Deed, Follower, Good, Need, Phase, Piece, Place, Town, Way,
};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Board, Orleans, Task};
use crate::rules::{Id, Rules, Seat, Viewer};

/// A game of Orléans.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct View {
    /// 0 before the first round.
    pub(crate) round: u8,
    pub(crate) rounds: u8,
    pub(crate) phase: Phase,
    pub(crate) start_seat: Seat,
    /// This round's event, once it has been turned.
    pub(crate) hourglass: Option<Hourglass>,
    /// The tiles that later rounds may still turn, in no telling order.
    pub(crate) possible_events: Vec<Hourglass>,
    pub(crate) supply: Supply,
    /// The six follower tracks. A citizen that has been taken is no longer shown.
    pub(crate) tracks: Vec<Track>,
    /// The development spaces that hold something; the last ends the track.
    pub(crate) development: Vec<Milestone>,
    pub(crate) towns: Vec<TownView>,
    pub(crate) routes: Vec<RouteView>,
    pub(crate) deeds: Vec<DeedView>,
    /// By seat.
    pub(crate) players: Vec<PlayerView>,
    /// Null without the expansion.
    pub(crate) plague: Option<PlagueView>,
    /// The places that could not be performed as things stand, even if they were filled. Absent
    /// if there are none. A seat whose planning is hidden has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<BlockedPlace>,
    /// How far the viewer is from each indulgence in its hand or on offer. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<Goal>,
}

/// What can still be gained.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Supply {
    /// Every kind, in the order farmer, boatman, craftsman, trader, knight, scholar, monk.
    followers: Vec<PieceCount>,
    goods: Vec<GoodCount>,
    technology: u8,
    tiles: Vec<PlaceView>,
}

/// How many there are of a piece.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PieceCount {
    pub(crate) piece: Piece,
    pub(crate) count: u8,
}

/// How many there are of a good. Lists of these hold all five, from grain to brocade.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct GoodCount {
    good: Good,
    count: u8,
    /// For each, at the end.
    points: u8,
}

/// A follower's track.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Track {
    track: Follower,
    /// The rewards from step 1 on.
    steps: Vec<Reward>,
    /// Each seat's step, from 0.
    markers: Vec<u8>,
}

/// A town on the map.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct TownView {
    town: Town,
    /// From 0 in the west to 100 in the east.
    x: u8,
    /// From 0 in the north to 100 in the south.
    y: u8,
    /// Who has a trading station here.
    stations: Vec<Seat>,
}

/// A road or waterway, which runs both ways.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct RouteView {
    from: Town,
    to: Town,
    by: Way,
    goods: Vec<Good>,
}

/// A beneficial deed that is in play.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct DeedView {
    deed: Deed,
    spaces: Vec<Space>,
    /// The sender picks one for each follower.
    bonuses: Vec<DeedBonus>,
    /// Whether a citizen waits for whoever fills the last space.
    citizen: bool,
    /// False until another deed, which comes first, is full.
    open: bool,
}

/// A space of a place or a deed.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Space {
    need: Need,
    piece: Option<Piece>,
}

/// A place on a player's board, or a place tile.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PlaceView {
    place: Place,
    /// 1 or 2 for a tile.
    stack: Option<u8>,
    spaces: Vec<Space>,
}

/// One player's board and holdings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PlayerView {
    pub(crate) seat: Seat,
    pub(crate) coins: u32,
    pub(crate) goods: Vec<GoodCount>,
    /// The tiles on the market, without the doctor and the corpse in the Cemetery.
    pub(crate) market: Vec<Piece>,
    /// With the two of the Gunpowder Tower.
    pub(crate) market_spaces: u8,
    pub(crate) bag: Vec<PieceCount>,
    /// Tiles drawn for the decision at hand, which `bag` still counts. Empty for those who may
    /// not see a Bathhouse's draw.
    pub(crate) drawn: Vec<Piece>,
    pub(crate) draw_limit: u8,
    pub(crate) places: Vec<PlaceView>,
    /// True while `market` and `places` show how they stood before this seat's secret planning.
    pub(super) planning_hidden: bool,
    /// Whether the seat has passed in this round's action phase.
    pub(crate) passed: bool,
    /// The space on the development track.
    pub(crate) development: u8,
    pub(crate) status: u8,
    pub(crate) citizens: u8,
    pub(crate) merchant: Town,
    pub(super) built_stations: u8,
    pub(crate) unbuilt_stations: u8,
    /// Technology tiles that are not installed yet.
    pub(crate) held_technology: u8,
    /// How many of those must go on a farmer space. From rules version 2 on, that is one until the
    /// player has installed any.
    pub(crate) held_farmer_technology: u8,
    /// The items still owed under torture.
    pub(super) items_owed: u32,
    /// The score as it stands, without the citizen for most stations until the end.
    pub(crate) points: i32,
    /// Null without the expansion.
    pub(crate) plague: Option<PlagueSeatView>,
}

pub(crate) fn view(game: &Orleans, viewer: Viewer) -> View {
    let seats = Seat::all(game.seats());
    let in_supply = |follower: Follower| PieceCount {
        piece: follower.piece(),
        count: game.supply.followers[follower],
    };
    let milestone = |milestone: &Milestone| Milestone {
        citizen: milestone.citizen && milestone.space > game.furthest_development,
        ..*milestone
    };
    let town = |town| TownView {
        town,
        x: game.components.towns[town].x,
        y: game.components.towns[town].y,
        stations: seats
            .clone()
            .filter(|seat| game.players[*seat].stations.contains(town))
            .collect(),
    };
    let routes = game.components.routes.iter().zip(&game.route_goods);
    let routes = routes.map(|(route, goods)| RouteView {
        from: route.between[0],
        to: route.between[1],
        by: route.by,
        goods: goods.iter().flatten().copied().collect(),
    });
    View {
        round: game.round,
        rounds: game.rounds(),
        phase: game.phase,
        start_seat: game.start_seat,
        hourglass: game.hourglass,
        possible_events: game.possible_events().collect(),
        supply: Supply {
            followers: Follower::all().map(in_supply).collect(),
            goods: game.show_goods(&game.supply.goods),
            technology: game.supply.technology,
            tiles: game
                .tiles
                .iter()
                .map(|tile| game.show_place(tile, None))
                .collect(),
        },
        tracks: Follower::with_tracks()
            .map(|track| game.show_track(track))
            .collect(),
        development: game.components.development.iter().map(milestone).collect(),
        towns: Town::all().map(town).collect(),
        routes: routes.collect(),
        deeds: game.deed_faces().map(|deed| game.show_deed(deed)).collect(),
        players: seats
            .clone()
            .map(|seat| game.show_player(seat, viewer))
            .collect(),
        plague: game.options.plague.then(|| game.show_plague()),
        // These two also hang on the shared supply, so they are not in a seat's own part, which a
        // plan's preview must foresee exactly.
        blocked: seats
            .clone()
            .flat_map(|seat| game.show_blocked(seat, viewer))
            .collect(),
        goals: seats
            .clone()
            .flat_map(|seat| game.show_goals(seat, viewer))
            .collect(),
    }
}

impl Orleans {
    fn show_goods(&self, goods: &Goods) -> Vec<GoodCount> {
        let count = |good| GoodCount {
            good,
            count: goods[good],
            points: self.components.goods[good].points,
        };
        Good::all().map(count).collect()
    }

    fn show_track(&self, track: Follower) -> Track {
        let steps = (1..)
            .zip(&self.components.tracks[track])
            .map(|(step, reward): (u8, _)| Reward {
                citizen: reward.citizen && step > self.furthest_steps[track],
                ..*reward
            });
        let markers = self.players.iter().map(|player| player.steps[track]);
        Track {
            track,
            steps: steps.collect(),
            markers: markers.collect(),
        }
    }

    fn show_deed(&self, (index, face): (usize, &DeedFace)) -> DeedView {
        let spaces = face.spaces.iter().zip(self.deeds[index]);
        DeedView {
            deed: face.deed,
            spaces: spaces
                .map(|(need, taken)| Space {
                    need: *need,
                    piece: taken.map(Follower::piece),
                })
                .collect(),
            bonuses: face.bonuses.clone(),
            citizen: face.citizen && self.deed_vacancies((index, face)) > 0,
            open: self.is_deed_open(face),
        }
    }

    fn show_place(&self, place: Place, board: Option<&Board>) -> PlaceView {
        let face = &self.components.places[place];
        let spaces = face
            .spaces
            .iter()
            .zip(board.map(|board| *board.at(place)).unwrap_or_default());
        PlaceView {
            place,
            stack: face.stack,
            spaces: spaces
                .map(|(need, piece)| Space { need: *need, piece })
                .collect(),
        }
    }

    fn show_player(&self, seat: Seat, viewer: Viewer) -> PlayerView {
        let player = &self.players[seat];
        let known = player
            .before_planning
            .as_ref()
            .filter(|_| !viewer.sees(seat));
        let board = known.unwrap_or(&player.board);
        let mut market = board.market.only(|piece| piece != Piece::Doctor);
        market[Piece::Corpse] -= u8::from(player.has_corpse_in_cemetery());
        let drawn = match self.task(seat) {
            Some(Task::Bathhouse { drawn }) if viewer.sees(seat) => drawn,
            Some(Task::Plague(PlagueTask::Rats { drawn })) => {
                drawn.only(|piece| piece != Piece::Corpse)
            }
            Some(Task::Plague(PlagueTask::Newcomer { piece })) => Pieces::from_iter([piece]),
            _ => Pieces::EMPTY,
        };
        PlayerView {
            seat,
            coins: player.coins,
            goods: self.show_goods(&player.goods),
            market: market.iter().collect(),
            market_spaces: player.market_spaces(),
            bag: player
                .bag
                .kinds()
                .map(|piece| PieceCount {
                    piece,
                    count: player.bag[piece],
                })
                .collect(),
            drawn: drawn.iter().collect(),
            draw_limit: self.draw_limit(seat),
            places: player
                .places
                .iter()
                .map(|place| self.show_place(place, Some(board)))
                .collect(),
            planning_hidden: known.is_some(),
            passed: player.passed && self.phase >= Phase::Actions,
            development: player.development,
            status: self.status(seat),
            citizens: player.citizens,
            merchant: player.merchant,
            built_stations: player.stations.len(),
            unbuilt_stations: player.unbuilt_stations,
            held_technology: player.held_technology,
            held_farmer_technology: match self.must_cover_farmer(seat) {
                true => player.held_technology.min(1),
                false => player.held_farmer_technology,
            },
            items_owed: match self.task(seat) {
                Some(Task::Torture { items }) => items,
                _ => 0,
            },
            points: self.points(seat),
            plague: self
                .options
                .plague
                .then(|| self.show_plague_seat(seat, board, viewer)),
        }
    }
}
