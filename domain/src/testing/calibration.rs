//! Whether those who are given a chance of 70% win 70% of the time.

use serde::Serialize;

use crate::rules::Outcome;

const BINS: usize = 5;

/// Forecasts with what came of them.
#[derive(Default)]
pub struct Calibration {
    forecasts: Vec<Forecast>,
}

struct Forecast {
    chance: f64,
    /// The seat's share of the win.
    won: f64,
    /// What somebody would have said who knew only the number of seats.
    even: f64,
}

/// The forecasts within a fifth of the scale.
#[derive(Debug, Serialize)]
pub struct Bin {
    pub forecasts: usize,
    pub said: f64,
    pub won: f64,
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

impl Calibration {
    /// Adds the chances by seat at some moments of one game.
    pub fn add(&mut self, moments: &[Vec<f32>], outcome: &Outcome) {
        for (seat, chance) in moments.iter().flat_map(|one| one.iter().enumerate()) {
            let has_won = outcome.winners.iter().any(|winner| winner.index() == seat);
            self.forecasts.push(Forecast {
                chance: f64::from(*chance),
                won: f64::from(has_won) / outcome.winners.len() as f64,
                even: 1.0 / outcome.scores.len() as f64,
            });
        }
    }

    /// Those that are not empty, the lowest first.
    pub fn bins(&self) -> Vec<Bin> {
        let bin = |index| {
            let is_in =
                |one: &&Forecast| ((one.chance * BINS as f64) as usize).min(BINS - 1) == index;
            let own = Vec::from_iter(self.forecasts.iter().filter(is_in));
            (!own.is_empty()).then(|| Bin {
                forecasts: own.len(),
                said: mean(own.iter().map(|one| one.chance)),
                won: mean(own.iter().map(|one| one.won)),
            })
        };
        (0..BINS).filter_map(bin).collect()
    }

    /// The mean distance between what a forecast's bin said and what it won.
    pub fn error(&self) -> f64 {
        let weighed = |bin: &Bin| (bin.said - bin.won).abs() * bin.forecasts as f64;
        self.bins().iter().map(weighed).sum::<f64>() / self.forecasts.len() as f64
    }

    /// The share of the squared error of even chances that the forecasts remove. Even chances are
    /// calibrated too, but have none.
    pub fn skill(&self) -> f64 {
        let brier = |said: fn(&Forecast) -> f64| {
            mean(
                self.forecasts
                    .iter()
                    .map(|one| (said(one) - one.won).powi(2)),
            )
        };
        1.0 - brier(|one| one.chance) / brier(|one| one.even)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Seat;

    #[test]
    fn a_forecaster_who_is_too_sure_is_found_out() {
        let three_in_four = |said: f32| {
            let mut calibration = Calibration::default();
            for winner in [0, 0, 0, 1] {
                let (winners, scores) = (vec![Seat(winner)], vec![0, 0]);
                calibration.add(&[vec![said, 1.0 - said]], &Outcome { winners, scores });
            }
            (calibration.error(), calibration.skill())
        };
        assert_eq!(three_in_four(0.75), (0.0, 0.25));
        assert_eq!(three_in_four(1.0), (0.25, 0.0));
    }
}
