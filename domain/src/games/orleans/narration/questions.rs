//! What a seat is asked.

use super::{FIRST_TECHNOLOGY, coins, counted, listed};
use crate::games::orleans::rules::ids::{Phase, Place};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

pub(super) fn question(game: &Orleans, seat: Seat) -> String {
    let Some(task) = game.task(seat) else {
        return "There is nothing to decide.".into();
    };
    let player = &game.players[seat];
    match task {
        Task::Veto => "You may remove a place tile from the game.".into(),
        Task::Draw { recalled } => format!(
            "Draw from your bag. Each follower recalled first costs one of your {}.",
            counted(game.draw_limit(seat) - recalled, "draw")
        ),
        Task::Plan => "Put followers on your places, then finish planning.".into(),
        Task::Turn => "Take an action, or pass for the round.".into(),
        Task::Village => "Whom do you recruit in the Village?".into(),
        Task::Tile { .. } => "Choose a place tile.".into(),
        Task::Travel(journey) if journey.fare > 0 => format!(
            "You may pay {} to travel from {}.",
            coins(journey.fare),
            player.merchant
        ),
        Task::Travel(journey) if journey.optional => {
            format!("You may travel on from {}.", player.merchant)
        }
        Task::Travel(_) => format!("Where does your merchant go from {}?", player.merchant),
        Task::Send { place, only: None } => {
            format!("Send a follower from the {place} to a deed.")
        }
        Task::Send { place, .. } if game.offers_completed(seat, place) => format!(
            "You may also send the other follower from the {place}, or first perform what Alchemy has completed."
        ),
        Task::Send { place, .. } => {
            format!("You may also send the other follower from the {place}.")
        }
        Task::Pharmacy => "How much development do you buy?".into(),
        Task::Bathhouse { drawn } => format!(
            "The Bathhouse drew: {}. You may place one.",
            listed(drawn.iter())
        ),
        Task::Install | Task::Plague(PlagueTask::InstallTrained { .. })
            if game.must_cover_farmer(seat) =>
        {
            format!("You may install technology. It can never be moved. {FIRST_TECHNOLOGY}")
        }
        Task::Install => "You may install technology. It can never be moved.".into(),
        Task::Sacristy => "Does the Sacristy's monk shelter you from the event?".into(),
        Task::Harvest { food } => format!("You owe {food} food. How do you pay for the next?"),
        Task::Torture { items } => {
            let cause = match game.phase {
                Phase::Census => {
                    "You are last on the farmer track, and have no coin for the census."
                }
                Phase::Upkeep => {
                    "A plague card charges a coin for the corpses on your market, and you have none."
                }
                _ => "You have too few coins for this round's event.",
            };
            format!(
                "{cause} Torture: you still owe {}. What do you give up?",
                counted(items, "item")
            )
        }
        Task::Plague(task) => game.word_plague_question(task),
    }
}

impl Orleans {
    fn offers_completed(&self, seat: Seat, busy: Place) -> bool {
        let mut any = false;
        self.offer_completed(seat, Some(busy), &mut |_| any = true);
        any
    }

    fn word_plague_question(&self, task: PlagueTask) -> String {
        let price = coins(self.event_amount());
        match task {
            PlagueTask::Indulgences => "You may play indulgences.".into(),
            PlagueTask::Infirmary | PlagueTask::BackDoor => "Take an indulgence.".into(),
            PlagueTask::Keep { .. } => "Which indulgence do you keep?".into(),
            PlagueTask::Newcomer { piece } => format!("Where does the {piece} that you drew go?"),
            PlagueTask::Completed => "You may perform at once what Alchemy has completed.".into(),
            PlagueTask::Training => format!("Training: you may pay {price} for a step on a track."),
            PlagueTask::InstallTrained { .. } => {
                "You may install the new technology at once.".into()
            }
            PlagueTask::Consolation => {
                format!("Consolation: you may pay {price} for an indulgence.")
            }
            PlagueTask::Pardon => format!("Pardon: you may pay {price} for a follower."),
            PlagueTask::Rats { .. } => "Rats: which follower do you lose?".into(),
            PlagueTask::Malfunction => "Malfunction: which technology do you lose?".into(),
            PlagueTask::GraveGoods => {
                format!("Grave Goods: you may bury corpses for {price} each.")
            }
            PlagueTask::Retraining => {
                format!("Retraining: turn a good into development, or pay {price}.")
            }
            PlagueTask::Arson => "Arson: which place tile do you lose?".into(),
            PlagueTask::Sweep => "Do you sweep the corpses from your market into your bag? That frees their spaces, but you may draw them again.".into(),
        }
    }
}
