//! The lines that say where a game stands.

use std::fmt::{self, Display, Formatter};

use super::boards::{count_of, toy_name};
use crate::magic::Method;
use crate::play::magic::headline::{Destination, Headline, HintTarget, Shape, Victory};
use crate::words::{names, say};

impl Display for Headline {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Victory(victory) => victory.to_string(),
            Self::MadeShape(Shape::Named(shape)) => say!(headline.made_shape, shape = names::shape(shape)),
            Self::MadeShape(Shape::Numbered(number)) => say!(headline.made_numbered_shape, number),
            Self::Title(title) => title.clone(),
            Self::PictureIsBehind => say!(headline.picture_is_behind),
            Self::AtStart => say!(headline.at_start),
            Self::AtGoal => say!(headline.at_goal),
            Self::AtTarget => say!(headline.at_target),
            Self::FollowRoute => say!(headline.follow_route),
            Self::Challenge(size) => say!(headline.challenge, toy = toy_name(*size)),
            Self::Shape(Shape::Named(shape)) => say!(headline.named_shape, shape = names::shape(shape)),
            Self::Shape(Shape::Numbered(number)) => say!(headline.shape, number),
            Self::FoldIn3d => say!(headline.fold_in_3d),
            Self::ReachGoal(Some(8)) => say!(headline.link_the_rings),
            Self::ReachGoal(Some(12)) => say!(headline.part_the_rings),
            Self::ReachGoal(_) => say!(headline.reach_goal),
            Self::ReachStart => say!(headline.reach_start),
            Self::Fold(size) => say!(headline.fold, toy = toy_name(*size)),
        })
    }
}

impl Display for Victory {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let feat = match self.toy {
            Some(8) => say!(headline.linked_rings),
            Some(12) => say!(headline.parted_rings),
            _ if self.is_from_link => say!(headline.reached_goal),
            _ => say!(headline.got_there),
        };
        let moves = count_of(self.cost, self.are_plain_folds);
        f.write_str(&if self.is_by_route {
            say!(headline.solved_by_route, feat, moves)
        } else {
            say!(headline.solved, feat, moves)
        })
    }
}

impl Display for HintTarget {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let place = match self.to {
            Destination::Goal => say!(headline.to_goal),
            Destination::Start => say!(headline.to_start),
            Destination::Position(number) => say!(headline.to_position, number),
            Destination::Pictured => say!(headline.to_pictured_goal),
        };
        f.write_str(&match self.method {
            Method::Transforms => say!(headline.hints_by_transforms, place),
            Method::Gentle => say!(headline.hints_gently, place),
            Method::Shears => say!(headline.hints_with_shears, place),
            Method::Folds | Method::OnlyHalfFolds => say!(headline.hints_by_fewest, place),
        })
    }
}
