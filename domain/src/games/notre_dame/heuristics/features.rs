//! What the `expert` bot's network is told about a seat in Notre Dame.

use crate::games::notre_dame::rules::command::{Command, Decision};
use crate::games::notre_dame::rules::pieces::{Action, Market, Person, Place, Sector};
use crate::games::notre_dame::rules::state::{NotreDame, Phase, ROUNDS};
use crate::rules::{Aim, Expertise, Features, Id, Inputs, Kind, Seat};

impl Features for NotreDame {
    const EXPERT: Expertise = Expertise {
        weights: include_bytes!("../../../../data/weights/notre-dame.bin"),
        aim: Aim::Score { unit: 5.0 },
        error: 0.6,
        bluffs: false,
        glances: 12_000,
        candidates: 5,
        rounds: 1,
        turns: u32::MAX,
        lessons: &[40_000],
    };

    fn elapsed(&self) -> f32 {
        let within = f32::from(self.turn) / f32::from(self.turns());
        (f32::from(self.round - 1) + within) / f32::from(ROUNDS)
    }

    fn describe(&self, seat: Seat, inputs: &mut Inputs) -> f32 {
        let turns = self.turns_begun(seat);
        let order = (seat.0 + self.seats - self.start_seat.0) % self.seats;
        inputs.one_of(4, self.seats - 2);
        inputs.one_of(5, order);
        inputs.one_of(ROUNDS.into(), self.round - 1);
        let step = self.picks_of(seat) + u8::from(self.phase != Phase::Draft) + turns;
        inputs.one_of(21, 7 * self.round_in_period() + usize::from(step));
        inputs.flag(self.options.edition.grand_hotel() > 3);
        self.describe_borough(seat, inputs);
        self.describe_streets(seat, inputs);
        self.describe_cards(seat, turns, inputs);
        self.describe_persons(seat, turns, inputs);
        self.describe_decision(seat, inputs);

        let player = self.player(seat);
        let (own, all) = (player.cubes(Place::Cathedral), self.cathedral_cubes());
        let share = f32::from(own) * f32::from(self.cathedral_share());
        inputs.count(3, own);
        inputs.count(5, all - own);
        inputs.number(share / 8.0);
        // The Manager doubles it.
        let doubles = self.round <= 3 && self.grey[..3].contains(&Person::Manager);
        inputs.number(f32::from(doubles) * player.prestige() as f32 / 8.0);
        player.prestige() as f32 + 0.5 * share + 50.0 * (1.0 - self.elapsed())
    }

    fn shortlist(&self, seat: Seat, commands: &mut Vec<Command>) {
        let can_play = matches!(commands[0], Command::PlayCard { .. });
        let has_cubes = self.player(seat).supply > 0;
        let can_collect =
            matches!(commands[0], Command::Drive { take_message, .. } if take_message);
        commands.retain(|command| match command {
            Command::WasteCard { .. } => !(can_play && has_cubes),
            Command::Drive { take_message, .. } => *take_message || !can_collect,
            _ => true,
        });
    }
}

impl NotreDame {
    /// Of the seat's two actions and its hire, how many are done or under way.
    fn turns_begun(&self, seat: Seat) -> u8 {
        let order = (seat.0 + self.seats - self.start_seat.0) % self.seats;
        let opening = match self.phase {
            Phase::Draft => return 0,
            Phase::Actions => Decision::Play,
            Phase::Hire => Decision::Hire,
            Phase::Plague | Phase::Ended => return 3,
        };
        let begun = self.turn + u8::from(self.decision != Some(opening));
        (begun + self.seats - 1 - order) / self.seats
    }

    fn describe_borough(&self, seat: Seat, inputs: &mut Inputs) {
        let player = self.player(seat);
        inputs.count(9, player.coins.min(14) as u8);
        inputs.count(7, player.supply);
        inputs.one_of(5, player.reserve);
        for sector in Sector::ALL {
            inputs.count(6, player.pieces(sector));
        }
        inputs.one_of(8, player.friend.map_or(7, Kind::index));
        let rats = match self.phase {
            Phase::Plague | Phase::Ended => player.rats,
            _ => self.rats_after_plague(seat),
        };
        inputs.count(14, rats);
        inputs.one_of(4, player.rats);
        inputs.flag(player.has_hired(Person::Doctor));
    }

    fn describe_streets(&self, seat: Seat, inputs: &mut Inputs) {
        let (player, wanted) = (self.player(seat), self.wanted_colours(seat));
        let steps = match self.decision_of(seat) {
            Some(Decision::Drive { steps }) => steps,
            _ => player.pieces(Sector::CarriageHouse) + 1,
        };
        let streets = self.components.streets(self.boroughs());
        // The kinds of message that the next drive can reach, and the drive after a longer one.
        let (mut near, mut far, mut left) = ([false; 4], 0, 0);
        for market in Market::all(self.boroughs()) {
            if let Some(kind) = self.messages[market.index()] {
                left += 1;
                if wanted[market.borough.index()] {
                    let distance = streets.distance(player.carriage, market);
                    near[kind.index()] |= distance <= steps;
                    far += u8::from(distance <= steps + 1);
                }
            }
        }
        let driving = matches!(self.decision_of(seat), Some(Decision::Drive { .. }));
        let block = inputs.block(8);
        for (kind, near) in near.into_iter().enumerate() {
            inputs.add(block, 4 * usize::from(driving) + kind, f32::from(near));
        }
        inputs.one_of(5, near.iter().rposition(|near| *near).unwrap_or(4));
        inputs.number(f32::from(far) / 4.0);
        inputs.number(left as f32 / 12.0);
        let held: u32 = player.messages.iter().map(|kinds| kinds.count_ones()).sum();
        inputs.count(8, held as u8);
    }

    fn describe_cards(&self, seat: Seat, turns: u8, inputs: &mut Inputs) {
        let (player, outlook) = (self.player(seat), self.outlook(seat));
        let (hand, worths) = (inputs.block(2 * Action::COUNT), inputs.block(4));
        let stacks = inputs.block(Action::COUNT);
        if turns < 2 {
            let mut best = [0.0_f32; 2];
            for card in self.unplayed(seat) {
                let (action, worth) = (card.action.index(), outlook.card(card.action));
                inputs.add(hand, usize::from(turns) * Action::COUNT + action, 1.0);
                let stack = match card.action.place().map(Place::sector) {
                    Some(Some(sector)) => player.pieces(sector),
                    Some(None) => player.coins.min(3) as u8,
                    None => player.most_pieces(),
                };
                inputs.add(stacks, action, f32::from(stack) / 3.0);
                best = [best[0].max(worth), best[1].max(worth.min(best[0]))];
            }
            inputs.add(worths, 2 * turns, best[0] / 4.0);
            inputs.add(worths, 2 * turns + 1, best[1] / 4.0);
        }
        // The seat knows which of its own cards are to come, but not when.
        let undrawn = inputs.block(Action::COUNT);
        for slot in &self.decks[seat.index()].0[3 * (self.round_in_period() + 1)..] {
            inputs.add(undrawn, slot.action.index(), 0.5);
        }
    }

    fn describe_persons(&self, seat: Seat, turns: u8, inputs: &mut Inputs) {
        let (outlook, shown) = (self.outlook(seat), inputs.block(Person::COUNT));
        let pays = |person| self.prestige_from(seat, person).min(20) as f32;
        let (mut prestige, mut worth) = (0.0_f32, 0.0_f32);
        if turns < 3 {
            for person in self.persons() {
                inputs.add(shown, person.index(), 1.0);
                prestige = prestige.max(pays(person));
                worth = worth.max(outlook.person(person).min(20.0));
            }
        }
        let can_hire = usize::from(self.player(seat).coins > 0);
        let offers = inputs.block(4);
        inputs.add(offers, can_hire, prestige / 4.0);
        inputs.add(offers, 2 + can_hire, worth / 4.0);

        // Who is still to come in this period and the next is known, but not in what order.
        let (coming, promise) = (inputs.block(Person::COUNT), inputs.block(2));
        let (round, later) = (usize::from(self.round), 2 - self.round_in_period());
        let (soon, afterwards) = self.grey[round..].split_at(later);
        let mut rats = 0.0;
        for &person in self.brown[6 - 2 * later..].iter().chain(soon) {
            inputs.add(coming, person.index(), 1.0 / later as f32);
            rats += f32::from(self.components.rats(person)) / later as f32;
        }
        inputs.number(rats / 4.0);
        for (period, persons) in [soon, afterwards].into_iter().enumerate() {
            let total: f32 = persons.iter().take(3).map(|person| pays(*person)).sum();
            inputs.add(promise, period, total / 8.0);
        }
    }

    /// What is left of a move that takes several commands.
    fn describe_decision(&self, seat: Seat, inputs: &mut Inputs) {
        let (player, outlook) = (self.player(seat), self.outlook(seat));
        let (kinds, worths) = (inputs.block(16), inputs.block(16));
        let (targets, sources) = (inputs.block(Place::COUNT), inputs.block(Place::COUNT));
        let best_sector = |arriving, except: Option<Sector>| {
            let others = Sector::ALL.into_iter().filter(|to| Some(*to) != except);
            let worths = others.map(|to| outlook.arrival_and_activation(to, arriving));
            worths.fold(0.0, f32::max)
        };
        let (kind, worth): (u8, f32) = match self.decision_of(seat) {
            None | Some(Decision::Keep | Decision::Hire) => return,
            Some(Decision::Play) if self.phase == Phase::Actions => return,
            Some(Decision::Play) => {
                let cards = self.unplayed(seat).map(|card| outlook.card(card.action));
                (0, cards.sum())
            }
            Some(Decision::CubeSource { to }) => {
                inputs.add(targets, to.index(), 1.0);
                (1, outlook.card(Action::at(to.index())))
            }
            Some(Decision::Donation) => (2, outlook.donation(player.coins.min(3) as u8)),
            Some(Decision::Friend) => (3, best_sector(1, player.friend)),
            Some(Decision::Drive { .. }) => (4, 0.0),
            Some(Decision::Perk { left }) => (5, 2.0 * f32::from(left)),
            Some(Decision::MoveFrom { person }) => match person {
                Person::Minstrel => (6, player.most_pieces().into()),
                _ => (7, best_sector(1, None)),
            },
            Some(Decision::MoveTo { person, pieces }) => {
                let size = pieces.cubes + u8::from(pieces.friend);
                inputs.add(sources, pieces.from.index(), f32::from(size));
                let worth = best_sector(size, pieces.from.sector());
                let kind = if person == Person::Minstrel { 8 } else { 9 };
                (kind, worth - outlook.departure(pieces.from, size))
            }
            Some(Decision::EmptySector { .. }) => (10, player.empty_sectors().into()),
            Some(Decision::Procurator) => (11, best_sector(0, None)),
            Some(Decision::Gypsies { returned }) => (12, 2.0 * f32::from(returned)),
            Some(Decision::Coachman) => (13, outlook.person(Person::Coachman)),
            Some(Decision::Benefactor) => (14, player.coins.min(player.rats.into()).into()),
            Some(Decision::PlagueLoss) => (15, 0.0),
        };
        inputs.add(kinds, kind, 1.0);
        inputs.add(worths, kind, worth / 4.0);
    }
}
