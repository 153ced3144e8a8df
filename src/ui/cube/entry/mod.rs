//! The view in which a real cube's colours are entered. It hands the cube on as a link.

mod easel;
mod holding;
mod photos;
mod source;
mod viewfinder;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::holding::Holding;
use self::photos::Photos;
use crate::cube::{Face, Facelets, PartialFacelets, Size, has_lesson};
use crate::phrases::{counted, listed, sentence};
use crate::play::cube::draft::{Verdict, takes_photos};
use crate::play::cube::entry::{CubeEntry, Edit};
use crate::play::cube::{Config, Guide, Script};
use crate::play::link;
use crate::play::stored::OwnToys;
use crate::play::stored::Stored;
use crate::scene::Colour;
use crate::scene::cube::Style;
use crate::ui::controls::{self, alert, block, button, drawer, filter_reform, menu, sending, status, text, wrap};
use crate::ui::{browser, events, icons, storage};

const NOT_KEPT: &str = "The browser will not store these colours, so they will be lost if you reload the page.";

pub enum Message {
    Edit(Edit),
    Key(KeyboardEvent),
    /// All the stickers, as letters.
    Letters(String),
    Recolour(Face, u32),
}

pub struct EntryView {
    entry: CubeEntry,
    style: Style,
    /// What was wrong with the letters that were last given.
    trouble: Option<String>,
    letters: NodeRef,
    /// There is one while the view is on show.
    keys: Option<EventListener>,
    on_message: Callback<Message>,
}

impl EntryView {
    pub fn new(on_message: Callback<Message>) -> Self {
        let (entry, style) = (storage::load(), Style::default());
        Self { entry, style, trouble: None, letters: NodeRef::default(), keys: None, on_message }
    }

    /// `brought` is a size, or stickers with `-` for each unknown one.
    pub fn arrive(&mut self, brought: Option<&str>) {
        let (on_key, options) = (self.on_message.reform(Message::Key), EventListenerOptions::enable_prevent_default());
        self.keys = Some(EventListener::new_with_options(&browser::window(), "keydown", options, move |event| {
            if let Some(key) = event.dyn_ref().filter(|_| !events::is_typing(event)) {
                on_key.emit(KeyboardEvent::clone(key));
            }
        }));
        let colours = storage::load::<OwnToys>().cube_colours;
        self.style = colours.map_or_else(Style::default, |colours| Style::default().coloured(colours).in_usual_order());
        match brought.map(|brought| (Size::read(brought), brought)) {
            Some((Ok(size), _)) => self.edit(Edit::Resize(size)),
            Some((Err(_), letters)) => self.open(&letters.replace('-', "?")),
            None => {}
        }
    }

    pub fn leave(&mut self) {
        self.keys = None;
    }

    /// Returns whether anything has changed.
    pub fn update(&mut self, message: Message) -> bool {
        match message {
            Message::Edit(edit) => self.edit(edit),
            Message::Key(event) => {
                let Some(edit) = easel::edit_of(&event, &self.entry, self.style) else { return false };
                event.prevent_default();
                self.edit(edit);
            }
            Message::Letters(letters) => self.open(&letters),
            Message::Recolour(face, rgb) => {
                let old = std::mem::replace(&mut self.style.colours[face as usize], rgb);
                // They are stored in the person's own arrangement, which the palette's order is not.
                storage::change(|toys: &mut OwnToys| {
                    let mut colours = toys.cube_colours.unwrap_or(Style::default().colours);
                    colours.iter_mut().filter(|own| **own == old).take(1).for_each(|own| *own = rgb);
                    toys.cube_colours = Some(colours);
                });
            }
        }
        true
    }

    pub fn view(&self) -> Html {
        let (entry, style, on_edit) = (&self.entry, self.style, self.on_message.reform(Message::Edit));
        let (size, face) = (entry.draft().size(), entry.face());
        let sizes = Size::all().map(|size| (size.to_string(), size));
        let heading = [text("h1", "", "Solve my cube"), menu("Size", sizes, &size, on_edit.reform(Edit::Resize))];
        let holding = html! { <Holding colours={entry.draft().colours()} {face} {style} /> };
        let mut easel = easel::view(entry, style, self.verdict(&on_edit), &on_edit);
        if takes_photos(size) {
            let is_last_face = Face::ALL.into_iter().all(|other| other == face || !entry.draft().is_untouched(other));
            easel =
                html! { <Photos key={size.get()} {size} {face} {is_last_face} on_edit={&on_edit}>{ easel }</Photos> };
        }
        let tools = [
            button("Undo", sending(&on_edit, Edit::Undo)).icon(icons::UNDO).enabled(entry.can_undo()).view(),
            button("Reset", sending(&on_edit, Edit::Reset)).icon(icons::RESET).view(),
        ];
        let rest = [
            easel::faces(entry, style, &on_edit),
            self.progress(),
            block("row", tools),
            block("", (!storage::is_available(CubeEntry::LIFETIME)).then(|| text("p", "remark", NOT_KEPT))),
            drawer("Type or paste the stickers", self.letters()),
            drawer("My cube has other colours", self.swatches()),
            controls::link("other-puzzle", "#find".to_owned(), "Is yours a Magic or a Master?".into()),
        ];
        let trouble = self.trouble.as_ref().map(|trouble| alert(trouble, Html::default()));
        let parts = vec![
            block("heading", heading),
            block("alerts", trouble),
            holding,
            block("easel", [easel]),
            block("stack rest", rest),
        ];
        wrap("article", "entering", parts)
    }

    fn edit(&mut self, edit: Edit) {
        self.trouble = None;
        self.entry.apply(edit);
        storage::store(&self.entry);
    }

    fn open(&mut self, letters: &str) {
        match letters.parse::<PartialFacelets>() {
            Ok(colours) => self.edit(Edit::Open(colours)),
            Err(cause) => self.trouble = Some(sentence(&cause.to_string())),
        }
    }

    fn verdict(&self, on_edit: &Callback<Edit>) -> Option<Html> {
        let draft = self.entry.draft();
        let refusal = |cause: &str| alert(cause, Html::default());
        Some(match &draft.verdict {
            Verdict::Unfinished => return None,
            Verdict::Contradictory(place) => refusal(&format!(
                "No cube has these colours together. They fit until the sticker marked “?” on the {} face. Check that \
                 one and those before it, and that each face was held the right way up.",
                draft.size().face(*place).word()
            )),
            Verdict::Impossible(reason) => {
                let cause = sentence(&reason.describe(&self.style.colour_names()));
                refusal(&format!("{cause} Look again at the stickers marked “?”."))
            }
            Verdict::FaceTurned(face, cube) => {
                let cause = format!("No cube has these colours, but one does if the {} face is turned.", face.word());
                alert(&cause, button("Turn it", sending(on_edit, Edit::Open(cube.into()))).view())
            }
            Verdict::Real(facelets) => {
                let has_doubts = Face::ALL.into_iter().any(|face| draft.has_marks(face));
                let news = if has_doubts {
                    "Check the stickers marked “?” before you go on."
                } else {
                    "That is the whole cube."
                };
                block("stack", [self.next_steps(facelets), status("note", news.into())])
            }
        })
    }

    fn progress(&self) -> Html {
        let draft = self.entry.draft();
        let unknown = draft.colours().colours().iter().filter(|colour| colour.is_none()).count();
        let turned: Vec<String> = draft.turned_faces().into_iter().map(|face| face.word().to_owned()).collect();
        let notes = [
            draft
                .is_overexposed()
                .then(|| "The photos are too bright to tell the pale colours apart. Try less light.".to_owned()),
            (unknown > 0).then(|| format!("{} to go.", counted(unknown, "sticker"))),
            (0..draft.size().stickers())
                .any(|place| draft.is_derived(place))
                .then(|| "Stickers with a dot follow from the others.".to_owned()),
            (!turned.is_empty())
                .then(|| format!("Photographed the wrong way up, and put right: the {}.", listed(&turned))),
        ];
        text("p", "note", &notes.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    fn next_steps(&self, facelets: &Facelets) -> Html {
        let to = |class, label: &str, guide: Option<Guide>| {
            let script = Script { size: facelets.size(), facelets: Some(facelets.into()), guide, ..Script::default() };
            let config = Config { script, style: self.style, ..Config::default() };
            controls::link(class, format!("#{}", link::write(&config).expect("a link holds any cube")), label.into())
        };
        let lesson = has_lesson(facelets.size()).then(|| to("button", "Teach me", Some(Guide::Lesson)));
        block(
            "row",
            [
                to("button primary", "Solve", Some(Guide::Solution)),
                lesson.unwrap_or_default(),
                to("button", "Play with it", None),
            ],
        )
    }

    fn letters(&self) -> Html {
        let field = self.letters.clone();
        let typed = move || field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default();
        let apply = button("Use these colours", self.on_message.reform(move |()| Message::Letters(typed())));
        // What is typed passes through the lengths of smaller cubes, so only a paste is taken at once.
        let oninput = filter_reform(&self.on_message.reform(Message::Letters), |event: InputEvent| {
            (event.input_type() == "insertFromPaste").then(|| events::value(&event))
        });
        let field = html! {
            <label class="field">
                <span>{ "In this order: the top, right, front, bottom, left and back, each row by row, as w r g y o b. Use ? for a gap." }</span>
                <textarea ref={&self.letters} rows="3" spellcheck="false" autocapitalize="none" aria-label="Stickers" placeholder="wwww rrrr gggg yyyy oooo bbbb" {oninput} />
            </label>
        };
        block("stack", [field, apply.view()])
    }

    fn swatches(&self) -> Html {
        let (names, on_message) = (self.style.colour_names(), &self.on_message);
        let swatch = |face: Face| {
            let oninput = filter_reform(on_message, move |event: InputEvent| {
                Some(Message::Recolour(face, Colour::read(events::value(&event).strip_prefix('#')?)?.rgb))
            });
            html! { <input type="color" aria-label={format!("In place of {}", names[face as usize])} value={self.style.colour(face).to_string()} {oninput} /> }
        };
        block("keys", Face::ALL.map(swatch))
    }
}
