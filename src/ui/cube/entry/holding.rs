//! A cube that shows how to hold the real one, and turns as it must be turned.

use yew::prelude::*;

use crate::cube::{Cube, Face, Move, PartialFacelets, Turn};
use crate::play::Playback;
use crate::play::cube::draft::ORDER;
use crate::play::cube::entry::face_after;
use crate::scene::cube::{Appearance, Emphasis, Layout, Projection, Style};
use crate::scene::{Picture, View};
use crate::ui::clock::Clock;
use crate::ui::controls::{block, status, text};
use crate::ui::picture::still;
use crate::words::{capitalized, names, say};

/// Nearly head on, so that there is no doubt which face is meant.
const PROJECTION: Projection = Projection { layout: Layout::Solid, view: View { latitude: 20.0, longitude: 20.0 } };
const PACE_MS: f32 = 650.0;
/// The turns of the whole cube that show each face in turn, as the faces that they are clockwise about.
const TURNS: [Face; 7] = [Face::U, Face::U, Face::U, Face::U, Face::L, Face::R, Face::R];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub colours: PartialFacelets,
    pub face: Face,
    pub style: Style,
}

pub struct Holding {
    playback: Playback,
    clock: Clock,
    /// Whether it came to this face from another than the one before, so that the usual turn would not lead there.
    has_jumped: bool,
}

/// How many of the turns bring `face` to the front, and the words for the last of them.
fn way_to(face: Face) -> (usize, String) {
    match face {
        Face::F => (0, say!(holding.front)),
        Face::R => (1, say!(holding.right)),
        Face::B => (2, say!(holding.back)),
        Face::L => (3, say!(holding.left)),
        Face::U => (5, say!(holding.top)),
        Face::D => (7, say!(holding.bottom)),
    }
}

fn picture(colours: &PartialFacelets, style: Style, hold: &Cube, swing: Option<(Move, f32)>) -> Picture {
    let emphasis = &vec![Emphasis::Full; colours.size().stickers()];
    let appearance = Appearance {
        style,
        colours: colours.colours(),
        emphasis,
        cycles: &[],
        is_before_cycles: true,
        has_upright_letters: false,
    };
    PROJECTION.picture(hold, swing, appearance)
}

/// The cube as it is held for its front, with the arrow of a `turn` that is to be made.
pub fn before_turn(colours: &PartialFacelets, style: Style, turn: Move) -> Html {
    let mut picture = picture(colours, style, &Cube::solved(colours.size()), None);
    PROJECTION.draw_turn(colours.size(), turn, &mut picture);
    still(&picture, say!(holding.picture))
}

impl Component for Holding {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let clock = Clock::new(None, ctx.link().callback(|()| ()));
        let Props { colours, face, .. } = ctx.props();
        Self { playback: Playback::new(PACE_MS, way_to(*face).0), clock, has_jumped: colours.complete().is_some() }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().face != old.face {
            self.has_jumped = face_after(old.face) != Some(ctx.props().face);
            self.playback.glide_to(way_to(ctx.props().face).0);
            self.clock.follow(self.playback.glide);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.clock.tick();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { colours, face, style } = ctx.props();
        let size = colours.size();
        let turns = TURNS.map(|about| Move::wide(about, size.get(), Turn::Clockwise));
        let mut cube = Cube::solved(size);
        let made = self.clock.instant.map_or(self.playback.cursor, |instant| instant.index);
        turns[..made].iter().for_each(|&step| cube.turn(step));
        let swing = self.clock.instant.and_then(|instant| Some((*turns.get(made)?, instant.turned)));
        let picture = picture(colours, *style, &cube, swing);
        let number = ORDER.iter().position(|own| own == face).unwrap_or_default() + 1;
        let has_colours =
            (0..size.stickers()).any(|place| size.face(place) == Face::U && colours.colours()[place].is_some());
        let is_as_pictured = if *face == Face::F { has_colours } else { self.has_jumped };
        let words = [
            text("h2", "", say!(holding.face_number, number, side = capitalized(names::side(face.side())))),
            text("p", "", if is_as_pictured { say!(holding.as_pictured) } else { way_to(*face).1 }),
        ];
        block("holding", [still(&picture, say!(holding.picture)), status("", words.into_iter().collect())])
    }
}
