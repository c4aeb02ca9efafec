//! Saying whose entropy went into a deal.

use parvis_domain::internal::record::{Contribution, Shuffle};

/// Whether cards were dealt afresh, and no player's entropy had a part in that.
pub(super) fn is_nobodys(shuffle: &Shuffle) -> bool {
    match shuffle {
        Shuffle::NeverDealt | Shuffle::Inherited => false,
        Shuffle::Chosen => true,
        Shuffle::Duplicate { has_entropy } => !has_entropy,
        Shuffle::Mixed(contributions) => contributions.is_empty(),
    }
}

pub(super) fn line(shuffle: &Shuffle) -> String {
    let nobodys = "Warning: nobody's entropy went into the deal";
    match shuffle {
        Shuffle::NeverDealt => "Entropy: none was needed, since the game never started.".to_owned(),
        Shuffle::Inherited => {
            "Entropy: none counts, since a fork keeps the deal of its original.".to_owned()
        }
        Shuffle::Chosen => format!("{nobodys}, since it comes from the creator's seed alone."),
        Shuffle::Duplicate { has_entropy: true } => {
            "Entropy: from the tournament's entrants, whom its log names.".to_owned()
        }
        Shuffle::Mixed(all) if !all.is_empty() => {
            let all: Vec<_> = all.iter().map(contribution).collect();
            format!(
                "Entropy: from {}. Only with the last, or in their name, could the server have chosen the deal.",
                all.join(", then from ")
            )
        }
        Shuffle::Mixed(_) | Shuffle::Duplicate { .. } => {
            format!("{nobodys}, so the server alone could have chosen it.")
        }
    }
}

fn contribution(Contribution { seq, user, seat }: &Contribution) -> String {
    match seat {
        Some(seat) => format!("seat {seat} (user {user}) in entry {seq}"),
        None => format!("user {user}, who left before the start, in entry {seq}"),
    }
}
