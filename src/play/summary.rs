//! The few facts that tell one game from others.

use super::fields::{Fields, Writer};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: GameKind,
    /// Of the ring or of the cube.
    pub size: usize,
    /// Its moves, or the algorithms of a sheet. Of a Magic that is on no route, the folds that are made.
    pub count: usize,
    /// The moves that are made, if not all are.
    pub made: Option<usize>,
    /// A cube with none goes by the beginning of its moves.
    pub title: String,
    /// Of a walkthrough, if it is one of the toy's two.
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Folding,
    Walkthrough,
    Challenge,
    Turning,
    Sheet,
    /// Other moves are on show than any of the sheet's.
    BesideSheet,
    Solution,
    Lesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl GameKind {
    /// Each with the name that it is stored by.
    const NAMED: [(&str, Self); 8] = [
        ("folding", Self::Folding),
        ("walkthrough", Self::Walkthrough),
        ("challenge", Self::Challenge),
        ("turning", Self::Turning),
        ("sheet", Self::Sheet),
        ("beside-sheet", Self::BesideSheet),
        ("solution", Self::Solution),
        ("lesson", Self::Lesson),
    ];
}

impl End {
    /// What it is stored by.
    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

impl Summary {
    pub fn write(&self, fields: &mut Writer) {
        fields.text('k', GameKind::NAMED.iter().find(|(_, kind)| *kind == self.kind).map_or("", |(name, _)| name));
        fields.number('n', Some(self.size));
        fields.number('c', Some(self.count));
        fields.number('m', self.made);
        fields.text('s', &self.title);
        fields.text('e', self.end.map_or("", End::name));
    }

    pub fn read(fields: &mut Fields) -> Option<Self> {
        let name = fields.text('k');
        let (_, kind) = GameKind::NAMED.into_iter().find(|(own, _)| *own == name)?;
        let (size, count) = (fields.number('n')?, fields.number('c')?);
        let end = fields.take('e').and_then(|name| [End::Start, End::Goal].into_iter().find(|end| end.name() == name));
        Some(Self { kind, size, count, end, made: fields.number('m'), title: fields.text('s') })
    }
}
