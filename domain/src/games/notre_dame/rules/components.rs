//! The printed values that come from the component file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::pieces::{Market, Person, Spot};
use crate::rules::{self, Assumption, ComponentError, wire_name};

const MAX_RATS_ON_A_CARD: u8 = 9;
/// Five spots make only 25 different streets to the next borough.
const MAX_STREETS_IN_A_LIST: usize = 25;
const UNREACHED: u8 = u8::MAX;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Components {
    persons: BTreeMap<Person, PersonCard>,
    cathedral_prize: Prizes,
    streets: Maps,
    #[serde(skip)]
    assumed: Vec<Assumption>,
    #[serde(skip)]
    rats: Vec<u8>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct PersonCard {
    rats: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Prizes {
    two_seats: u8,
    three_seats: u8,
    four_seats: u8,
    five_seats: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Maps {
    three_boroughs: Streets,
    four_boroughs: Streets,
    five_boroughs: Streets,
}

/// The streets of one borough, which all the others repeat.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Streets {
    within: Vec<[Spot; 2]>,
    /// From a spot of this borough to one of the next, clockwise.
    to_next_borough: Vec<[Spot; 2]>,
    #[serde(skip)]
    distances: [[u8; Market::MAX_COUNT]; Market::MAX_COUNT],
}

impl Streets {
    pub(crate) fn distance(&self, from: Market, to: Market) -> u8 {
        self.distances[from.index()][to.index()]
    }

    /// Finds all shortest ways, by Floyd and Warshall.
    fn measure(&mut self, boroughs: usize) -> Result<(), String> {
        if self.within.len().max(self.to_next_borough.len()) > MAX_STREETS_IN_A_LIST {
            return Err(format!(
                "a list may hold at most {MAX_STREETS_IN_A_LIST} streets"
            ));
        }
        let markets = 5 * boroughs;
        let distances = &mut self.distances;
        *distances = [[UNREACHED; Market::MAX_COUNT]; Market::MAX_COUNT];
        for borough in 0..boroughs {
            let next = (borough + 1) % boroughs;
            for (streets, other) in [(&self.within, borough), (&self.to_next_borough, next)] {
                for &[from, to] in streets {
                    let (from, to) = (5 * borough + from as usize, 5 * other + to as usize);
                    distances[from][to] = 1;
                    distances[to][from] = 1;
                }
            }
        }
        for via in 0..markets {
            distances[via][via] = 0;
            let onwards = distances[via];
            for row in &mut distances[..markets] {
                let first_leg = row[via];
                for (direct, second_leg) in row.iter_mut().zip(onwards) {
                    *direct = first_leg.saturating_add(second_leg).min(*direct);
                }
            }
        }
        if distances[0][..markets].contains(&UNREACHED) {
            return Err("the streets must connect every market".into());
        }
        Ok(())
    }
}

impl Components {
    pub(crate) fn rats(&self, person: Person) -> u8 {
        self.rats[person as usize]
    }

    pub(crate) fn cathedral_prize(&self, seats: u8) -> u8 {
        match seats {
            2 => self.cathedral_prize.two_seats,
            3 => self.cathedral_prize.three_seats,
            4 => self.cathedral_prize.four_seats,
            _ => self.cathedral_prize.five_seats,
        }
    }

    pub(crate) fn streets(&self, boroughs: usize) -> &Streets {
        match boroughs {
            3 => &self.streets.three_boroughs,
            4 => &self.streets.four_boroughs,
            _ => &self.streets.five_boroughs,
        }
    }

    pub(crate) fn is_assumed(&self, key: &str) -> bool {
        self.assumed.iter().any(|assumption| assumption.covers(key))
    }
}

impl rules::Components for Components {
    fn prepare(&mut self, _format: u32, assumed: &[Assumption]) -> Result<(), ComponentError> {
        self.assumed = assumed.to_vec();
        let rats = Person::ALL.map(|person| match self.persons.get(&person) {
            None => Err(ComponentError::new(
                format!("persons.{}", wire_name(person)),
                "this person is missing",
            )),
            Some(card) if card.rats > MAX_RATS_ON_A_CARD => Err(ComponentError::new(
                format!("persons.{}.rats", wire_name(person)),
                format!("a card shows at most {MAX_RATS_ON_A_CARD} rats"),
            )),
            Some(card) => Ok(card.rats),
        });
        self.rats = rats.into_iter().collect::<Result<_, _>>()?;
        for (key, streets, boroughs) in [
            (
                "streets.three_boroughs",
                &mut self.streets.three_boroughs,
                3,
            ),
            ("streets.four_boroughs", &mut self.streets.four_boroughs, 4),
            ("streets.five_boroughs", &mut self.streets.five_boroughs, 5),
        ] {
            streets
                .measure(boroughs)
                .map_err(|cause| ComponentError::new(key, cause))?;
        }
        Ok(())
    }
}
