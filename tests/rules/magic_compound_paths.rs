//! The paths of compound moves, as they are drawn, checked by a method that the search does not use:
//! points on each tile are followed, and may never change sides of a tile while they are over it.

use glam::{Mat3, Vec3};

use crate::magic::{Board, Edge, Fold, Tile, atlas, compound_ends};

/// Half the side of a tile, in a cell of side 2.
const HALF: f32 = 0.975;
const TOUCHING: f32 = 3e-3;
/// The most that any point goes between two looks.
const STRIDE: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
struct Square {
    centre: Vec3,
    a: Vec3,
    b: Vec3,
}

impl Square {
    fn of(board: &Board, tile: Tile) -> Self {
        let pose = board.pose(tile);
        Self { centre: pose.centre.as_vec3(), a: pose.toward(Edge::A).as_vec3(), b: pose.toward(Edge::B).as_vec3() }
    }

    /// Round its rim from one corner, four to a side, and then the middle.
    fn points(self, half: f32) -> [Vec3; 17] {
        let ways = [self.a, self.b, -self.a, -self.b];
        let on_rim = |at: usize| ways[at / 4] + ways[(at / 4 + 1) % 4] * ((at % 4) as f32 / 2.0 - 1.0);
        std::array::from_fn(|at| self.centre + if at < 16 { on_rim(at) * half } else { Vec3::ZERO })
    }

    fn height(self, point: Vec3) -> f32 {
        (point - self.centre).dot(self.a.cross(self.b))
    }

    fn is_under(self, point: Vec3) -> bool {
        [self.a, self.b].iter().all(|way| (point - self.centre).dot(*way).abs() <= HALF + TOUCHING)
    }
}

type Ring = [Square; 8];

/// The edges on which two neighbours meet, each by its place on the rim.
fn shared_edges(one: Square, other: Square) -> Vec<usize> {
    let (own, theirs) = (one.points(1.0), other.points(1.0));
    let meets =
        |edge: &usize| [4 * edge, (4 * edge + 4) % 16].iter().all(|&at| own[at].distance(theirs[at]) < TOUCHING);
    (0..4).filter(meets).collect()
}

/// For each tile, each other tile and each of its points: the side that it is on, while it is over the first.
struct Sides([[[Option<bool>; 17]; 8]; 8]);

impl Sides {
    fn stacked(board: &Board) -> Self {
        let mut sides = [[[None; 17]; 8]; 8];
        for tile in board.tiles() {
            let square = Square::of(board, tile);
            let above = board.mates_toward(tile, square.a.cross(square.b).as_i8vec3());
            for mate in (board.stack(tile) - tile.into()).iter() {
                sides[tile.index()][mate.index()] = [Some(above.contains(mate)); 17];
            }
        }
        Self(sides)
    }

    fn follow(&mut self, ring: &Ring) -> Result<(), String> {
        let points = ring.map(|square| square.points(HALF));
        for (host, guest) in (0..64).map(|pair| (pair / 8, pair % 8)).filter(|(host, guest)| host != guest) {
            let (square, fault) = (ring[host], || Err(format!("tile {} passes through tile {}", guest + 1, host + 1)));
            for (side, &point) in self.0[host][guest].iter_mut().zip(&points[guest]) {
                let height = square.height(point);
                match *side {
                    _ if !square.is_under(point) => *side = None,
                    _ if height.abs() < TOUCHING => {}
                    Some(was_above) if was_above != (height > 0.0) => return fault(),
                    _ => *side = Some(height > 0.0),
                }
            }
            for corner in [0, 4, 8, 12] {
                let [from, to] = [points[guest][corner], points[guest][(corner + 4) % 16]];
                let [rise, fall] = [square.height(from), -square.height(to)];
                let crosses = rise * fall > 0.0 && rise.abs().min(fall.abs()) > TOUCHING;
                if crosses && square.is_under(from.lerp(to, rise / (rise + fall))) {
                    return fault();
                }
            }
        }
        (0..8).try_for_each(|own| self.check_hinge(ring, own))
    }

    /// No tile may come between the two edges that a hinge joins.
    fn check_hinge(&self, ring: &Ring, own: usize) -> Result<(), String> {
        let next = (own + 1) % 8;
        let edges = shared_edges(ring[own], ring[next]);
        if edges.is_empty() {
            return Err(format!("the ring is open after tile {}", own + 1));
        }
        let is_parted = |sides: &[[Option<bool>; 17]; 8]| {
            let mut places = edges.iter().flat_map(|edge| (0..=4).map(move |along| (4 * edge + along) % 16));
            places.any(|at| sides[own][at].zip(sides[next][at]).is_some_and(|(one, other)| one != other))
        };
        match self.0.iter().position(is_parted) {
            Some(host) => Err(format!("tile {} is in the hinge after tile {}", host + 1, own + 1)),
            None => Ok(()),
        }
    }
}

fn check(from: &Board, to: &Board, ring_at: impl Fn(f32) -> Ring) -> Result<(), String> {
    let at_rest = |board: &Board| -> Ring { std::array::from_fn(|at| Square::of(board, Tile::FIRST.onward(at, 8))) };
    let farthest = |one: &Ring, other: &Ring| {
        let pairs = one.iter().zip(other).flat_map(|(one, other)| one.points(1.0).into_iter().zip(other.points(1.0)));
        pairs.map(|(one, other)| one.distance(other)).fold(0.0, f32::max)
    };
    if farthest(&at_rest(from), &ring_at(0.0)).max(farthest(&at_rest(to), &ring_at(1.0))) > TOUCHING {
        return Err("it begins or ends elsewhere".to_owned());
    }
    let (mut sides, mut last, mut done, mut pace) = (Sides::stacked(from), at_rest(from), 0.0, 1.0 / 256.0);
    while done < 1.0 {
        let ring = ring_at(f32::min(done + pace, 1.0));
        match farthest(&last, &ring) {
            ..STRIDE => (last, done, pace) = (ring, done + pace, f32::min(2.0 * pace, 1.0 / 256.0)),
            _ if pace > 1e-5 => pace /= 2.0,
            _ => return Err(format!("the ring jumps at {done}")),
        }
        sides.follow(&last).map_err(|fault| format!("{fault} at {done}"))?;
    }
    // The middle of each tile must have come to its stack from the side where it ends.
    let middles = |sides: Sides| sides.0.into_iter().flatten().map(|points| points[16]);
    if middles(Sides::stacked(to)).zip(middles(sides)).any(|(due, seen)| due.is_some() && due != seen) {
        return Err("it ends in another order".to_owned());
    }
    Ok(())
}

fn check_move(board: &Board, fold: Fold) -> Result<(), String> {
    let ring_at =
        |share| board.placements(fold, share).unwrap().map(|tile| Square { centre: tile.centre, a: tile.a, b: tile.b });
    check(board, &board.play_in_place(fold).unwrap(), ring_at).map_err(|fault| format!("{fold} from {board}: {fault}"))
}

fn move_between(from: &Board, to: &Board) -> Fold {
    let folds = [from.compounds(), from.hand_motions()].concat();
    folds.into_iter().find(|&fold| from.play(fold).unwrap().state() == to.state()).unwrap()
}

#[test]
fn every_line_of_the_table_keeps_the_ring_closed_and_clear_both_ways() {
    let mut faults = Vec::new();
    for [one, other] in compound_ends() {
        for (from, to) in [(one, other), (other.mirrored(), one)] {
            faults.extend(check_move(&from, move_between(&from, &to)).err());
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn so_does_each_compound_move_of_the_atlas_as_it_is_labelled_and_held_there() {
    let mut checked = Vec::new();
    for route in atlas::all().iter().filter_map(atlas::Shape::route) {
        for (board, &fold) in Board::default().along(&route).iter().zip(&route) {
            if fold.as_compound().is_some() && !checked.contains(&(*board, fold)) {
                assert_eq!(check_move(board, fold), Ok(()));
                checked.push((*board, fold));
            }
        }
    }
    assert!(checked.len() > 20);
}

#[test]
fn the_ring_leaps_in_no_frame_however_close_the_frames_are() {
    const FRAMES: u16 = 2500;
    for [from, to] in compound_ends() {
        let fold = move_between(&from, &to);
        let ring_at = |frame| from.placements(fold, f32::from(frame) / f32::from(FRAMES)).unwrap();
        for (frame, pair) in Vec::from_iter((0..=FRAMES).map(ring_at)).windows(2).enumerate() {
            let strides = pair[0].iter().zip(&pair[1]).map(|(one, next)| one.centre.distance(next.centre));
            // A tile is 2 wide.
            assert!(strides.fold(0.0, f32::max) < 0.4, "{fold} from {from}, in frame {frame}");
        }
    }
}

#[test]
fn the_check_passes_a_true_fold_and_catches_false_ones() {
    let start = Board::default();
    let [over, under] =
        ["over", "under"].map(|side| start.play_in_place(format!("4,5 left {side}").parse().unwrap()).unwrap());
    let folded = |tiles: &'static [usize], degrees: f32| {
        move |share: f32| -> Ring {
            let (turn, pivot) = (Mat3::from_rotation_y(-degrees.to_radians() * share), Vec3::X * 6.0);
            std::array::from_fn(|at| match Square::of(&start, Tile::FIRST.onward(at, 8)) {
                Square { centre, a, b } if tiles.contains(&(at + 1)) => {
                    Square { centre: pivot + turn * (centre - pivot), a: turn * a, b: turn * b }
                }
                still => still,
            })
        }
    };
    assert_eq!(check(&start, &over, folded(&[4, 5], 180.0)), Ok(()));
    assert!(check(&start, &under, folded(&[4, 5], 180.0)).unwrap_err().contains("another order"));
    assert!(check(&start, &over, folded(&[4, 5], 540.0)).unwrap_err().contains("passes through"));
    assert!(check(&start, &start, folded(&[4], 360.0)).unwrap_err().contains("open"));
}
