//! The live board. It is told the game, and turns pointers and keys into actions.

use std::rc::Rc;

use yew::prelude::*;

use super::handles::{self, Touch};
use crate::magic::{Board, Fold, Side};
use crate::play::Playback;
use crate::play::magic::{Action, Game, words};
use crate::scene::magic::{Answer, Art, Figure, Grab, Handles, Look, Swing};
use crate::scene::{Orbit, Picture};
use crate::typed::sentence;
use crate::ui::browser::{self, Viewport};
use crate::ui::clock::{Clock, Spring};
use crate::ui::controls::{status, text};
use crate::ui::drag::{Drag, TIPPING_POINT};
use crate::ui::picture::shapes;

/// Pixels that a fingertip needs.
const FINGER: f32 = 44.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    pub playback: Playback,
    pub art: Art,
    /// Folds stop at right angles, and the view can go round.
    pub solid: bool,
    /// The folds to point out, for a hint or a walkthrough.
    pub pointed: Vec<Fold>,
    /// Without it the board is only for looking at.
    pub on_action: Option<Callback<Action>>,
}

impl Props {
    fn look(&self, orbit: Orbit) -> Look {
        Look { orbit: self.solid.then_some(orbit), ..Look::board(self.art) }
    }

    fn board(&self) -> &Board {
        self.game.board(self.playback.cursor)
    }
}

pub enum Message {
    Frame,
    Touch(Touch),
    Press(PointerEvent),
    Move(PointerEvent),
    Release { cancelled: bool },
}

pub struct BoardView {
    svg: NodeRef,
    resting: Figure,
    handles: Handles,
    clock: Clock,
    spring: Option<Spring<Fold>>,
    drag: Drag,
    held: Option<(Grab, f32)>,
    /// The click that ends a drag must not fold again.
    was_dragged: bool,
    by_finger: bool,
    hovered: Option<Answer>,
    /// A fingertip could not tell these handles apart. The one that it hit comes first.
    choosing: Vec<usize>,
    orbit: Orbit,
    /// The view as it was when a drag began to turn it.
    orbiting: Option<Orbit>,
    refusal: Option<String>,
}

fn at_rest(props: &Props, orbit: Orbit) -> (Figure, Handles) {
    let figure = Figure::still(props.board(), props.look(orbit));
    let handles = if props.on_action.is_some() { figure.handles() } else { Handles::default() };
    (figure, handles)
}

impl Component for BoardView {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (resting, handles) = at_rest(ctx.props(), Look::USUAL_ORBIT);
        Self {
            svg: NodeRef::default(),
            resting,
            handles,
            clock: Clock::new(ctx.props().playback.glide, ctx.link().callback(|()| Message::Frame)),
            spring: None,
            drag: Drag::default(),
            held: None,
            was_dragged: false,
            by_finger: false,
            hovered: None,
            choosing: Vec::new(),
            orbit: Look::USUAL_ORBIT,
            orbiting: None,
            refusal: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if (props.board(), props.art, props.solid) != (old.board(), old.art, old.solid) {
            (self.resting, self.handles) = at_rest(props, self.orbit);
            (self.hovered, self.choosing, self.refusal, self.spring) = (None, Vec::new(), None, None);
            (self.drag, self.held) = (Drag::default(), None);
        }
        self.clock.follow(props.playback.glide);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Frame => {
                self.clock.tick();
                self.spring.iter_mut().for_each(Spring::tick);
            }
            Message::Touch(touch) => self.touch(ctx, touch),
            Message::Press(event) => {
                self.by_finger = event.pointer_type() == "touch";
                self.choosing.clear();
                (self.drag, self.held, self.was_dragged) = (Drag::press(&event, self.viewport()), None, false);
            }
            Message::Move(event) => return self.pull(ctx.props(), &event).is_some(),
            Message::Release { cancelled } => self.release(ctx, cancelled),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let board = props.board();
        let moving = self.moving_picture(props);
        let is_moving = moving.is_some() || self.orbiting.is_some();
        let shown = self.shown_folds(props);
        let picture = moving.unwrap_or_else(|| Figure::preview(board, shown, props.look(self.orbit)));
        let on_touch = link.callback(Message::Touch);
        let chooser = (!self.choosing.is_empty())
            .then(|| handles::chooser(board, &self.handles, &self.choosing, props.look(self.orbit), &on_touch));
        html! {
            <div class="board" data-live={(props.on_action.is_some() || props.solid).then_some("")} data-moving={is_moving.then_some("")}>
                <svg
                    ref={self.svg.clone()}
                    role="group"
                    tabindex="-1"
                    aria-label={words::description(board)}
                    data-board={board.to_string()}
                    data-position={board.position().map(|position| position.to_string())}
                    onpointerdown={link.callback(Message::Press)}
                    onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(|_| Message::Release { cancelled: false })}
                    onpointercancel={link.callback(|_| Message::Release { cancelled: true })}
                    onkeydown={on_touch.reform(Touch::Key)}
                >
                    <svg viewBox={picture.frame.view_box()} aria-hidden="true">{ shapes(&picture) }</svg>
                    // Handles keep their own layer and the resting frame, so they work in mid-fold too.
                    <svg viewBox={self.resting.frame.view_box()}>{ handles::layer(board, &self.handles, shown, &on_touch) }</svg>
                </svg>
                { text("p", "caption", &self.caption(props, is_moving)) }
                { status("unseen", self.announcement(props).into()) }
                { chooser.unwrap_or_default() }
            </div>
        }
    }
}

impl BoardView {
    fn viewport(&self) -> Option<Viewport> {
        Viewport::of(&self.svg, self.resting.frame)
    }

    fn shown_folds<'a>(&'a self, props: &'a Props) -> &'a [Fold] {
        match self.hovered {
            Some(Answer::Like(at)) => self.handles.handles.get(at).map_or(&[], |handle| &handle.folds),
            _ => &props.pointed,
        }
    }

    fn moving_picture(&self, props: &Props) -> Option<Picture> {
        let held = self.held.map(|(grab, turned)| (grab.fold, turned)).or(self.spring.as_ref().and_then(Spring::now));
        let (board, swing) = if let Some((fold, turned)) = held {
            (props.board(), Swing { fold, turned, followed: 0.0 })
        } else {
            let instant = self.clock.instant?;
            let fold = *props.game.folds().get(instant.index)?;
            (props.game.board(instant.index), Swing { fold, turned: instant.turned, followed: instant.elapsed })
        };
        Some(Figure::new(board, Some(swing), props.look(self.orbit)).picture())
    }

    fn caption(&self, props: &Props, is_moving: bool) -> String {
        match (self.shown_folds(props), self.hovered) {
            _ if is_moving => words::caption(props.board()),
            (_, Some(Answer::Refused(reason))) => sentence(&reason.to_string()),
            ([], _) => self.refusal.clone().unwrap_or_else(|| words::caption(props.board())),
            (folds, _) => words::step(props.board(), folds),
        }
    }

    fn announcement(&self, props: &Props) -> String {
        let made = props.playback.cursor.checked_sub(1).and_then(|last| props.game.folds().get(last));
        let made = made.map(|fold| format!("After {fold}: ")).unwrap_or_default();
        self.refusal.clone().unwrap_or_else(|| format!("{made}{}", words::description(props.board())))
    }

    fn touch(&mut self, ctx: &Context<Self>, touch: Touch) {
        match touch {
            Touch::Hover(answer) => self.hovered = answer,
            Touch::Click(_) if self.was_dragged => self.was_dragged = false,
            Touch::Click(Answer::Refused(reason)) => self.refusal = Some(sentence(&reason.to_string())),
            Touch::Click(Answer::Like(at)) if self.by_finger && self.rivals(at).len() > 1 => {
                self.choosing = self.rivals(at)
            }
            Touch::Click(Answer::Like(at)) | Touch::Choose(at) => {
                if let Some((handle, on_action)) = self.handles.handles.get(at).zip(ctx.props().on_action.as_ref()) {
                    // The handle is about to go, and the keyboard's place must not go with it.
                    browser::focus(self.svg.cast());
                    on_action.emit(Action::fold(&handle.folds));
                }
            }
            Touch::Dismiss => self.choosing.clear(),
            Touch::Key(event) if event.shift_key() && ctx.props().solid => {
                if let Some(toward) = browser::arrow(&event.key()) {
                    event.prevent_default();
                    self.orbit = self.orbit.dragged(toward * 0.5);
                    (self.resting, self.handles) = at_rest(ctx.props(), self.orbit);
                }
            }
            Touch::Key(event) => handles::move_focus(&self.svg, &self.handles, self.hovered, &event),
        }
    }

    fn rivals(&self, at: usize) -> Vec<usize> {
        let others = self.viewport().map(|view| self.handles.rivals(at, FINGER / view.scale())).unwrap_or_default();
        [at].into_iter().chain(others.into_iter().filter(|&other| other != at)).collect()
    }

    /// Returns `None` when the picture has not changed.
    fn pull(&mut self, props: &Props, event: &PointerEvent) -> Option<()> {
        let (from, to) = self.drag.follow(event, self.viewport())?;
        let side = if event.shift_key() { Side::Under } else { Side::Over };
        let can_grab = props.on_action.is_some() && self.orbiting.is_none();
        match self.held.map(|(grab, _)| grab).or_else(|| self.resting.grab(from, to, side).filter(|_| can_grab)) {
            Some(grab) => self.held = Some((grab, grab.turned(to))),
            None if props.solid => self.orbit = self.orbiting.get_or_insert(self.orbit).dragged(to - from),
            None => return None,
        }
        self.drag.capture(&self.svg);
        (self.hovered, self.was_dragged) = (None, true);
        Some(())
    }

    fn release(&mut self, ctx: &Context<Self>, cancelled: bool) {
        self.drag = Drag::default();
        if self.orbiting.take().is_some() {
            (self.resting, self.handles) = at_rest(ctx.props(), self.orbit);
        }
        match (self.held.take(), &ctx.props().on_action) {
            (Some((grab, turned)), Some(on_action)) if turned > TIPPING_POINT && !cancelled => {
                on_action.emit(Action::Fold { folds: vec![grab.fold], turned });
            }
            (Some((grab, turned)), _) => self.spring = Some(self.clock.spring(grab.fold, turned)),
            (None, _) => {}
        }
    }
}
