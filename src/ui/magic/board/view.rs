//! The board as a component: what it draws and says at each instant.

use yew::prelude::*;

use super::attention::Attention;
use super::framing::Framing;
use super::input::Input;
use super::overlays;
use super::props::{Message, Props};
use crate::magic::{Board, Extent, Fold, Side, Tile, Tiles, Way};
use crate::play::Session;
use crate::play::magic::MagicSession;
use crate::play::magic::instructions::{self, Instruction};
use crate::scene::magic::{Answer, Figure, Kind, Look, Showing, Swing};
use crate::scene::svg::definitions;
use crate::scene::{Frame, Path, Picture, Source};
use crate::ui::clock::Clock;
use crate::ui::controls::{block, status};
use crate::ui::dragging::Pointer;
use crate::ui::driver::{Driver, view_reset};
use crate::ui::picture::{node, shapes};
use crate::ui::{browser, cached::cached};
use crate::words::Language;
use crate::words::magic::boards;
use crate::words::{say, sentence, sentences};

/// What the page's board does, and a player's does not.
#[derive(Default)]
pub struct Extras {
    pub demonstrates_fold: bool,
    /// The route's next fold is not pointed at.
    pub is_from_memory: bool,
    pub on_why: Option<Callback<Tile>>,
}

pub fn board(driver: &Driver<MagicSession>, takes_moves: bool, extras: Extras) -> Html {
    let Extras { demonstrates_fold, is_from_memory, on_why } = extras;
    let session = driver.session();
    // A player's first picture is a figure in someone's post, so nothing on it is bent or outlined.
    let is_figure = !takes_moves && session.playback().cursor == 0;
    html! {
        <BoardView
            board={*session.board()}
            game={session.gliding_game().clone()}
            playback={session.playback()}
            art={session.art()}
            highlights={session.highlights()}
            view={session.is_solid().then_some(driver.view)}
            home_view={session.home_view()}
            sources={session.pictures().sources(session.board().size())}
            pointed={session.pointed().filter(|_| !is_figure && !is_from_memory && !session.playback().playing)}
            upcoming={session.pointed().filter(|_| is_figure)}
            {demonstrates_fold}
            offers_fold_outs={session.mode().challenge().is_none()}
            has_captions_only={session.presentation().has_captions_only}
            language={Language::current()}
            on_command={takes_moves.then(|| driver.on_command.clone())}
            on_look={driver.on_look.clone()}
            {on_why}
        />
    }
}

struct BoardView {
    input: Input,
    clock: Clock,
    framing: Framing,
    picture: Picture,
    /// The frame that the board will come to rest in.
    rest: Frame,
    /// What does not change from frame to frame, and is costly to make.
    named_moves: Html,
    words: Words,
    /// Those that the last move has brought, until the board is next touched.
    new_stars: Vec<Path>,
    /// Whether the choices were open when the board was last drawn.
    was_choosing: bool,
    on_frame: Callback<()>,
}

/// All that the board says. It stays the same from one frame of a fold to the next.
#[derive(Default)]
struct Words {
    description: AttrValue,
    board: AttrValue,
    position: Option<AttrValue>,
    caption: AttrValue,
    announcement: AttrValue,
}

impl Component for BoardView {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, on_frame) = (ctx.props(), ctx.link().callback(|()| Message::Frame));
        let mut input = Input::new(props, ctx.link().callback(|message| message));
        let smallest_flap =
            input.grips.as_ref().and_then(|grips| grips.all[grips.at_far_right()].likeliest(Kind::Toward));
        if let Some(choice) = smallest_flap.filter(|_| props.demonstrates_fold) {
            input.dragging.demonstrate(choice.folds[0]);
        }
        let picture = Figure::instruction(&props.board, props.pointed.as_slice(), input.resting.look());
        let mut board = Self {
            named_moves: named_moves(ctx, &input),
            words: Words::default(),
            input,
            clock: Clock::new(props.playback.glide, on_frame.clone()),
            framing: Framing::new(picture.frame),
            rest: picture.frame,
            picture,
            new_stars: Vec::new(),
            was_choosing: false,
            on_frame,
        };
        board.redraw(props);
        board.reword(props);
        board
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        let for_grips = |own: &Props| (own.board, own.art, own.view, own.pointed, own.offers_fold_outs);
        if for_grips(props) != for_grips(old) {
            // The choices are about to go, and the focus must not go with them.
            if self.choice_matching(".choice:focus").is_some() {
                browser::focus(self.input.svg.cast());
            }
            self.input.start_over(props);
            if props.board != old.board {
                self.new_stars =
                    props.playback.glide.map(|_| self.input.resting.new_stars(&old.board)).unwrap_or_default();
            }
            self.rest = Figure::instruction(&props.board, props.pointed.as_slice(), self.input.resting.look()).frame;
            self.named_moves = named_moves(ctx, &self.input);
        }
        if props.game.start().state() != old.game.start().state() {
            self.input.switch = Kind::Toward;
        }
        self.clock.follow(props.playback.glide);
        self.redraw(props);
        self.reword(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let playing = |board: &Self| board.swing(ctx.props()).map(|(_, index)| index);
        let (is_frame, was_playing) = (matches!(message, Message::Frame), playing(self));
        match message {
            Message::Frame => self.clock.tick(),
            Message::Pointer(Pointer::Down(_)) => self.new_stars.clear(),
            _ => {}
        }
        // A press during a fold applies to the board after that fold.
        let frame = if self.clock.instant.is_some() { self.rest } else { self.framing.shown };
        let has_changed = self.input.update(ctx.props(), message, frame);
        if has_changed {
            self.redraw(ctx.props());
        }
        if has_changed && !(is_frame && playing(self) == was_playing) {
            self.reword(ctx.props());
        }
        has_changed
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, input) = (ctx.props(), &self.input);
        let _in_use = props.language.enter();
        let on_message = ctx.link().callback(|message| message);
        let on_pointer = on_message.reform(Message::Pointer);
        let is_live = props.on_command.is_some() || props.view.is_some();
        let is_moving = self.swing(props).is_some() || input.dragging.view().is_some() || self.framing.is_moving();
        let marks = input.grips.as_ref().filter(|_| self.swing(props).is_none() && input.dragging.view().is_none());
        let cursor =
            input.attention.grip().zip(input.grips.as_ref()).map(|(at, grips)| !grips.all[at].choices.is_empty());
        let takes_moves = props.on_command.is_some();
        let arrowheads = |grips| input.resting.arrowheads(grips, input.wanted());
        let oncontextmenu = on_message.reform(move |event: MouseEvent| {
            if takes_moves {
                event.prevent_default();
            }
            Message::AskAtPress
        });
        html! {
            <div class="board" data-live={is_live.then_some("")} data-moving={is_moving.then_some("")} data-astray={self.is_astray(props).then_some("")} data-shears={input.resting.offers_shears().then_some("")}>
                <svg
                    ref={input.svg.clone()}
                    role="group"
                    part="board"
                    tabindex={is_live.then_some("0")}
                    aria-label={self.words.description.clone()} aria-description={takes_moves.then(|| say!(board.keys))}
                    data-board={self.words.board.clone()}
                    data-position={self.words.position.clone()}
                    data-folds={cursor.map(|can_fold| can_fold.to_string())}
                    data-asks={matches!(input.attention, Attention::Mark(_)).then_some("")}
                    onpointerdown={on_pointer.reform(Pointer::Down)}
                    onpointermove={on_pointer.reform(Pointer::Move)}
                    onpointerup={on_pointer.reform(|_| Pointer::Up)}
                    onpointercancel={on_pointer.reform(|_| Pointer::Cancel)}
                    onpointerleave={on_message.reform(|_| Message::PointerLeft)}
                    onclick={on_message.reform(Message::Click)}
                    onkeydown={on_message.reform(Message::Key)}
                    onkeyup={on_message.reform(Message::KeyUp)}
                    onfocusout={on_message.reform(|_| Message::FocusLeft)}
                    {oncontextmenu}
                >
                    { images(&props.sources) }
                    <svg viewBox={self.framing.shown.view_box()}>
                        <g aria-hidden="true">
                            { shapes(&self.picture) }
                            { marks.map(|grips| overlays::marks(grips, input.attention, &arrowheads(grips), &self.new_stars)).unwrap_or_default() }
                        </g>
                        <g>{ self.named_moves.clone() }</g>
                    </svg>
                </svg>
                <p class="caption" part="sentence" dir="auto">{ self.words.caption.clone() }</p>
                { self.controls(props, &on_message) }
                { status("unseen", self.words.announcement.clone().into()) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let is_choosing = matches!(self.input.attention, Attention::Choosing { .. });
        if is_choosing && !std::mem::replace(&mut self.was_choosing, true) {
            browser::focus(self.choice_matching(".choice"));
        }
        self.was_choosing = is_choosing;
    }
}

fn named_moves(ctx: &Context<BoardView>, input: &Input) -> Html {
    let (Props { board, art, view, pointed, .. }, Some(grips)) = (ctx.props(), &input.grips) else {
        return Html::default();
    };
    let _in_use = ctx.props().language.enter();
    let moves = overlays::named_moves(board, grips, *pointed, &ctx.link().callback(|message| message));
    cached((*board, *art, *view, *pointed, grips.listed.len()), move |_| moves.clone())
}

/// An author's pictures, for the board and for every thumbnail beside it. They can be large, so they are made once.
fn images(sources: &[Source]) -> Html {
    cached(sources.to_vec(), |sources| node(definitions(sources)))
}

/// An author's caption takes the place of the `instruction`, which is about the fold after `made` others.
fn caption_or(props: &Props, made: usize, instruction: impl FnOnce() -> Instruction) -> String {
    let own = props.game.caption(made).map(str::to_owned);
    if props.has_captions_only {
        return own.unwrap_or_default();
    }
    sentences([boards::part_of_transform(&props.game, made), own.unwrap_or_else(|| instruction().to_string())])
}

/// Where a player has stopped, an author's caption could be taken for that of the fold that was just made.
fn as_next(props: &Props, words: String) -> String {
    let is_players = props.on_command.is_none() && !props.has_captions_only;
    if is_players && props.game.caption(props.playback.cursor).is_some() { say!(board.next_step, words) } else { words }
}

/// The picture shows which tiles go, so the words need only say how, and what to do.
fn shown_move(fold: Fold, wanted: Kind) -> String {
    let count = fold.tiles.map_or(0, Tiles::len);
    match (fold.way, wanted) {
        _ if !fold.is_plain() || fold.extent == Extent::Quarter => say!(board.tap_the_dot),
        (Way::Flip(_, Side::Under), Kind::Toward) => say!(board.tap_to_fold_only_away, count),
        _ => say!(board.tap_to_fold, count),
    }
}

/// What a kind of move is, if its name does not say.
fn about_kind(kind: Kind) -> Option<String> {
    match kind {
        Kind::Shear => Some(say!(board.about_shears)),
        Kind::Compound => Some(say!(board.about_compounds)),
        _ => None,
    }
}

impl BoardView {
    fn choice_matching(&self, selector: &str) -> Option<web_sys::Element> {
        self.input.svg.cast::<web_sys::Element>()?.parent_element()?.query_selector(selector).ok()?
    }

    /// The fold that is part way through: in the hand, or else the game's at this index.
    fn swing(&self, props: &Props) -> Option<(Swing, Option<usize>)> {
        if let Some((fold, turned)) = self.input.dragging.swing() {
            return Some((Swing { fold, turned, followed: 0.0 }, None));
        }
        let instant = self.clock.instant?;
        let fold = *props.game.folds().get(instant.index)?;
        Some((Swing { fold, turned: instant.turned, followed: instant.elapsed }, Some(instant.index)))
    }

    /// The move of the edge that is attended to.
    fn attended_folds(&self) -> Option<&[Fold]> {
        Some(&self.input.attention.choice(self.input.grips.as_ref()?, self.input.wanted())?.folds)
    }

    /// Whether that move has taken the place of the route's, whose arrow looks just the same.
    fn is_astray(&self, props: &Props) -> bool {
        let choice =
            self.input.grips.as_ref().and_then(|grips| self.input.attention.choice(grips, self.input.wanted()));
        props.pointed.is_some_and(|fold| !fold.is_whole()) && choice.is_some_and(|choice| !choice.is_pointed)
    }

    fn redraw(&mut self, props: &Props) {
        let (swing, orbit) = (self.swing(props), self.input.dragging.view());
        // Between the folds of a playback, the finish would only flicker on and off.
        let is_between_folds = props.playback.playing && props.view.is_none();
        let showing =
            if swing.is_some() || orbit.is_some() || is_between_folds { Showing::InMotion } else { Showing::AtRest };
        let look = Look { view: orbit.or(props.view), showing, highlights: props.highlights, ..Look::board(props.art) };
        let (picture, needed) = match swing {
            Some((swing, index)) => {
                let figure = Figure::new(index.map_or(&props.board, |at| props.game.board(at)), Some(swing), look);
                (figure.picture(), Some(figure.reach()))
            }
            None => {
                // The frame must not follow the pointer, or edges would move from under it.
                let pointed = Figure::instruction(&props.board, props.pointed.as_slice(), look);
                let is_choosing = matches!(self.input.attention, Attention::Choosing { .. });
                let attended = self.attended_folds().map(|folds| match is_choosing {
                    true => Figure::instruction(&props.board, folds, look),
                    false => Figure::preview(&props.board, folds, look, pointed.frame),
                });
                (attended.or_else(|| Some(self.input.fan()?.picture())).unwrap_or(pointed), None)
            }
        };
        self.framing.follow(picture.frame, needed, &self.on_frame);
        self.picture = picture;
    }

    fn reword(&mut self, props: &Props) {
        let _in_use = props.language.enter();
        self.words = Words {
            description: boards::description(&props.board).into(),
            board: props.board.to_string().into(),
            position: props.board.position().map(|position| position.to_string().into()),
            caption: self.caption(props).into(),
            announcement: self.announcement(props).into(),
        };
    }

    fn controls(&self, props: &Props, on_message: &Callback<Message>) -> Html {
        let input = &self.input;
        if let (Some((grip, previewed)), Some(grips)) = (input.attention.open_choices(), &input.grips) {
            return overlays::choices(
                &props.board,
                &input.resting,
                &grips.all[grip],
                input.wanted(),
                previewed,
                input.is_by_finger(),
                on_message,
            );
        }
        let switch =
            props.on_command.as_ref().map(|_| overlays::switch(input.switch, input.switch_places(), on_message));
        let reset = props.view.and_then(|view| view_reset(view, props.home_view, &props.on_look, &input.svg));
        block("board-tools", [switch.unwrap_or_default(), reset.unwrap_or_default()])
    }

    /// What there is to say of the edge that is attended to.
    fn about_edge(&self, props: &Props) -> Option<String> {
        let (board, input) = (&props.board, &self.input);
        match input.attention {
            Attention::Stuck => return Some(say!(board.stuck)),
            Attention::Mark(tile) => return Some(say!(board.ask_why, tile)),
            _ => {}
        }
        let grip = &input.grips.as_ref()?.all[input.attention.grip()?];
        let about = match (input.attention, self.attended_folds()) {
            (Attention::Choosing { .. }, None) if input.fan().is_some() => {
                say!(board.how_many_layers)
            }
            (Attention::Choosing { .. }, Some(_)) if input.is_by_finger() => {
                say!(board.tap_again)
            }
            (Attention::Choosing { .. }, None) => say!(board.choose),
            (Attention::Showing { .. }, Some(folds)) => shown_move(folds[0], input.wanted()),
            (_, None) => {
                let advice = (props.view.is_none() && props.pointed.is_none()).then(|| say!(board.try_an_arrow));
                sentences([sentence(board.refusal_at(grip.tile, grip.out))].into_iter().chain(advice))
            }
            (Attention::Choosing { .. } | Attention::Pointer { is_outside: true, .. }, Some(folds)) => {
                instructions::step(board, folds).to_string()
            }
            (_, Some(_)) if grip.answer(input.wanted()) == Answer::Ask => {
                say!(board.several_ways, tile = grip.tile, ways = grip.choices.len())
            }
            (_, Some(folds)) => instructions::step(board, folds).to_string(),
        };
        Some(sentences(self.is_astray(props).then(|| say!(board.astray)).into_iter().chain([about])))
    }

    fn caption(&self, props: &Props) -> String {
        let tell = |fold: Fold, instruction: fn(&Board, Fold) -> Instruction| {
            // A hint may point at another fold than the one that is written next.
            let is_next = props.game.folds().get(props.playback.cursor) == Some(&fold);
            caption_or(props, if is_next { props.playback.cursor } else { usize::MAX }, || {
                instruction(&props.board, fold)
            })
        };
        let position = || if props.has_captions_only { String::new() } else { boards::caption(&props.board) };
        match self.swing(props) {
            // An instruction stays up while its fold plays.
            Some((Swing { fold, .. }, Some(at))) if at < props.playback.cursor => {
                caption_or(props, at, || instructions::while_playing(props.game.board(at), fold))
            }
            // A fold that is being dragged has its instruction too, once the pointer has really moved.
            Some((Swing { fold, .. }, None)) if self.input.dragging.has_travelled() => {
                instructions::step(&props.board, &[fold]).to_string()
            }
            Some(_) => position(),
            None => (self.about_edge(props))
                .or_else(|| props.pointed.map(|fold| as_next(props, tell(fold, instructions::beside_picture))))
                .or_else(|| props.upcoming.map(|fold| tell(fold, instructions::spoken)))
                .or_else(|| about_kind(self.input.switch))
                .unwrap_or_else(position),
        }
    }

    fn announcement(&self, props: &Props) -> String {
        let is_deliberate = matches!(self.input.attention, Attention::Keys { .. } | Attention::Refused { .. });
        self.about_edge(props).filter(|_| is_deliberate).unwrap_or_else(|| {
            let made = props.playback.cursor.checked_sub(1).and_then(|last| props.game.folds().get(last));
            let position = boards::description(&props.board);
            made.map_or_else(|| position.clone(), |fold| say!(board.after_fold, fold, position))
        })
    }
}
