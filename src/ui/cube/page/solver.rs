//! Solving the cube on show, or one that is painted on the net.

use yew::prelude::*;

use crate::cube::{Face, Place, Size, check};
use crate::play::cube::Action;
use crate::scene::cube::{Net, Style};
use crate::typed::sentence;
use crate::ui::controls::{alert, block, button, sending, sometimes, status, text};
use crate::ui::picture::shapes;
use crate::ui::worker::{Reply, Worker};
use crate::ui::{browser, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub facelets: String,
    pub style: Style,
    pub on_action: Callback<Action>,
}

#[derive(Clone)]
pub enum Message {
    TogglePainting,
    Brush(Face),
    Paint(Place),
    Solve,
    Cancel,
    Reply(Reply),
}

pub struct Solver {
    painting: Option<Vec<Face>>,
    brush: Face,
    /// Kept between solves, since its tables take a moment to make.
    worker: Option<Worker>,
    /// The facelets that the worker is busy with.
    asked: Option<String>,
    trouble: Option<String>,
}

fn size_of(stickers: usize) -> Option<Size> {
    [2, 3].into_iter().filter_map(Size::new).find(|size| size.stickers() == stickers)
}

impl Component for Solver {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { painting: None, brush: Face::U, worker: None, asked: None, trouble: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let facelets = &ctx.props().facelets;
        if facelets.len() != old.facelets.len() {
            self.painting = None;
        }
        if *facelets != old.facelets && self.painting.is_none() {
            self.cancel();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        self.trouble = None;
        match message {
            Message::TogglePainting => {
                self.painting =
                    self.painting.is_none().then(|| props.facelets.bytes().filter_map(Face::lettered).collect());
            }
            Message::Brush(face) => self.brush = face,
            Message::Paint(place) => {
                self.painting
                    .iter_mut()
                    .filter_map(|colours| colours.get_mut(place))
                    .for_each(|colour| *colour = self.brush);
                self.cancel();
            }
            Message::Solve => {
                let painted =
                    self.painting.as_ref().map(|colours| colours.iter().map(|colour| colour.letter()).collect());
                self.ask(ctx, painted.unwrap_or_else(|| props.facelets.clone()));
            }
            Message::Cancel => self.cancel(),
            Message::Reply(Reply::Progress(_)) => {}
            Message::Reply(Reply::Failed(cause)) => (self.worker, self.asked, self.trouble) = (None, None, Some(cause)),
            Message::Reply(Reply::Done(solution)) if solution.is_empty() => {
                (self.asked, self.trouble) = (None, Some("this cube is solved already".into()));
            }
            Message::Reply(Reply::Done(solution)) => {
                self.painting = None;
                self.asked
                    .take()
                    .into_iter()
                    .for_each(|facelets| props.on_action.emit(Action::Solved { facelets, solution: solution.clone() }));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Some(size) = size_of(ctx.props().facelets.len()) else {
            return text("p", "note", "The solver takes the 2x2x2 and the 3x3x3.");
        };
        let on_message = ctx.link().callback(|message| message);
        let main = match self.asked {
            Some(_) => button("Cancel", sending(&on_message, Message::Cancel)).icon(icons::CLOSE),
            None => button("Solve", sending(&on_message, Message::Solve)).icon(icons::ROUTE).primary(),
        };
        let paint = button(
            if self.painting.is_some() { "Stop painting" } else { "Paint my cube" },
            sending(&on_message, Message::TogglePainting),
        );
        block(
            "stack",
            [
                block(
                    "",
                    self.painting.as_ref().map(|colours| self.easel(size, colours, ctx.props().style, &on_message)),
                ),
                block("row", [main.view(), paint.view()]),
                status("note", self.asked.as_ref().map(|_| "Solving…").unwrap_or_default().into()),
                block("", self.trouble.as_ref().map(|trouble| alert(&sentence(trouble), Html::default()))),
            ],
        )
    }
}

impl Solver {
    /// The search cannot be interrupted, so a busy worker is ended.
    fn cancel(&mut self) {
        if self.asked.take().is_some() {
            self.worker = None;
        }
    }

    fn ask(&mut self, ctx: &Context<Self>, facelets: String) {
        if let Err(reason) = check(&facelets) {
            self.trouble = Some(reason.to_string());
            return;
        }
        self.worker.get_or_insert_with(|| Worker::start(ctx.link().callback(Message::Reply))).ask(&["cube", &facelets]);
        self.asked = Some(facelets);
    }

    fn easel(&self, size: Size, colours: &[Face], style: Style, on_message: &Callback<Message>) -> Html {
        let brush = |face: Face| {
            html! {
                <button type="button" class="card" aria-pressed={(face == self.brush).to_string()} onclick={on_message.reform(move |_| Message::Brush(face))}>
                    <svg viewBox="0 0 2 1" aria-hidden="true"><rect width="2" height="1" rx="0.2" fill={style.colour(face).to_string()} /></svg>
                    { format!("{} {}", face.letter(), colours.iter().filter(|&&colour| colour == face).count()) }
                </button>
            }
        };
        let sticker = |(place, &colour): (Place, &Face)| {
            let onkeydown = sometimes(on_message, move |event: KeyboardEvent| {
                browser::activates(&event).then_some(Message::Paint(place))
            });
            html! {
                <path
                    d={Net::sticker(size, place).as_str().to_owned()}
                    fill={style.colour(colour).to_string()}
                    role="button"
                    tabindex="0"
                    aria-label={format!("{} face of {}: {}", size.face(place).word(), size.cubelet(place), colour.letter())}
                    onclick={on_message.reform(move |_| Message::Paint(place))}
                    {onkeydown}
                />
            }
        };
        let blank = Net::blank();
        block(
            "box",
            [
                text("p", "note", "Choose a colour, and click stickers until the net matches your cube."),
                block("keys", Face::ALL.map(brush)),
                html! {
                    <svg class="easel" viewBox={blank.frame.view_box()} role="group" aria-label="Net to paint">
                        { shapes(&blank) }
                        <g>{ for colours.iter().enumerate().map(sticker) }</g>
                    </svg>
                },
            ],
        )
    }
}
