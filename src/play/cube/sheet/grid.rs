//! A table that has the same labels across and down, and an algorithm for each pair, as blindfold solvers keep.

use std::collections::HashSet;

use super::algorithm::{Algorithm, MOST_ENTRIES, SAMPLE, SHORTEST_ALGORITHM, count_moves, is_algorithm};

/// In bytes. `A (UBL)` is among the longest in use.
const LONGEST_LABEL: usize = 20;

/// The entries, row by row, if `rows` are such a table.
pub fn read(rows: &[Vec<String>]) -> Option<Vec<Algorithm>> {
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
    let (header, rows) = rows[rows.iter().position(|row| filled(row) > 1)?..].split_first()?;
    let labels: HashSet<&String> =
        header[1..].iter().filter(|label| (1..=LONGEST_LABEL).contains(&label.len())).collect();

    let shared: HashSet<&String> = rows.iter().map(|row| &row[0]).filter(|label| labels.contains(label)).collect();
    if labels.len() < filled(&header[1..]) || shared.len() < 2 || labels.iter().any(|label| is_algorithm(label)) {
        return None;
    }
    let entries_of = |row: &Vec<String>| -> Vec<Algorithm> {
        let cells = header.iter().zip(row).skip(1).filter(|(_, moves)| moves.contains(char::is_alphanumeric));
        cells.map(|(column, moves)| Algorithm { name: format!("{} {column}", row[0]), moves: moves.clone() }).collect()
    };
    let entries: Vec<Algorithm> = rows.iter().flat_map(entries_of).take(MOST_ENTRIES + 1).collect();
    let sample = &entries[..entries.len().min(SAMPLE)];
    (2 * sample.iter().filter(|entry| count_moves(&entry.moves) >= SHORTEST_ALGORITHM).count() > sample.len())
        .then_some(entries)
}
