//! What each fuzz target asks of one text. The tests run them on the seeds, so they cannot go stale.

use crate::cube::{Notation, Operation, Size};
use crate::export::Exportable;
use crate::magic::Reading;
use crate::play::cube::entry::CubeEntry;
use crate::play::cube::{Action, CubeSession, Field, Offer, Rewrite, Script, Sheet, foreign};
use crate::play::element::{Embeddable, read_attributes, write_attributes};
use crate::play::link::{self, Opened};
use crate::play::magic::bunch::Bunch;
use crate::play::magic::finder::Finder;
use crate::play::magic::threading::Threading;
use crate::play::magic::{self, Filters, Game, MagicSession, headline};

use crate::play::stored::Bests;
use crate::play::stored::Preferences;
use crate::play::stored::Stored;
use crate::play::{Command, Session};
use crate::scene::cube::Style;
use crate::scene::magic::sketch_picture;

/// Stored results.
pub fn bests(text: &str) {
    if let Some(bests) = Bests::from_text(text) {
        assert_eq!(Bests::from_text(&bests.to_text()), Some(bests));
    }
}

/// A position as text.
pub fn diagram(text: &str) {
    match Reading::of_paste(text) {
        Ok(reading) => assert_eq!(reading.board.to_string().parse(), Ok(reading.board)),
        Err(misread) => {
            assert!(text.get(misread.error.range()).is_some());
            sketch_picture(&misread.sketch, &misread.culprits);
        }
    }
}

/// Folds as text.
pub fn folds(text: &str) {
    let mut game = Game::default();
    match game.push_text(text, false) {
        Ok(()) => {
            let config = magic::Config { game, ..magic::Config::default() };
            assert_eq!(link::open(&link::write(&config).unwrap()), Opened::Whole(config));
        }
        Err(error) => assert!(text.get(error.range()).is_some()),
    }
}

/// A link from another site.
pub fn foreign(text: &str) {
    if let Some(Ok(foreign::Foreign { config, .. })) = foreign::address(text).map(foreign::read) {
        config.script.readable_prefix(Field::Moves);
    }
}

/// One of our own links.
pub fn link(text: &str) {
    fn reopen<S: Session<Config: Exportable>>(text: &str) {
        let (Opened::Whole(config) | Opened::InPart(config, _)) = link::open::<S::Config>(text) else { return };
        if let Ok(again) = link::write(&config) {
            assert!(link::open(&again).whole().is_ok_and(|opened: S::Config| opened == config));
        }
        config.svg();
        assert!(S::restore(&S::from(config).save()).is_some());
    }
    reopen::<MagicSession>(text);
    reopen::<CubeSession>(text);
}

/// Moves in Mag's notation.
pub fn mag(text: &str) {
    keeps_effect_in_translation(text, Notation::Mag);
}

/// Moves in standard notation.
pub fn standard(text: &str) {
    keeps_effect_in_translation(text, Notation::Standard);
    keeps_effect_in_translation(text, Notation::OldStandard);
    Sheet::read(text);
}

/// A paste into the cube's editor, and after a `|` a caption for one of its moves.
pub fn editor(text: &str) {
    let (moves, caption) = text.split_once('|').unwrap_or((text, ""));
    let mut session = CubeSession::fresh();
    session.apply(Action::Type { field: Field::Moves, text: moves.to_owned(), caret: moves.len(), selected: None });
    // The share dialog, where captions are written, does not open otherwise.
    if !session.is_readable() {
        return;
    }
    let (before, length) = (session.run().cube(session.length()), session.length());
    session.command(Command::Caption { made: caption.len() % length.max(1), text: caption.to_owned() });
    assert_eq!((session.run().cube(session.length()), session.length()), (before, length));
    session.run().appearance(Style::default(), length, Some(0));
    session.apply(Action::Rewrite(Rewrite::Mirror));
    assert!(CubeSession::restore(&session.save()).is_some_and(|again| again.script() == session.script()));
}

/// Any one attribute of either element, as its name, a space and its value.
pub fn attribute(text: &str) {
    fn draw<T: Embeddable + Exportable>(given: &str, value: &str) {
        if let Ok(embedded) = read_attributes::<T>(&|name| (name == given).then(|| value.to_owned())) {
            embedded.config.svg();
            let written = write_attributes(&embedded.config);
            let again =
                |name: &str| written.iter().find(|own| own.0 == name).map(|own| own.1.clone().unwrap_or_default());
            assert!(read_attributes::<T>(&again).is_ok());
        }
    }
    let (name, value) = text.split_once(' ').unwrap_or((text, ""));
    draw::<magic::Config>(name, value);
    draw::<crate::play::cube::Config>(name, value);
}

/// Saved work of any kind.
pub fn saved(text: &str) {
    fn step_through<S: Session>(session: &mut S) {
        for command in [Command::Undo, Command::Undo, Command::Undo, Command::Redo, Command::Redo, Command::Redo] {
            session.command(command);
            assert!(session.playback().cursor <= session.length());
        }
    }
    if let Some(mut session) = MagicSession::restore(text) {
        step_through(&mut session);
        headline::headline(&session).to_string();
    }
    if let Some(mut session) = CubeSession::restore(text) {
        step_through(&mut session);
        session.to_solve();
    }
    assert_eq!(CubeEntry::read(&CubeEntry::read(text).write()).write(), CubeEntry::read(text).write());
    Finder::read(text).typed_board();
    Finder::read(text).interview();
    Finder::read(text).bunch.is_open(8);
    assert_eq!(Finder::read(&Finder::read(text).write()).write(), Finder::read(text).write());
    Bunch::read(text, 8).attempts.iter().for_each(|attempt| _ = attempt.onward());
    Threading::read(text).loop_length();
    assert_eq!(Filters::read(&Filters::read(text).write()), Filters::read(text));
    assert_eq!(Preferences::read(&Preferences::read(text).write()), Preferences::read(text));
}

fn keeps_effect_in_translation(text: &str, notation: Notation) {
    let size = Size::new(2 + text.len() % 11).unwrap();
    match Operation::read(text, notation, size) {
        Ok(read) => {
            let _ = (read.comment_on(read.made_by(text.len() / 2)), read.inverse());
            assert!(read.written_moves().into_iter().all(|range| read.made_by(range.end) <= read.len()));
            let script = Script { size, notation, moves: text.to_owned(), ..Script::default() };
            for notice in read.notices() {
                assert!(text.get(notice.range()).is_some_and(|place| !place.is_empty()));
                Offer::for_notice(notice, &script, Field::Moves)
                    .map(|offer| offer.apply(&script, Field::Moves, Style::default()));
            }
            match Operation::read(&read.write(notation.other()), notation.other(), size) {
                Ok(again) => assert_eq!(again.effect(), read.effect()),
                Err(error) => assert!(error.to_string().contains("limit"), "{error}"),
            }
        }
        Err(error) => assert!(text.get(error.range()).is_some()),
    }
}

#[test]
fn every_check_passes_on_every_seed() {
    for line in include_str!("seeds.tsv").lines() {
        let seed = line.split_once('\t').unwrap().1.replace("\\n", "\n");
        [attribute, bests, diagram, editor, folds, foreign, link, mag, standard, saved]
            .iter()
            .for_each(|check| check(&seed));
    }
}
