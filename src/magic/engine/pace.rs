//! How quickly a compound move goes along its path, which is straight from one corner to the next.

use super::posture::{Posture, SIZE};

#[derive(Clone, Copy)]
pub enum Pace {
    Even,
    /// Like a hand, it slows for each corner, and stops for a sharp one.
    Gentle,
}

/// The posture after `share` of the time that the way through `corners` takes.
pub fn along(corners: &[Posture], share: f32, pace: Pace) -> Posture {
    let legs = || corners.windows(2).map(|leg| (leg, leg[0].distance(&leg[1])));
    let mut left = share * legs().map(|(_, length)| length).sum::<f32>();
    for (at, (leg, length)) in legs().enumerate() {
        if left < length {
            let gone = match pace {
                Pace::Even => left / length,
                Pace::Gentle => eased(left / length, speed_at(corners, at), speed_at(corners, at + 1)),
            };
            return on_leg(&leg[0], &leg[1], gone);
        }
        left -= length;
    }
    corners[corners.len() - 1]
}

/// Where the ring could go two ways, closing it can throw it off the leg. The next instant then stands in.
fn on_leg(from: &Posture, to: &Posture, gone: f32) -> Posture {
    const INSTANT: f32 = 0.001;
    let reach = from.distance(to) + 0.5;
    let mut postures = (0..50u8).map(|later| from.toward(to, gone + f32::from(later) * INSTANT));
    postures.find(|posture| posture.is_closed() && from.distance(posture) < reach).unwrap_or(*to)
}

/// The cosine of the bend at a corner, or 0 past a right angle. The path's ends are eased by whoever plays it.
fn speed_at(corners: &[Posture], at: usize) -> f32 {
    let Some([before, here, after]) = at.checked_sub(1).and_then(|before| corners[before..].first_chunk()) else {
        return 1.0;
    };
    let dot = |one: &Posture, other: &Posture| -> f32 {
        (0..SIZE).map(|joint| (one.0[joint] - here.0[joint]) * (other.0[joint] - here.0[joint])).sum()
    };
    (-dot(before, after) / (dot(before, before) * dot(after, after)).sqrt()).max(0.0)
}

/// The cubic that goes from 0 to 1, and has these speeds at its ends.
fn eased(time: f32, first_speed: f32, last_speed: f32) -> f32 {
    let rest = 1.0 - time;
    time + time * rest * ((first_speed - 1.0) * rest - (last_speed - 1.0) * time)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::engine::compound_table::BRIDGES;
    use crate::magic::model::{Board, State};

    #[test]
    fn a_gentle_pace_stops_where_the_path_turns_back() {
        let first = Posture::of(&Board::default().with_state(State::from_bytes(BRIDGES[0].ends[0].into())));
        let there_and_back = [first, first.moved(&BRIDGES[0].path[0]), first];
        let stride = |pace| along(&there_and_back, 0.48, pace).distance(&along(&there_and_back, 0.5, pace));
        assert!(stride(Pace::Gentle) < stride(Pace::Even) / 5.0);
    }
}
