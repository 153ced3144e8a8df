//! What the board shows of its grips before any is touched, so that no press comes as a surprise.

use glam::Vec2;

use super::choice::Kind;
use super::grip::{Answer, Grip};
use super::grips::Grips;
use crate::magic::Way;
use crate::scene::Path;

impl Grips {
    /// The spines of the stacks, like those of books.
    pub fn spines(&self) -> Path {
        let mut path = Path::default();
        for grip in self.all.iter().filter(|grip| grip.is_spine && grip.is_clear) {
            let place = |x, y| self.camera.project(grip.face.at(Vec2::new(x, y)));
            path.add_line([place(-0.38, 0.5), place(0.38, 0.5)]);
            for x in [-0.25, 0.25] {
                path.add_line([place(x, 0.44), place(x, 0.5)]);
            }
        }
        path
    }

    /// On each outer edge of a flat toy, an arrowhead that points the way that a press there folds, or two if it asks.
    pub fn arrowheads(&self, wanted: Kind) -> Path {
        let mut path = Path::default();
        for grip in self.all.iter().filter(|grip| grip.is_free && grip.is_clear && self.pointed.is_none()) {
            let Some(along) = heading(grip, wanted) else { continue };
            let middle = self.camera.project(grip.face.at(Vec2::Y * 0.41));
            let offsets: &[f32] = if grip.answer(wanted) == Answer::Ask { &[-0.025, 0.025] } else { &[0.0] };
            for offset in offsets {
                let corners = [Vec2::new(-0.02, 0.055), Vec2::new(0.02, 0.0), Vec2::new(-0.02, -0.055)];
                path.add_line(corners.map(|corner| middle + along.rotate(corner + Vec2::X * offset)));
            }
        }
        path
    }
}

fn heading(grip: &Grip, wanted: Kind) -> Option<Vec2> {
    let Way::Flip(heading, _) = grip.likeliest(wanted)?.folds[0].way else { return None };
    Some(heading.vector().as_vec3().truncate())
}
