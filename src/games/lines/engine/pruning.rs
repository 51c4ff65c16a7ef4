//! How much of the tree the search leaves out. The numbers were tuned by self-play.

/// Depth is counted in fractions of a ply.
pub const PLY: i32 = 16;

/// How far a value is expected to move between two depths.
pub const WINDOW: i32 = 65;
/// Answering a three leaves little choice, so it uses up less depth.
pub const DEFENCE_COST: i32 = 8;
/// A position that no earlier search has come to is less likely to matter.
pub const STRANGER_COST: i32 = 10;
/// At the root, so many per cent of the usual reduction.
pub const ROOT_REDUCTION: i32 = 50;
/// While every move so far loses, up to this many are tried in case one holds.
pub const DESPERATE_MOVES: i32 = 18;

const LOSS: i32 = 52;
const LOSS_PER_PLY: i32 = 59;
const LOSS_IF_THREATENED: i32 = 110;
const GAIN: i32 = 165;
const GAIN_PER_PLY: i32 = 54;
const GAIN_PER_PLY_SQUARED: i32 = 26;
/// In tenths of a move.
const MOVES: i32 = 16;
const MOVES_PER_PLY: i32 = 23;
const DOUBT: i32 = 54;
const DOUBT_PER_PLY: i32 = 18;
/// In thousandths of a fraction of a ply.
const REDUCTION_FOR_ORDER: i32 = 4300;
const REDUCTION_FOR_DOUBT: i32 = 220;
const REDUCTION_FOR_DEEP_DOUBT: i32 = 62;

/// How much the side to move is taken to be able to lose within this depth.
pub fn most_loss(depth: i32, is_threatened: bool) -> i32 {
    LOSS + LOSS_PER_PLY * depth / PLY + LOSS_IF_THREATENED * i32::from(is_threatened)
}

/// And to gain, other than by fours alone.
pub fn most_gain(depth: i32) -> i32 {
    GAIN + GAIN_PER_PLY * depth / PLY + GAIN_PER_PLY_SQUARED * depth * depth / (PLY * PLY)
}

/// How many moves are tried.
pub fn most_moves(depth: i32) -> usize {
    (MOVES + MOVES_PER_PLY * depth / PLY + 9).max(10) as usize / 10
}

/// A move's *doubt* is how much less appeal it has than the most appealing. Past this it is not tried.
pub fn most_doubt(depth: i32) -> i32 {
    DOUBT + DOUBT_PER_PLY * depth / PLY
}

/// How much less deeply a move is searched at first, if so many were `tried` before it.
pub fn reduction(depth: i32, tried: usize, doubt: i32) -> i32 {
    let depth = logarithm(depth / PLY);
    let order = logarithm(tried as i32 + 1);
    let for_doubt = doubt * (REDUCTION_FOR_DOUBT + REDUCTION_FOR_DEEP_DOUBT * depth / 64);
    (REDUCTION_FOR_ORDER * depth * order / (64 * 64) + for_doubt) / 1000
}

/// Roughly the natural logarithm, in 64ths. It joins the powers of two by straight lines.
fn logarithm(number: i32) -> i32 {
    let (number, doublings) = (number.max(1), number.max(1).ilog2());
    46 * doublings as i32 + ((46 * number) >> doublings) - 46
}
