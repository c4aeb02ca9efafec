//! Upgrades old component files, and refuses those that the engine could not play.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::components::{
    Components, Coordinates, DeedFace, MAX_DEED_SPACES, MAX_DEEDS, MAX_ROUTES, MAX_SPACES, Pile,
    Reward,
};
use super::ids::{Bonus, Follower, Good, Happening, Need, Place, Technology, Town};
use crate::rules::{self, Assumption, ComponentError, Id, wire_name};

type Verdict = Result<(), ComponentError>;

fn require(holds: bool, key: impl Display, cause: &str) -> Verdict {
    holds
        .then_some(())
        .ok_or_else(|| ComponentError::new(key, cause))
}

fn within(value: impl Into<usize>, range: RangeInclusive<usize>, key: impl Display) -> Verdict {
    let (value, least, most) = (value.into(), range.start(), range.end());
    let cause = format!("{value} is outside {least} to {most}");
    require(range.contains(&value), key, &cause)
}

impl rules::Components for Components {
    /// Format 1 marks the technology tiles that fit only a farmer space. In format 2 all are alike,
    /// because the limit lies on whichever is installed first.
    fn upgrade(format: u32, values: &mut Value) {
        if format == 1 {
            lift_farmer_limit(values);
        }
    }

    fn prepare(&mut self, format: u32, assumed: &[Assumption]) -> Verdict {
        self.assumed = assumed.to_vec();
        within(self.stations, 0..=20, "stations")?;
        within(self.technology_tiles, 0..=40, "technology_tiles")?;
        within(self.draw_limit, 0..=10, "draw_limit")?;
        within(self.coins_per_food, 1..=20, "coins_per_food")?;
        within(self.plague.corpses, 0..=100, "plague.corpses")?;
        for follower in Follower::all() {
            self.check_follower(follower)?;
        }
        for good in Good::all() {
            let key = format!("goods.{}.tiles", wire_name(good));
            within(self.goods[good].tiles, 0..=50, key)?;
        }
        self.check_development()?;
        for place in Place::all() {
            self.check_place(place)?;
        }
        for town in Town::all() {
            let (Coordinates { x, y }, key) =
                (self.towns[town], format!("towns.{}", wire_name(town)));
            within(x.max(y), 0..=100, key)?;
        }
        self.check_routes()?;
        if format >= 2 {
            self.check_technology()?;
        }
        check_deeds(&self.deeds, "deeds", false)?;
        check_deeds(&self.plague.deeds, "plague.deeds", true)?;
        check_piles(&self.events, "events", false)?;
        check_piles(&self.graded_events, "graded_events", false)?;
        check_piles(&self.plague.events, "plague.events", true)
    }
}

/// No key but a reward's `technology` can hold this word.
fn lift_farmer_limit(json: &mut Value) {
    match json {
        Value::String(word) if word == "farmer_only" => *word = "unrestricted".into(),
        Value::Array(items) => items.iter_mut().for_each(lift_farmer_limit),
        Value::Object(fields) => fields.values_mut().for_each(lift_farmer_limit),
        _ => {}
    }
}

impl Components {
    fn check_technology(&self) -> Verdict {
        let cause = "`farmer_only` belongs to format 1; write `unrestricted`";
        let is_plain = |reward: &Reward| reward.technology != Some(Technology::FarmerOnly);
        for track in Follower::all() {
            let key = format!("tracks.{}", wire_name(track));
            require(self.tracks[track].iter().all(is_plain), key, cause)?;
        }
        for place in Place::all() {
            let key = format!("places.{}.gives", wire_name(place));
            require(self.places[place].gives.iter().all(is_plain), key, cause)?;
        }
        Ok(())
    }

    fn check_follower(&self, follower: Follower) -> Verdict {
        let name = wire_name(follower);
        for count in self.followers[follower] {
            within(count, 0..=30, format!("followers.{name}"))?;
        }
        let (steps, key) = (&self.tracks[follower], format!("tracks.{name}"));
        let lengths = if follower == Follower::Monk {
            0..=0
        } else {
            1..=12
        };
        within(steps.len(), lengths, &key)?;
        steps.iter().try_for_each(|step| check_reward(step, &key))
    }

    fn check_development(&self) -> Verdict {
        let (track, key) = (&self.development, "development");
        let starts = track
            .first()
            .is_some_and(|first| first.space == 0 && first.status.is_some());
        require(starts, key, "it must begin with a status on space 0")?;
        let ascends = track.is_sorted_by(|a, b| a.space < b.space);
        require(ascends, key, "its spaces must ascend")?;
        within(self.last_development_space(), 1..=100, key)
    }

    fn check_place(&self, place: Place) -> Verdict {
        let (face, key) = (&self.places[place], format!("places.{}", wire_name(place)));
        let spaces = format!("{key}.spaces");
        let fixed: Option<&[Need]> = match place {
            Place::TownHall => Some(&[Need::Neutral; 2]),
            Place::GunpowderTower => Some(&[Need::Any; 2]),
            Place::HealingSpring => Some(&[Need::Doctor, Need::Layman]),
            Place::Sacristy | Place::Infirmary => Some(&[Need::Monk]),
            Place::HerbGarden | Place::School | Place::Cemetery => Some(&[]),
            _ => None,
        };
        if let Some(fixed) = fixed {
            require(face.spaces == fixed, spaces, "the rules fix these spaces")?;
        } else {
            within(face.spaces.len(), 1..=MAX_SPACES, &spaces)?;
            let plain = face.spaces.iter().all(|need| need.is_plain());
            require(plain, spaces, "each must be a kind of follower or `any`")?;
        }
        let stacked = match face.stack {
            Some(stack) => place.is_tile() && (1..=2).contains(&stack),
            None => !place.is_tile(),
        };
        let cause = "a tile lies in stack 1 or 2, a place on the board in none";
        require(stacked, format!("{key}.stack"), cause)?;
        let key = format!("{key}.gives");
        let cause = "only, and every, place that just produces has this";
        require(face.gives.is_some() == only_produces(place), &key, cause)?;
        let stepless = |gives: Reward| {
            !gives.citizen && gives.draw_limit.is_none() && gives.tile_up_to_stack.is_none()
        };
        let cause = "only tracks give citizens, draws and place tiles";
        require(face.gives.is_none_or(stepless), key, cause)
    }

    fn check_routes(&self) -> Verdict {
        within(self.routes.len(), 1..=MAX_ROUTES, "routes")?;
        for (index, route) in self.routes.iter().enumerate() {
            let ([from, to], key) = (route.between, format!("routes.{index}"));
            require(from != to, &key, "it must join two towns")?;
            let mut earlier = self.routes[..index].iter();
            let twice =
                earlier.any(|other| other.by == route.by && other.leads_from(from) == Some(to));
            require(!twice, key, "it is listed twice")?;
        }
        Ok(())
    }
}

fn only_produces(place: Place) -> bool {
    use Place::*;
    matches!(
        place,
        Scriptorium
            | Hayrick
            | CheeseFactory
            | Winery
            | WoolManufacturer
            | TailorShop
            | Brewery
            | Windmill
            | Library
            | ShippingLine
            | Cellar
            | Laboratory
    )
}

fn check_reward(reward: &Reward, key: &str) -> Verdict {
    within(
        reward.tile_up_to_stack.unwrap_or(1),
        1..=2,
        format!("{key}.tile_up_to_stack"),
    )?;
    within(
        reward.draw_limit.unwrap_or(0),
        0..=10,
        format!("{key}.draw_limit"),
    )
}

fn check_deeds(deeds: &[DeedFace], key: &str, plague: bool) -> Verdict {
    within(deeds.len(), 0..=MAX_DEEDS, key)?;
    for (index, face) in deeds.iter().enumerate() {
        let key = format!("{key}.{index}");
        let earlier = |deed| deeds[..index].iter().any(|other| other.deed == deed);
        require(!earlier(face.deed), &key, "it is listed twice")?;
        let cause = "it must name a deed listed before this one";
        require(
            face.after.is_none_or(earlier),
            format!("{key}.after"),
            cause,
        )?;
        let spaces = format!("{key}.spaces");
        within(face.spaces.len(), 1..=MAX_DEED_SPACES, &spaces)?;
        let plain = face.spaces.iter().all(|need| need.is_plain());
        require(plain, spaces, "each must be a kind of follower or `any`")?;
        let key = format!("{key}.bonuses");
        within(face.bonuses.len(), 1..=Bonus::COUNT, &key)?;
        for (index, offer) in face.bonuses.iter().enumerate() {
            let twice = face.bonuses[..index]
                .iter()
                .any(|other| other.bonus == offer.bonus);
            require(!twice, &key, "a bonus is listed twice")?;
            let counted = matches!(offer.bonus, Bonus::Coins | Bonus::Development);
            require(counted || plague, &key, "this bonus needs The Plague")?;
            within(offer.amount, 1..=if counted { 20 } else { 1 }, &key)?;
        }
    }
    Ok(())
}

fn check_piles(piles: &[Pile], key: &str, plague: bool) -> Verdict {
    let tiles: usize = piles.iter().map(|pile| pile.tiles.len()).sum();
    require(tiles <= 64, key, "there may be at most 64 tiles")?;
    let rounds: usize = piles.iter().map(|pile| usize::from(pile.draw)).sum();
    require(
        (3..=40).contains(&rounds),
        key,
        "3 to 40 tiles must be drawn",
    )?;
    for (index, pile) in piles.iter().enumerate() {
        within(
            pile.draw,
            1..=pile.tiles.len(),
            format!("{key}.{index}.draw"),
        )?;
        for (number, tile) in pile.tiles.iter().enumerate() {
            let key = format!("{key}.{index}.tiles.{number}");
            let fits = tile.event.is_in_game(plague);
            require(fits, &key, "this event belongs to the other variant")?;
            let corpses = 0..=if plague { 10 } else { 0 };
            within(tile.corpses, corpses, format!("{key}.corpses"))?;
            let divides = matches!(tile.event, Happening::Taxes | Happening::GoodsTax);
            within(
                tile.amount,
                usize::from(divides)..=10,
                format!("{key}.amount"),
            )?;
        }
    }
    Ok(())
}
