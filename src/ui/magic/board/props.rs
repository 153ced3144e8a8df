//! What a board is told, and what it hears.

use std::rc::Rc;

use yew::prelude::*;

use crate::magic::{Board, Fold, Tile};
use crate::play::magic::Game;
use crate::play::{Command, Playback};
use crate::scene::magic::{Art, Highlights, Kind};
use crate::scene::{Source, View};
use crate::ui::dragging::Pointer;
use crate::words::Language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// The game that the playback counts in.
    pub game: Rc<Game>,
    pub playback: Playback,
    pub art: Art,
    pub highlights: Highlights,
    /// In 3D, where it is looked at from. Folds then stop at right angles.
    pub view: Option<View>,
    pub home_view: View,
    /// The images that the art refers to.
    pub sources: Vec<Source>,
    /// The fold to point out, for a hint or a walkthrough.
    pub pointed: Option<Fold>,
    /// A fold that comes next, but is only told of.
    pub upcoming: Option<Fold>,
    /// Whether a flap lifts a little at first, to show that it can.
    pub demonstrates_fold: bool,
    /// In a challenge, six folds at one press would be help that nobody asked for.
    pub offers_fold_outs: bool,
    pub has_captions_only: bool,
    pub language: Language,
    /// Without it the board is only for looking at.
    pub on_command: Option<Callback<Command<Vec<Fold>>>>,
    pub on_look: Callback<View>,
    /// With it, a press on a tile's star or small number asks why it has a star, or has none.
    pub on_why: Option<Callback<Tile>>,
}

#[derive(Clone)]
pub enum Message {
    Frame,
    Pointer(Pointer),
    PointerLeft,
    Click(MouseEvent),
    /// A long press or a right click.
    AskAtPress,
    Key(KeyboardEvent),
    KeyUp(KeyboardEvent),
    FocusLeft,
    /// Sets the kind of move that a press makes.
    Want(Kind),
    /// Shows one of the open choices on the board.
    Preview(usize),
    Choose(usize),
    CloseChoices,
    /// A move was picked by its name.
    Make(Vec<Fold>),
}
