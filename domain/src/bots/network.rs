//! The learned evaluation: one hidden layer, which every seat is put through in turn.
//!
//! Sums run in a fixed order and nothing is fused, so wider vector units change no result.

/// The hidden units.
pub(super) const WIDTH: usize = 64;
/// The slope of a unit below zero. Without one, a unit that training has silenced stays silent.
pub(super) const LEAK: f32 = 0.125;
/// The moments of a game that have output weights of their own. Those between are interpolated.
const KNOTS: usize = 6;
/// After the knots' rows: the logarithm of the sharpness, by number of seats and knot.
pub(super) const SHARPNESS: usize = KNOTS;
pub(super) const BIAS: usize = KNOTS + 1;
pub(super) const FIRST_INPUT: usize = KNOTS + 2;
/// A file holds each weight as a little-endian `i16`, in these steps.
const STEP: f32 = 1.0 / 4096.0;

pub(super) type Row = [f32; WIDTH];

pub(super) struct Network {
    pub(super) rows: Vec<Row>,
}

/// The two knots around a moment of the game, each with its share.
pub(super) fn knots(elapsed: f32) -> [(usize, f32); 2] {
    let place = elapsed.clamp(0.0, 1.0) * (KNOTS - 1) as f32;
    let earlier = (place as usize).min(KNOTS - 2);
    let past = place - earlier as f32;
    [(earlier, 1.0 - past), (earlier + 1, past)]
}

/// Where the row [`SHARPNESS`] keeps a knot for this many seats.
pub(super) fn sharpness_column(seats: usize, knot: usize) -> usize {
    seats * KNOTS + knot
}

#[inline]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for unit in 0..WIDTH {
        sum[unit] += factor * row[unit];
    }
}

impl Network {
    /// Weights that a file lacks are zero.
    pub(super) fn read(file: &[u8]) -> Network {
        let (weights, _) = file.as_chunks::<2>();
        let (rows, _) = weights.as_chunks::<WIDTH>();
        let widen = |row: &[_; WIDTH]| row.map(|pair| f32::from(i16::from_le_bytes(pair)) * STEP);
        let mut rows: Vec<_> = rows.iter().map(widen).collect();
        rows.resize(rows.len().max(FIRST_INPUT), [0.0; WIDTH]);
        Network { rows }
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let narrow = |weight: &f32| ((weight / STEP).round() as i16).to_le_bytes();
        self.rows.iter().flatten().flat_map(narrow).collect()
    }

    #[inline]
    pub(super) fn hidden(&self, active: &[(u32, f32)]) -> Row {
        let (mut sum, rows) = (self.rows[BIAS], &self.rows[FIRST_INPUT..]);
        for &(input, value) in active {
            if let Some(row) = rows.get(input as usize) {
                add_scaled(&mut sum, row, value);
            }
        }
        for unit in &mut sum {
            *unit = if *unit > 0.0 { *unit } else { LEAK * *unit };
        }
        sum
    }

    #[inline]
    pub(super) fn output_weights(&self, elapsed: f32) -> Row {
        let mut weights = [0.0; WIDTH];
        for (knot, share) in knots(elapsed) {
            add_scaled(&mut weights, &self.rows[knot], share);
        }
        weights
    }

    /// How much a lead of one unit raises the logarithm of a seat's odds.
    pub(super) fn sharpness(&self, seats: usize, elapsed: f32) -> f32 {
        let part = |(knot, share)| share * self.rows[SHARPNESS][sharpness_column(seats, knot)];
        knots(elapsed).into_iter().map(part).sum::<f32>().exp()
    }
}

/// Sums in eight lanes, since the compiler may not reorder one long sum to vectorise it.
#[inline]
pub(super) fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
