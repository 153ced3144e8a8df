//! The Magic's parts of a player.

use yew::prelude::*;

use super::board::{Extras, board};
use super::goal::goal;
use crate::magic::Fold;
use crate::play::magic::headline::Victory;
use crate::play::magic::{Advice, MagicSession, as_pictured, facts, headline};
use crate::play::options::Value;
use crate::play::{Command, Session};
use crate::ui::controls::{button, text};
use crate::ui::driver::Driver;
use crate::ui::icons;
use crate::ui::move_list::Written;
use crate::ui::player::Playable;
use crate::words::magic::boards;
use crate::words::say;

impl Playable for MagicSession {
    fn board(driver: &Driver<Self>, takes_moves: bool) -> Html {
        board(driver, takes_moves, Extras::default())
    }

    fn heading(&self, may_praise: bool, scramble: usize) -> Html {
        let of_reader = |victory: Victory| Victory {
            cost: victory.cost - self.game().cost(scramble),
            is_from_link: victory.is_from_link && scramble == 0,
            ..victory
        };
        let title = headline::victory(self)
            .filter(|_| may_praise)
            .map(of_reader)
            .map_or_else(|| self.title().into(), |line| text("span", "victory", line.to_string()));
        let slip = (*self.advice() == Advice::Slip).then(|| say!(advice.slip));
        let is_answer = !may_praise && self.mode().challenge().is_some() && self.is_at_target();
        // The answer may leave the toy another way up than the goal's picture.
        let at_goal = || {
            let pictured = as_pictured(&self.mode().target().strung(self.board().is_mirrored()));
            if pictured.to_string() == self.board().to_string() {
                say!(player.at_goal)
            } else {
                say!(player.at_goal_turned)
            }
        };
        let note = slip
            .or_else(|| is_answer.then(at_goal))
            .or_else(|| boards::toy_note(self.board()))
            .map(|note| text("small", "", note));
        [title, note.unwrap_or_default()].into_iter().collect()
    }

    fn beside_title(&self) -> Html {
        self.mode().challenge().map(|_| goal(self)).unwrap_or_default()
    }

    /// A line for each step.
    fn written(&self) -> Written {
        let (game, cursor, mut written) = (self.game(), self.playback().cursor, Written::default());
        for step in game.steps() {
            let start = written.text.len();
            written.text += &game.step_name(step);
            written.moves.push((start..written.text.len(), step.folds.end));
            if (step.folds.start + 1..=step.folds.end).contains(&cursor) {
                written.current = Some(start..written.text.len());
            }
            written.text +=
                &game.new_caption(step.folds.start).map(|caption| format!(" // {caption}")).unwrap_or_default();
            written.text.push('\n');
        }
        written
    }

    fn setup(&self) -> String {
        self.game().start().to_string()
    }

    fn counts(&self) -> String {
        let folds = self.game().folds();
        boards::count_of(folds.iter().filter(|fold| !fold.is_whole()).count(), folds.iter().all(|fold| fold.is_plain()))
    }

    fn notation(&self) -> String {
        say!(magic.tiles_direction_side)
    }

    fn tools(driver: &Driver<Self>) -> Html {
        button(say!(common.turn_over), driver.commanding(Command::Move { what: vec![Fold::TURN_OVER], turned: 0.0 }))
            .icon(icons::TURN_OVER)
            .bare()
            .view()
    }

    fn facts(&self) -> Vec<(&'static str, Value)> {
        facts(self.board(), self.is_solved())
    }
}
