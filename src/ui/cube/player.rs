//! A cube's parts of a player.

use yew::prelude::*;

use super::board::{Extras, board};
use super::player_keypad::PlayerKeypad;
use crate::cube::{Move, Turn};
use crate::play::Session;
use crate::play::cube::{CubeSession, Field};
use crate::play::options::Value;
use crate::play::stored::migrations::correction;
use crate::ui::driver::Driver;
use crate::ui::move_list::Written;
use crate::ui::player::{Heading, Playable, Reader};
use crate::words::cube::{corrected, task};
use crate::words::{Language, say, sentences};

/// A longer text is still shown whole, but several of its moves share one element.
const MOST_CLICKABLE: usize = 1000;

/// The buttons have no half turn, so two like quarter turns count as one move.
fn turns_made(session: &CubeSession, scramble: usize) -> usize {
    let moves: Vec<Move> = session.run().operation.moves().take(session.playback().cursor).skip(scramble).collect();
    moves.chunk_by(|one, next| one == next && one.turn != Turn::Half).map(|like| like.len().div_ceil(2)).sum()
}

impl Playable for CubeSession {
    fn board(driver: &Driver<Self>, takes_moves: bool) -> Html {
        board(driver, takes_moves, Extras::default())
    }

    fn heading(&self, reader: Reader) -> Heading {
        // A post that was made for an earlier release must not change in silence.
        let correction = Field::ALL.into_iter().find_map(|field| {
            let notices = self.diagnostics(field).as_ref().ok()?;
            let (range, reading) = notices.iter().find_map(|notice| Some((notice.range(), correction(notice)?)))?;
            Some(corrected(&self.script().text(field)[range], reading))
        });
        let (script, made) = (self.script(), self.playback().cursor);
        let is_at_goal = |made| script.goal.is_some() && self.run().is_at_goal(made);
        let has_arrived = is_at_goal(made);
        let task = script.goal.as_ref().and_then(|goal| match reader {
            Reader::Watches => has_arrived.then(|| say!(headline.at_goal)),
            // Reset would only lead here again.
            Reader::Plays { scramble } if has_arrived && made == scramble => Some(say!(headline.at_goal)),
            _ if has_arrived => Some(sentences([say!(headline.at_goal), say!(player.reset_to_try)])),
            _ => task(goal),
        });
        let praise = match reader {
            // A turn of a cube that was at its goal already is no feat.
            Reader::Plays { scramble } if has_arrived && made > scramble && !is_at_goal(made - 1) => {
                Some(say!(player.goal_met, count = turns_made(self, scramble)))
            }
            _ => None,
        };
        let note = Some(sentences(task.into_iter().chain(correction))).filter(|note| !note.is_empty());
        Heading { title: script.title.clone(), praise, note }
    }

    fn beside_title(&self) -> Html {
        Html::default()
    }

    fn written(&self) -> Written {
        let (operation, text) = (&self.run().operation, self.script().moves.clone());
        if !self.is_readable() {
            return Written { text, ..Written::default() };
        }
        let ranges = operation.written_moves();
        let groups = ranges.chunks(ranges.len().div_ceil(MOST_CLICKABLE).max(1));
        let moves =
            groups.map(|group| (group[0].start..group[group.len() - 1].end, operation.made_by(group[0].start + 1)));
        let current = self.playback().cursor.checked_sub(1).and_then(|last| operation.at(last)).map(|(_, range)| range);
        Written { text, moves: moves.collect(), current }
    }

    fn setup(&self) -> String {
        self.script().setup.trim().to_owned()
    }

    fn counts(&self) -> String {
        self.run().operation.counts().to_string()
    }

    fn notation(&self) -> String {
        self.script().notation.to_string()
    }

    fn tools(driver: &Driver<Self>) -> Html {
        let script = driver.session().script();
        html! { <PlayerKeypad size={script.size} notation={script.notation} language={Language::current()} on_command={driver.on_command.clone()} /> }
    }

    fn facts(&self) -> Vec<(&'static str, Value)> {
        self.run().facts(self.playback().cursor, &self.script().moves)
    }
}
