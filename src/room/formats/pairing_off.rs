use crate::room::tournament::Entrant;

/// Gives each in turn the opponent at the least `distance`, which is `None` for two who may not meet.
pub(super) fn pair_off(
    mut free: Vec<&Entrant>,
    distance: impl Fn(&Entrant, &Entrant) -> Option<usize>,
) -> Vec<[&Entrant; 2]> {
    let mut pairs = Vec::new();
    while !free.is_empty() {
        let one = free.remove(0);
        let nearest_among = |others: &[&Entrant]| {
            let allowed = others.iter().enumerate().filter_map(|(index, other)| Some((distance(one, other)?, index)));
            allowed.min().map(|(_, index)| index)
        };
        // Of an odd number, the one who is left over should be the one who has waited least.
        let preferred = match &free[..] {
            [all_but_last @ .., _] if free.len().is_multiple_of(2) => all_but_last,
            all => all,
        };
        if let Some(index) = nearest_among(preferred).or_else(|| nearest_among(&free)) {
            pairs.push([one, free.remove(index)]);
        }
    }
    pairs
}
