//! The notations, and their names.

/// A way to write moves. `R2` is valid in all of them, and does not mean the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Tom Magliery's: `R2` is the second slice, and `R*` a half turn.
    #[default]
    Mag,
    /// WCA and SiGN: `R2` is a half turn, and `r` two slices together.
    Standard,
    /// Standard as old texts use it: `r` is the second slice alone.
    OldStandard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownNotation(pub String);

impl Notation {
    pub(crate) const ALL: [Self; 3] = [Self::Mag, Self::Standard, Self::OldStandard];

    /// As links, attributes and the API spell it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Mag => "mag",
            Self::Standard => "standard",
            Self::OldStandard => "old-standard",
        }
    }

    pub(crate) fn named(name: &str) -> Result<Self, UnknownNotation> {
        let found = Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| UnknownNotation(name.to_owned()))
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Mag { Self::Standard } else { Self::Mag }
    }
}
