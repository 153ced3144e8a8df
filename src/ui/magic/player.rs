//! The Magic's parts of a player.

use yew::prelude::*;

use super::board::{Extras, board};
use super::goal::goal;
use crate::magic::Fold;
use crate::magic::Transform;
use crate::play::magic::headline::Victory;
use crate::play::magic::{Advice, MagicSession, as_pictured, facts, headline, turn_to_show};
use crate::play::options::Value;
use crate::play::{Command, Session};
use crate::ui::controls::button;
use crate::ui::driver::Driver;
use crate::ui::icons;
use crate::ui::move_list::Written;
use crate::ui::player::{Heading, Playable, Reader};
use crate::words::magic::boards;
use crate::words::{say, sentences};

/// What is left to do in an exercise. Its answer may leave the toy another way up than the goal's picture.
fn task(session: &MagicSession, reader: Reader) -> Option<String> {
    let pictured = as_pictured(&session.mode().target().strung(session.board().is_mirrored()));
    let is_as_pictured = pictured.to_string() == session.board().to_string();
    Some(match reader {
        Reader::Watches if !session.is_at_target() => return None,
        _ if !session.is_at_target() => say!(player.fold_it),
        Reader::Plays { .. } if turn_to_show(session.board()).is_some() => say!(headline.picture_is_behind),
        // Reset would only lead here again.
        Reader::Plays { scramble } if session.playback().cursor == scramble => say!(headline.at_goal),
        Reader::Watches if is_as_pictured => say!(headline.at_goal),
        Reader::Watches => say!(player.is_goal_turned),
        _ if is_as_pictured => sentences([say!(headline.at_goal), say!(player.reset_to_try)]),
        _ => sentences([say!(player.is_goal_turned), say!(player.reset_to_try)]),
    })
}

impl Playable for MagicSession {
    fn board(driver: &Driver<Self>, takes_moves: bool) -> Html {
        board(driver, takes_moves, Extras::default())
    }

    fn heading(&self, reader: Reader) -> Heading {
        let is_exercise = self.mode().challenge().is_some();
        let praise = headline::victory(self).and_then(|victory| match reader {
            Reader::Plays { scramble } => (self.playback().cursor > scramble).then(|| Victory {
                cost: victory.cost - self.game().cost(scramble),
                is_from_link: victory.is_from_link && scramble == 0,
                ..victory
            }),
            Reader::Watches if !is_exercise => Some(victory),
            Reader::Watches | Reader::WasShown => None,
        });
        let slip = (*self.advice() == Advice::Slip).then(|| say!(advice.slip));
        let task = is_exercise.then(|| task(self, reader)).flatten();
        let note = sentences(slip.or(task).into_iter().chain(boards::toy_note(self.board())));
        Heading {
            title: self.title().to_owned(),
            praise: praise.map(|praise| praise.to_string()),
            note: Some(note).filter(|note| !note.is_empty()),
        }
    }

    fn beside_title(&self) -> Html {
        self.mode().challenge().map(|_| goal(self)).unwrap_or_default()
    }

    /// A line for each step, which a reader can type to make the very same folds.
    fn written(&self) -> Written {
        let (game, cursor, mut written) = (self.game(), self.playback().cursor, Written::default());
        for step in game.steps() {
            let start = written.text.len();
            let text = game.step_text(step);
            written.text += &text;
            written.moves.push((start..written.text.len(), step.folds.end));
            if (step.folds.start + 1..=step.folds.end).contains(&cursor) {
                written.current = Some(start..written.text.len());
            }
            let name = step.transform.map(Transform::name).filter(|name| !text.starts_with(name));
            written.text.extend(game.new_caption(step.folds.start).or(name).map(|comment| format!(" // {comment}")));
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
