//! Types that must keep to rules travel as their text, and are checked as they arrive.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cube::{Facelets, Notation, Operation, Size};
use crate::magic::{Board, Fold, read_code_allowing_twist, write_code};

macro_rules! travels_as {
    ($type:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ($write)(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                ($read)(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

travels_as!(Board, write_code, |code: String| read_code_allowing_twist(&code));
travels_as!(Fold, Fold::to_string, |text: String| text.parse::<Fold>());
travels_as!(Size, |size: &Size| size.get().to_string(), |text: String| Size::read(&text));
travels_as!(Facelets, Facelets::to_string, |letters: String| letters.parse::<Facelets>());
travels_as!(Operation, |operation: &Operation| (operation.size(), operation.write(Notation::Mag)), |(size, text): (
    Size,
    String
)| Operation::read(
    &text,
    Notation::Mag,
    size
));
