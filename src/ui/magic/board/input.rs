//! What presses, drags and keys do to a board.

use glam::Vec2;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::attention::Attention;
use super::props::{Message, Props};
use crate::magic::{Fold, Tile};
use crate::play::Command;
use crate::scene::Frame;
use crate::scene::magic::{Answer, Fan, Figure, Grips, Kind, Look, Showing};
use crate::ui::dragging::{Dragging, Effect, KEY_STEP, Pointer, Surface};
use crate::ui::viewport::Viewport;
use crate::ui::{browser, events};

/// A flap that is let go past this share of its way falls the rest of it.
const TIPPING_POINT: f32 = 0.35;
const LONG_PRESS_MS: u32 = 420;
/// Pixels that the two halves of a double tap may lie apart.
const DOUBLE_TAP_REACH: f32 = 30.0;

/// Pixels that a mouse must move after a click before it previews anything.
const STIRRING: f32 = 6.0;

/// The latest press of a pointer.
struct Press {
    pixels: Vec2,
    /// When it began.
    time: f64,
    /// The grip under it, and whether it was outside the toy.
    place: Option<(usize, bool)>,
    /// The choice whose leaf of the open fan is under it.
    leaf: Option<usize>,
    /// The tile whose star or small number is under it.
    mark: Option<Tile>,
    /// The grip whose move was on show when it began.
    shown: Option<usize>,
    by_finger: bool,
    /// It was a drag or a long press, so the click that ends it does nothing.
    is_spent: bool,
    long_press: Option<Timeout>,
}

pub struct Input {
    pub svg: NodeRef,
    pub resting: Figure,
    /// A board that is only for looking at has none.
    pub grips: Option<Grips>,
    pub dragging: Dragging<Fold>,
    pub attention: Attention,
    /// As the switch under the board is set.
    pub switch: Kind,
    is_shifted: bool,
    press: Option<Press>,
    on_message: Callback<Message>,
}

fn at_rest(props: &Props) -> (Figure, Option<Grips>) {
    let figure =
        Figure::still(&props.board, Look { view: props.view, showing: Showing::AtRest, ..Look::board(props.art) });
    let grips = props.on_command.is_some().then(|| figure.grips(props.pointed));
    (figure, if props.offers_fold_outs { grips } else { grips.map(Grips::without_fold_outs) })
}

impl Input {
    pub fn new(props: &Props, on_message: Callback<Message>) -> Self {
        let (resting, grips) = at_rest(props);
        Self {
            svg: NodeRef::default(),
            resting,
            grips,
            dragging: Dragging::new(on_message.reform(|()| Message::Frame)),
            attention: Attention::Nowhere,
            switch: Kind::Toward,
            is_shifted: false,
            press: None,
            on_message,
        }
    }

    /// For when the board, or how it is seen, has changed.
    pub fn start_over(&mut self, props: &Props) {
        (self.resting, self.grips) = at_rest(props);
        self.attention = Attention::Nowhere;
        self.dragging.let_go();
        if let Some(press) = &mut self.press {
            (press.place, press.leaf, press.mark, press.shown, press.long_press) = (None, None, None, None, None);
        }
        if !self.switch_places().contains(&self.switch) {
            self.switch = Kind::Toward;
        }
    }

    /// What the switch under the board can be set to.
    pub fn switch_places(&self) -> &'static [Kind] {
        match (self.resting.offers_shears(), self.grips.as_ref().is_some_and(Grips::has_compounds)) {
            (true, true) => &[Kind::Toward, Kind::Away, Kind::Shear, Kind::Compound],
            (true, false) => &[Kind::Toward, Kind::Away, Kind::Shear],
            (false, _) => &[Kind::Toward, Kind::Away],
        }
    }

    pub fn wanted(&self) -> Kind {
        if self.is_shifted { Kind::Away } else { self.switch }
    }

    /// The stack whose choices are open, while none of them is shown by itself.
    pub fn fan(&self) -> Option<Fan> {
        let Attention::Choosing { grip, previewed: None } = self.attention else { return None };
        Fan::of(&self.resting, &self.grips.as_ref()?.all[grip])
    }

    /// Whether the board was last pressed by a finger or a pen, which cannot hover.
    pub fn is_by_finger(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.by_finger)
    }

    /// `frame` is the one on show. Returns whether there is anything new to draw.
    pub fn update(&mut self, props: &Props, message: Message, frame: Frame) -> bool {
        match (message, self.attention) {
            (Message::Frame, _) => self.dragging.tick(),
            (Message::Pointer(pointer), _) => return self.point(props, &pointer, frame),
            (Message::Click(event), _) => self.click(props, &event),
            (Message::AskAtPress, _) => self.ask_at_press(),
            (Message::Key(event), _) => self.key(props, &event),
            (Message::Want(kind), _) => (self.switch, self.attention) = (kind, Attention::Nowhere),
            (Message::Make(folds), _) => self.make(props, folds),
            (Message::PointerLeft, Attention::Pointer { .. } | Attention::Mark(_))
            | (Message::FocusLeft, Attention::Keys { .. }) => {
                self.attention = Attention::Nowhere;
            }
            (Message::Preview(at), Attention::Choosing { grip, .. }) => {
                self.attention = Attention::Choosing { grip, previewed: Some(at) };
            }
            (Message::Choose(at), _) => self.choose(props, at),
            (Message::KeyUp(event), _) => self.is_shifted &= event.shift_key(),
            (Message::CloseChoices, Attention::Choosing { grip, .. } | Attention::Showing { grip, .. }) => {
                // The keyboard goes on from the same edge.
                self.attention = if self.press.is_none() { Attention::Keys { grip } } else { Attention::Nowhere };
                browser::focus(self.svg.cast());
            }
            _ => return false,
        }
        true
    }

    fn make(&mut self, props: &Props, folds: Vec<Fold>) {
        self.attention = Attention::Nowhere;
        // Whatever was pressed is about to go, and the focus must not go with it.
        browser::focus(self.svg.cast());
        props.on_command.iter().for_each(|sink| sink.emit(Command::Move { what: folds.clone(), turned: 0.0 }));
    }

    fn choose(&mut self, props: &Props, at: usize) {
        let (Some((grip, previewed)), Some(grips)) = (self.attention.open_choices(), &self.grips) else { return };
        let choice = &grips.all[grip].choices[at];
        // No sign can tell these apart, and a finger cannot hover to see them.
        if self.is_by_finger()
            && matches!(choice.kind, Kind::Shear | Kind::Compound | Kind::Hidden)
            && previewed != Some(at)
        {
            self.attention = Attention::Choosing { grip, previewed: Some(at) };
        } else {
            self.make(props, choice.folds.clone());
        }
    }

    fn press_grip(&mut self, props: &Props, grip: usize) {
        let Some(grips) = &self.grips else { return };
        match grips.all[grip].answer(self.wanted()) {
            Answer::Make(choice) => self.make(props, choice.folds.clone()),
            Answer::Ask | Answer::Refuse => self.ask(grip),
        }
    }

    fn ask(&mut self, grip: usize) {
        let has_choices = self.grips.as_ref().is_some_and(|grips| !grips.all[grip].choices.is_empty());
        self.attention =
            if has_choices { Attention::Choosing { grip, previewed: None } } else { Attention::Refused { grip } };
    }

    fn ask_at_press(&mut self) {
        let Some(Press { place: Some((grip, _)), is_spent: is_spent @ false, .. }) = &mut self.press else { return };
        *is_spent = true;
        let grip = *grip;
        self.dragging.let_go();
        self.ask(grip);
    }

    fn click(&mut self, props: &Props, event: &MouseEvent) {
        // A double click must fold only once.
        let is_new = |press: &&mut Press| !press.is_spent && (press.by_finger || event.detail() < 2);
        let Some(press) = self.press.as_mut().filter(is_new) else { return };
        (press.is_spent, self.is_shifted) = (true, event.shift_key());
        if let Some(at) = press.leaf {
            return self.choose(props, at);
        }
        if let Some((tile, on_why)) = press.mark.zip(props.on_why.as_ref()) {
            return on_why.emit(tile);
        }
        let (Some((grip, is_outside)), Some(grips)) = (press.place, &self.grips) else {
            self.attention = Attention::Nowhere;
            return;
        };
        let (by_finger, shown, wanted) = (press.by_finger, press.shown, self.wanted());
        let folds_of = |at: usize| grips.all[at].likeliest(wanted).map(|choice| &choice.folds);
        let is_expected =
            self.resting.folds_at_once(&grips.all[grip], wanted) || shown.and_then(folds_of) == folds_of(grip);
        match (grips.all[grip].fold_out(), grips.all[grip].answer(wanted)) {
            (Some(fold_out), _) if is_outside && !by_finger => self.make(props, fold_out.folds.clone()),
            (_, Answer::Make(choice)) if by_finger && !is_expected => {
                let shown = grips.all[grip].choices.iter().position(|own| own == choice).expect("it is one of them");
                self.attention = Attention::Showing { grip, shown };
            }
            _ => self.press_grip(props, grip),
        }
    }

    fn key(&mut self, props: &Props, event: &KeyboardEvent) {
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        let (key, here) = (event.key(), self.attention.grip());
        if key != "Shift" {
            self.press = None;
        }
        self.is_shifted = event.shift_key() && props.view.is_none();
        match (events::arrow(&key), &self.grips, props.view.filter(|_| event.shift_key())) {
            (Some(toward), _, Some(view)) => props.on_look.emit(view.dragged(toward * KEY_STEP)),
            (Some(toward), Some(grips), None) => {
                let first = grips.pointed_home().filter(|_| here.is_none());
                let next = first.or_else(|| grips.next(here, toward));
                self.attention = next.map_or(Attention::Nowhere, |grip| Attention::Keys { grip });
            }
            (None, Some(grips), _) => {
                self.is_shifted = event.shift_key();
                match (key.as_str(), here.or_else(|| grips.pointed_home())) {
                    ("Enter", Some(grip)) => self.press_grip(props, grip),
                    (" ", Some(grip)) => self.ask(grip),
                    ("Escape", _) if matches!(self.attention, Attention::Choosing { .. }) => {
                        self.attention = Attention::Nowhere;
                    }
                    // With no list to close, the key is left for a dialog that the board may be in.
                    ("Escape", _) => {
                        self.attention = Attention::Nowhere;
                        return;
                    }
                    _ => return,
                }
            }
            (_, None, _) => return,
        }
        event.prevent_default();
    }

    fn point(&mut self, props: &Props, pointer: &Pointer, frame: Frame) -> bool {
        let before = (self.attention, self.is_shifted);
        match pointer {
            Pointer::Down(event) => self.begin_press(props, event, frame),
            Pointer::Move(event) => self.hover(props, event, frame),
            // The drag was for scrolling the page.
            Pointer::Cancel if self.attention == Attention::Stuck => self.attention = Attention::Nowhere,
            Pointer::Up | Pointer::Cancel => self.press.iter_mut().for_each(|press| press.long_press = None),
        }
        let (grips, wanted) = (self.grips.as_ref(), self.wanted());
        let pull = |from, to| grips?.pull(&self.resting, from, to, wanted);
        let surface = Surface { svg: &self.svg, frame, pull: &pull, view: props.view, tipping_point: TIPPING_POINT };
        let effect = self.dragging.update(pointer, &surface);
        if let Some(press) = self.press.as_mut().filter(|_| self.dragging.has_travelled()) {
            (press.is_spent, press.long_press) = (true, None);
            let is_stuck = press.place.is_some() && self.dragging.swing().is_none() && self.dragging.view().is_none();
            self.attention = if is_stuck { Attention::Stuck } else { Attention::Nowhere };
        }
        match (effect, &props.on_command) {
            (Effect::None, _) => return before != (self.attention, self.is_shifted),
            (Effect::Made { what, turned }, Some(sink)) => sink.emit(Command::Move { what: vec![what], turned }),
            (Effect::Looked(view), _) => props.on_look.emit(view),
            (Effect::Redraw | Effect::Made { .. }, _) => {}
        }
        true
    }

    fn place(&self, event: &PointerEvent, frame: Frame) -> Option<(usize, bool)> {
        self.grips.as_ref()?.aimed_at(Viewport::of(&self.svg, frame)?.locate(event))
    }

    fn mark(&self, props: &Props, event: &PointerEvent, frame: Frame) -> Option<Tile> {
        let point = Viewport::of(&self.svg, frame)?.locate(event);
        self.resting.mark_at(point).filter(|_| props.on_why.is_some())
    }

    fn begin_press(&mut self, props: &Props, event: &PointerEvent, frame: Frame) {
        let (by_finger, on_message) = (event.pointer_type() != "mouse", self.on_message.clone());
        let (pixels, time) = (events::pixels(event), event.time_stamp());
        let shown = if let Attention::Showing { grip, .. } = self.attention { Some(grip) } else { None };
        let is_second_tap = self.press.as_ref().filter(|_| shown.is_none()).is_some_and(|first| {
            by_finger && time - first.time < events::DOUBLE_TAP_MS && first.pixels.distance(pixels) < DOUBLE_TAP_REACH
        });
        let mark = self.mark(props, event, frame).filter(|_| shown.is_none());
        let place = self.place(event, frame).filter(|_| !is_second_tap);
        self.is_shifted = event.shift_key();
        // A finger cannot hover, so its flap lifts as it comes down.
        if let Some((grip, _)) = place.filter(|_| by_finger && !matches!(self.attention, Attention::Choosing { .. })) {
            self.attention = mark.map_or(Attention::Pointer { grip, is_outside: false }, Attention::Mark);
        }
        self.press = Some(Press {
            pixels,
            time,
            place,
            leaf: Viewport::of(&self.svg, frame).and_then(|viewport| self.fan()?.choice_at(viewport.locate(event))),
            mark,
            shown,
            by_finger,
            is_spent: !event.is_primary() || is_second_tap,
            long_press: by_finger.then(|| Timeout::new(LONG_PRESS_MS, move || on_message.emit(Message::AskAtPress))),
        });
    }

    fn hover(&mut self, props: &Props, event: &PointerEvent, frame: Frame) {
        let is_resting = |press: &Press| press.pixels.distance(events::pixels(event)) < STIRRING;
        let is_choosing = matches!(self.attention, Attention::Choosing { .. });
        if event.buttons() == 0 && !is_choosing && !self.press.as_ref().is_some_and(is_resting) {
            self.is_shifted = event.shift_key();
            self.attention = match (self.mark(props, event, frame), self.place(event, frame)) {
                (Some(tile), _) => Attention::Mark(tile),
                (None, Some((grip, is_outside))) => Attention::Pointer { grip, is_outside },
                (None, None) => Attention::Nowhere,
            };
        }
    }
}
