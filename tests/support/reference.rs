//! Known-good values, computed by an independent implementation of the rules.

/// The rows of a file in `tests/fixtures`, without its heading.
pub fn rows<const COLUMNS: usize>(tsv: &'static str) -> Vec<[&'static str; COLUMNS]> {
    let row = |line: &'static str| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    };
    let rows: Vec<_> = tsv.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}
