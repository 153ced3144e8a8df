//! A table that has the same labels across and down, and an algorithm for each pair, as blindfold solvers keep.

use super::algorithm::{Algorithm, is_algorithm};

/// The entries, row by row, if `rows` are such a table.
pub fn read(rows: &[Vec<String>]) -> Option<Vec<Algorithm>> {
    let (header, rows) = rows.split_first()?;
    let is_across = |label: &String| !label.is_empty() && header[1..].contains(label);
    let shared = rows.iter().filter(|row| is_across(&row[0])).count();
    if shared < 2 || header.iter().any(|label| is_algorithm(label)) {
        return None;
    }
    let entries_of = |row: &Vec<String>| -> Vec<Algorithm> {
        let cells = header.iter().zip(row).skip(1).filter(|(_, moves)| moves.contains(char::is_alphanumeric));
        cells.map(|(column, moves)| Algorithm { name: format!("{} {column}", row[0]), moves: moves.clone() }).collect()
    };
    Some(rows.iter().flat_map(entries_of).collect())
}
