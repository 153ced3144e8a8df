//! The live cube. Dragging a sticker turns its slice, and dragging anything else looks around.

use std::rc::Rc;

use yew::prelude::*;

use crate::cube::{Face, Move, Notation, Slices, Turn};
use crate::play::Playback;
use crate::play::cube::{Action, Run, words};
use crate::scene::cube::{Grip, Solid, Style};
use crate::scene::{Orbit, Picture};
use crate::ui::browser::{Viewport, arrow};
use crate::ui::clock::{Clock, Spring};
use crate::ui::controls::{status, text};
use crate::ui::drag::{Drag, TIPPING_POINT};
use crate::ui::picture::shapes;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Rc<Run>,
    pub playback: Playback,
    pub style: Style,
    pub notation: Notation,
    pub cycle: Option<usize>,
    /// Without it the cube can only be looked at.
    pub on_action: Option<Callback<Action>>,
}

pub enum Message {
    Frame,
    Press(PointerEvent),
    Move(PointerEvent),
    Release { cancelled: bool },
    Key(KeyboardEvent),
    ResetView,
}

pub struct BoardView {
    svg: NodeRef,
    orbit: Orbit,
    clock: Clock,
    drag: Drag,
    held: Option<Held>,
    spring: Option<Spring<Move>>,
}

enum Held {
    Slice(Grip, f32),
    /// The view as it was when the drag began.
    View(Orbit),
}

impl Component for BoardView {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let clock = Clock::new(ctx.props().playback.glide, ctx.link().callback(|()| Message::Frame));
        Self { svg: NodeRef::default(), orbit: Solid::USUAL, clock, drag: Drag::default(), held: None, spring: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().run != old.run {
            (self.drag, self.held, self.spring) = (Drag::default(), None, None);
        }
        self.clock.follow(ctx.props().playback.glide);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Frame => {
                self.clock.tick();
                self.spring.iter_mut().for_each(Spring::tick);
            }
            Message::Press(event) => {
                (self.drag, self.held) = (Drag::press(&event, self.viewport()), None);
                return false;
            }
            Message::Move(event) => return self.pull(ctx.props(), &event).is_some(),
            Message::Release { cancelled } => {
                self.drag = Drag::default();
                match (self.held.take(), &ctx.props().on_action) {
                    (Some(Held::Slice(Grip { step, .. }, turned)), Some(on_action))
                        if turned > TIPPING_POINT / 2.0 && !cancelled =>
                    {
                        on_action.emit(Action::Turn { step, turned });
                    }
                    (Some(Held::Slice(grip, turned)), _) => self.spring = Some(self.clock.spring(grip.step, turned)),
                    _ => {}
                }
            }
            Message::Key(event) => {
                return self.key(ctx.props(), &event).inspect(|()| event.prevent_default()).is_some();
            }
            Message::ResetView => self.orbit = Solid::USUAL,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let (picture, is_moving) = self.picture(props);
        let size = props.run.start.size();
        let cube = props.run.cube(props.playback.cursor);
        let keys =
            if props.on_action.is_some() { " U, D, L, R, F and B turn a face, with Shift the other way." } else { "" };
        let label = format!(
            "A {size} cube{}. Arrow keys look around.{keys}",
            if cube.looks_solved() { ", solved" } else { "" }
        );
        html! {
            <div class="board" data-live="" data-moving={is_moving.then_some("")}>
                <svg
                    ref={self.svg.clone()}
                    viewBox={picture.frame.view_box()}
                    role="img"
                    tabindex="0"
                    aria-label={label}
                    data-facelets={cube.facelets()}
                    onpointerdown={link.callback(Message::Press)}
                    onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(|_| Message::Release { cancelled: false })}
                    onpointercancel={link.callback(|_| Message::Release { cancelled: true })}
                    onkeydown={link.callback(Message::Key)}
                    ondblclick={link.callback(|_| Message::ResetView)}
                >
                    { shapes(&picture) }
                </svg>
                { status("caption", caption(props).unwrap_or_default()) }
            </div>
        }
    }
}

/// The last move made, in words, with the comment on its line.
fn caption(props: &Props) -> Option<Html> {
    let (operation, index) = (&props.run.operation, props.playback.cursor.checked_sub(1)?);
    let (step, _) = operation.at(index)?;
    let comment = operation.comment_on(index).map(|comment| text("i", "", comment));
    let words = format!(" {} ", words::spoken(step, operation.size()));
    Some(
        [text("b", "", &step.spelled(props.notation, operation.size())), words.into()]
            .into_iter()
            .chain(comment)
            .collect(),
    )
}

impl BoardView {
    fn viewport(&self) -> Option<Viewport> {
        Viewport::of(&self.svg, Solid::FRAME)
    }

    fn picture(&self, props: &Props) -> (Picture, bool) {
        let by_hand = match self.held {
            Some(Held::Slice(grip, turned)) => Some((grip.step, turned)),
            _ => self.spring.as_ref().and_then(Spring::now),
        };
        let played = self.clock.instant.and_then(|instant| {
            Some((instant.index, Some((props.run.operation.at(instant.index)?.0, instant.turned))))
        });
        let (cursor, swing) = played.filter(|_| by_hand.is_none()).unwrap_or((props.playback.cursor, by_hand));
        (
            Solid::new(self.orbit).picture(&props.run.cube(cursor), swing, props.run.dress(props.style, props.cycle)),
            swing.is_some(),
        )
    }

    /// Returns `None` when the picture has not changed.
    fn pull(&mut self, props: &Props, event: &PointerEvent) -> Option<()> {
        let (from, to) = self.drag.follow(event, self.viewport())?;
        if self.held.is_none() {
            self.drag.capture(&self.svg);
            let grip =
                props.on_action.as_ref().and_then(|_| Solid::new(self.orbit).grip(props.run.start.size(), from, to));
            self.held = Some(grip.map_or(Held::View(self.orbit), |grip| Held::Slice(grip, 0.0)));
        }
        match self.held.as_mut()? {
            Held::Slice(grip, turned) => *turned = grip.turned(to),
            Held::View(orbit) => self.orbit = orbit.dragged(to - from),
        }
        Some(())
    }

    /// Returns `None` for a key that is not ours.
    fn key(&mut self, props: &Props, event: &KeyboardEvent) -> Option<()> {
        let key = Some(event.key()).filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))?;
        if let Some(toward) = arrow(&key) {
            self.orbit = self.orbit.dragged(toward * 0.5);
        } else if let [letter] = *key.to_ascii_uppercase().as_bytes() {
            let turn = if event.shift_key() { Turn::Counterclockwise } else { Turn::Clockwise };
            let step = Move { face: Face::lettered(letter)?, slices: Slices::OUTER, turn };
            props.on_action.as_ref()?.emit(Action::Turn { step, turned: 0.0 });
        } else {
            return None;
        }
        Some(())
    }
}
