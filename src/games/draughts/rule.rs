use crate::rules::{Grid, Layout, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    English,
    International,
    Brazilian,
    Russian,
}

impl Rule {
    pub const ALL: &[Rule] = <Rule as strum::VariantArray>::VARIANTS;

    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn grid(self) -> Grid {
        Grid::square(if self == Rule::International { 10 } else { 8 })
    }

    pub fn layout(self) -> Layout {
        Layout::Grid(self.grid())
    }

    /// Whether men capture backward too, and kings go any distance.
    pub fn has_flying_kings(self) -> bool {
        self != Rule::English
    }

    pub fn demands_most(self) -> bool {
        matches!(self, Rule::International | Rule::Brazilian)
    }

    /// Whether its players write squares as numbers.
    pub fn numbers_squares(self) -> bool {
        matches!(self, Rule::English | Rule::International)
    }

    /// For each side.
    pub fn quiet_moves_to_claim(self) -> usize {
        match self {
            Rule::English => 40,
            Rule::International => 25,
            Rule::Brazilian => 20,
            Rule::Russian => 15,
        }
    }

    /// Whether the seat that starts has the black pieces.
    pub fn black_starts(self) -> bool {
        self == Rule::English
    }

    pub fn is_black(self, seat: Seat) -> bool {
        (seat == Seat::FIRST) == self.black_starts()
    }
}
