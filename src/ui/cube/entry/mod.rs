//! The view in which a real cube's colours are entered. It hands the cube on as a link.

mod face_editor;
mod going_on;
mod holding;
mod links;
mod photos;
mod source;
mod verdict;
mod viewfinder;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::holding::Holding;
use self::photos::Photos;
use crate::cube::{Face, Listing, PartialFacelets, Size};
use crate::play::Session;
use crate::play::cube::CubeSession;
use crate::play::cube::draft::{ORDER, takes_photos};
use crate::play::cube::entry::{Correction, CubeEntry, Edit};
use crate::play::cube::standing::stickers_at;
use crate::play::stored::{Lifetime, Preferences, Stored};
use crate::scene::Colour;
use crate::scene::cube::Style;
use crate::ui::controls::{self, alert, block, button, drawer, filter_reform, menu, sending, text, wrap};
use crate::ui::{browser, events, icons, storage};
use crate::words::cube::ColourNames;
use crate::words::{capitalized, names, say, sentence};

pub enum Message {
    Edit(Edit),
    Key(KeyboardEvent),
    /// All the stickers, as letters.
    Letters(String),
    Recolour(Face, u32),
}

pub struct EntryView {
    entry: CubeEntry,
    /// The solutions and lessons that the cube may be part of the way through, from the latest.
    guides: Vec<CubeSession>,
    style: Style,
    /// What was wrong with the letters that were last given.
    trouble: Option<String>,
    /// How they were read, if not as they stand.
    notice: Option<String>,
    letters: NodeRef,
    /// There is one while the view is on show.
    keys: Option<EventListener>,
    on_message: Callback<Message>,
}

impl EntryView {
    pub fn new(on_message: Callback<Message>) -> Self {
        let (entry, style) = (storage::load(), Style::default());
        Self {
            entry,
            guides: Vec::new(),
            style,
            trouble: None,
            notice: None,
            letters: NodeRef::default(),
            keys: None,
            on_message,
        }
    }

    /// `brought` is a size, or stickers with `-` for each unknown one, which may be those of the game `in_hand`.
    pub fn arrive(&mut self, brought: Option<&str>, in_hand: &CubeSession) {
        let (on_key, options) = (self.on_message.reform(Message::Key), EventListenerOptions::enable_prevent_default());
        self.keys = Some(EventListener::new_with_options(&browser::window(), "keydown", options, move |event| {
            if let Some(key) = event.dyn_ref().filter(|_| !events::is_typing(event)) {
                on_key.emit(KeyboardEvent::clone(key));
            }
        }));
        let colours = storage::load::<Preferences>().cube_colours;
        self.style = colours.map_or_else(Style::default, |colours| Style::default().coloured(colours).in_usual_order());
        match brought.map(|brought| (Size::read(brought), brought)) {
            Some((Ok(size), _)) => self.edit(Edit::Resize(size)),
            Some((Err(_), letters)) => self.open(&letters.replace('-', "?"), |colours| {
                let is_step = in_hand.guide().is_some() && stickers_at(in_hand, in_hand.playback().cursor) == colours;
                Edit::Correct(Correction { colours, guide_start: is_step.then(|| stickers_at(in_hand, 0)) })
            }),
            None => self.take_other_tabs_work(),
        }
    }

    /// Each visit to a guide is a game of its own, and only the latest of `games` that made a move tells where it was left.
    pub fn find_guides(&mut self, games: impl Iterator<Item = CubeSession>) {
        self.guides.clear();
        for game in games.filter(|game| game.guide().is_some()) {
            let is_same =
                |own: &CubeSession| stickers_at(own, 0) == stickers_at(&game, 0) && own.guide() == game.guide();
            if !self.guides.iter().filter(|own| own.playback().cursor > 0).any(is_same) {
                self.guides.push(game);
            }
        }
    }

    pub fn leave(&mut self) {
        (self.keys, self.guides) = (None, Vec::new());
    }

    /// Returns whether anything has changed.
    pub fn update(&mut self, message: Message) -> bool {
        match message {
            Message::Edit(edit) => self.edit(edit),
            Message::Key(event) => {
                let Some(edit) = face_editor::edit_of(&event, &self.entry, self.style) else { return false };
                event.prevent_default();
                self.edit(edit);
            }
            Message::Letters(letters) => self.open(&letters, Edit::Type),
            Message::Recolour(face, rgb) => {
                let old = std::mem::replace(&mut self.style.colours[face as usize], rgb);
                // They are stored in the person's own arrangement, which the palette's order is not.
                storage::change(|preferences: &mut Preferences| {
                    let mut colours = preferences.cube_colours.unwrap_or(Style::default().colours);
                    colours.iter_mut().filter(|own| **own == old).take(1).for_each(|own| *own = rgb);
                    preferences.cube_colours = Some(colours);
                });
            }
        }
        true
    }

    pub fn view(&self) -> Html {
        let (entry, style, on_edit) = (&self.entry, self.style, self.on_message.reform(Message::Edit));
        let (size, face) = (entry.draft().size(), entry.face());
        let sizes = Size::all().map(|size| (size.to_string(), size));
        let heading = [
            text("h1", "", say!(entry.solve_my_cube)),
            menu(say!(common.size), sizes, &size, on_edit.reform(Edit::Resize)),
        ];
        let holding = html! { <Holding colours={entry.draft().as_held(face)} {face} {style} /> };
        let mut face_editor =
            face_editor::view(entry, style, verdict::view(entry, &self.guides, style, &on_edit), &on_edit);
        if takes_photos(size) {
            face_editor = html! { <Photos key={size.get()} draft={entry.draft()} {face} on_edit={&on_edit}>{ face_editor }</Photos> };
        }
        let tools = [
            button(say!(common.undo), sending(&on_edit, Edit::Undo)).icon(icons::UNDO).enabled(entry.can_undo()).view(),
            button(say!(common.reset), sending(&on_edit, Edit::Reset)).icon(icons::RESET).view(),
        ];
        let rest = [
            face_editor::faces(entry, style, &on_edit),
            verdict::progress(entry.draft()),
            block("row", tools),
            block("", self.notice.as_ref().map(|notice| text("p", "remark", notice))),
            drawer(say!(entry.wrong_place), exchanges(face, &on_edit)),
            drawer(say!(entry.type_stickers), self.letters()),
            drawer(say!(entry.other_colours), self.swatches()),
        ];
        let trouble = self.trouble.as_ref().map(|trouble| alert(trouble.clone(), Html::default()));
        let parts = vec![
            block("heading", heading),
            block("alerts", trouble),
            holding,
            block("face-editor", [face_editor]),
            block("stack rest", rest),
        ];
        wrap("article", "entering", parts)
    }

    fn edit(&mut self, edit: Edit) {
        (self.trouble, self.notice) = (None, None);

        if let Edit::Resize(_) = edit {
            self.take_other_tabs_work();
        }
        self.entry.apply(edit);
        storage::store(&self.entry);
    }

    fn take_other_tabs_work(&mut self) {
        let on_device = storage::get_stored(Lifetime::Device, CubeEntry::KEY);
        on_device
            .and_then(|text| CubeEntry::from_text(&text))
            .into_iter()
            .for_each(|other| self.entry.take_over(other));
    }

    fn open(&mut self, letters: &str, edit: impl FnOnce(PartialFacelets) -> Edit) {
        match letters.parse::<Listing>() {
            Ok(listing) => {
                let notice = listing.order.map(|order| order.to_string());
                self.edit(edit(listing.facelets));
                self.notice = notice;
            }
            Err(cause) => self.trouble = Some(sentence(cause)),
        }
    }

    fn letters(&self) -> Html {
        let field = self.letters.clone();
        let typed = move || field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default();
        let apply = button(say!(entry.use_these_colours), self.on_message.reform(move |()| Message::Letters(typed())));
        // What is typed passes through the lengths of smaller cubes, so only a paste is taken at once.
        let oninput = filter_reform(&self.on_message.reform(Message::Letters), |event: InputEvent| {
            (event.input_type() == "insertFromPaste").then(|| events::value(&event))
        });
        let field = html! {
            <label class="field">
                <span>{ say!(entry.sticker_order) }</span>
                <textarea ref={&self.letters} rows="3" spellcheck="false" autocorrect="off" autocapitalize="none" aria-label={say!(entry.stickers)} placeholder="wwww rrrr gggg yyyy oooo bbbb" {oninput} />
            </label>
        };
        block("stack", [field, apply.view()])
    }

    fn swatches(&self) -> Html {
        let (colours, on_message) = (ColourNames::of(self.style), &self.on_message);
        let swatch = |face: Face| {
            let oninput = filter_reform(on_message, move |event: InputEvent| {
                Some(Message::Recolour(face, Colour::read(events::value(&event).strip_prefix('#')?)?.rgb))
            });
            html! { <input type="color" aria-label={say!(entry.in_place_of, colour = colours.get(face))} value={self.style.colour(face).to_string()} {oninput} /> }
        };
        block("keys", Face::ALL.map(swatch))
    }
}

fn exchanges(face: Face, on_edit: &Callback<Edit>) -> Html {
    let exchange = |other: Face| {
        button(capitalized(names::side(other.side())), sending(on_edit, Edit::Exchange(face, other))).view()
    };
    let buttons = ORDER.into_iter().filter(|&other| other != face).map(exchange).collect();
    block(
        "stack",
        [
            text("p", "note", say!(entry.exchange_face, face = names::face(face.side()))),
            controls::group(say!(entry.exchange_with), buttons),
        ],
    )
}
