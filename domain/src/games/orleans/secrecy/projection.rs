//! Plan previews: one seat plays the rest of the round alone, and then the next round's draw.

use crate::games::orleans::rules::event::Journal;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, PlanPreview, Task, Tasks};
use crate::rules::{DecisionKind, Rules, Seat};

impl Orleans {
    pub(super) fn leave_alone(&mut self, seat: Seat) {
        self.preview = Some(PlanPreview {
            seat,
            revelations: self.revelations,
            looks_ahead: false,
        });
        for other in seat.onwards(self.seats()).skip(1) {
            let player = &mut self.players[other];
            player.board = player.before_planning.unwrap_or(player.board);
        }
        // A seat that is not waiting moves on in `skip_ahead`, so that the present is shown first.
        if self.task(seat).is_some() {
            self.excuse_others(seat);
        }
    }

    pub(super) fn skip_ahead(&mut self, seat: Seat) -> bool {
        if !self.excuse_others(seat) {
            match &mut self.preview {
                Some(preview) if !preview.looks_ahead => preview.looks_ahead = true,
                _ => return false,
            }
        }
        self.play_on(&mut Journal::silent());
        true
    }

    /// Takes away the other seats' decisions. False if they had none.
    fn excuse_others(&mut self, seat: Seat) -> bool {
        let mut excused = false;
        for other in seat.onwards(self.seats()).skip(1) {
            excused |= std::mem::take(&mut self.players[other].tasks) != Tasks::default();
        }
        excused
    }
}

pub(super) fn decision_kind(game: &Orleans, seat: Seat) -> DecisionKind {
    let (opening, following) = (DecisionKind::opening, DecisionKind::following);
    let kind = match game.task(seat).unwrap_or(Task::Turn) {
        Task::Veto => opening("veto"),
        Task::Draw { .. } => opening("draw").repeating(),
        Task::Plan => opening("plan").repeating(),
        Task::Turn => opening("turn").repeating(),
        Task::Village => following("village"),
        Task::Tile { .. } => following("tile"),
        Task::Travel(_) => following("travel"),
        Task::Send { .. } => following("send"),
        Task::Pharmacy => following("pharmacy"),
        Task::Bathhouse { .. } => following("bathhouse"),
        Task::Install => following("install").repeating(),
        Task::Sacristy => following("sacristy"),
        Task::Harvest { .. } => following("harvest"),
        Task::Torture { .. } => following("torture"),
        Task::Plague(task) => match task {
            PlagueTask::Indulgences => following("indulgences").repeating(),
            PlagueTask::Infirmary => following("infirmary"),
            PlagueTask::BackDoor => following("back_door"),
            PlagueTask::Keep { .. } => following("keep"),
            PlagueTask::Newcomer { .. } => following("newcomer"),
            PlagueTask::Completed => following("completed"),
            PlagueTask::Training => following("training"),
            PlagueTask::InstallTrained { .. } => following("install_trained"),
            PlagueTask::Consolation => following("consolation"),
            PlagueTask::Pardon => following("pardon"),
            PlagueTask::Rats { .. } => following("rats"),
            PlagueTask::Malfunction => following("malfunction"),
            PlagueTask::GraveGoods => following("grave_goods").repeating(),
            PlagueTask::Retraining => following("retraining"),
            PlagueTask::Arson => following("arson"),
            PlagueTask::Sweep => following("sweep"),
        },
    };
    DecisionKind {
        early: game.previews_next_round(),
        ..kind
    }
}
