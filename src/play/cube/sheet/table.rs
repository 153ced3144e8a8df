//! A sheet that has columns, as a spreadsheet saves or copies it.

use super::algorithm::{
    Algorithm, MOST_ALTERNATIVES, MOST_ENTRIES, SAMPLE, count_moves, is_algorithm, is_moves, is_stickers, trimmed,
};
use super::lines::{self, odd_entry};
use super::{grid, lines_of};
use crate::play::cube::remark::Remark;

/// What the column of algorithms is headed with, from the surest.
const MOVES_HEADERS: [&str; 7] = ["algorithm", "alg", "solution", "sequence", "operation", "move", "scramble"];
/// With one of these, a header is about something else, as "Setup moves" is.
const OTHER_HEADERS: [&str; 4] = ["setup", "set", "name", "count"];
const NAME_HEADERS: [&str; 3] = ["name", "case", "title"];
const MOST_COLUMNS: usize = 50;

type Row = Vec<String>;

pub struct Table {
    pub entries: Vec<Algorithm>,
    /// How it was read, if it could be read otherwise.
    pub notices: Vec<Remark>,
}

pub fn read(text: &str, delimiter: u8) -> Option<Table> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| cells_of(&record, delimiter);
    let rows = reader.into_records().flatten().map(cells).filter(|row: &Row| row.iter().any(|cell| !cell.is_empty()));
    let rows: Vec<Row> = rows.take(2 * MOST_ENTRIES).collect();
    if let Some(entries) = grid::read(&rows) {
        return Some(Table { entries, notices: vec![Remark::Grid] });
    }
    let sample = &rows[..rows.len().min(SAMPLE)];
    let width = sample.iter().map(Vec::len).max().filter(|&width| width > 1)?;
    // A row of one cell is in no column, and is listed whole.
    let with_cells = || sample.iter().filter(|row| row.len() > 1);
    // In `Sune: R U R' U R U2 R'`, a tab and more moves, the tab only comes before an alternative.
    let begins_with_entry = |row: &Row| odd_entry(&row[0]).is_some_and(|own| is_algorithm(&own.moves));
    if delimiter == b'\t' && with_cells().all(begins_with_entry) {
        if with_cells().all(|row| row[1..].iter().all(|cell| cell.is_empty() || is_algorithm(cell))) {
            return None;
        }
        if with_cells().all(|row| row[0].contains(':')) {
            let first_cells: Vec<&str> = rows.iter().map(|row| row[0].as_str()).collect();
            let has_other = with_cells().any(|row| row[1..].iter().any(|cell| is_algorithm(cell)));
            let notices = Vec::from_iter(has_other.then_some(Remark::OtherColumns(1)));
            return Some(Table { entries: lines::read(&first_cells, ":")?, notices });
        }
    }
    let lengths: Vec<usize> = (0..width).map(|at| with_cells().map(|row| count_moves(cell(row, at))).sum()).collect();

    let (header, first, column) = match find_header(sample, &lengths) {
        Some((line, column)) => (Some(&rows[line]), line + 1, column),
        None => {
            // People put their main algorithm first, and alternatives and set-ups after it.
            let is_of_algorithms =
                |&at: &usize| 2 * with_cells().filter(|row| is_algorithm(cell(row, at))).count() > with_cells().count();
            let is_headed_otherwise = |&at: &usize| is_other_header(cell(&sample[0], at));
            let column = (0..width)
                .filter(|at| !is_headed_otherwise(at))
                .find(is_of_algorithms)
                .or_else(|| (0..width).rev().max_by_key(|&at| lengths[at]))?;
            let first = sample.iter().position(|row| is_moves(cell(row, column)))?;
            (None, is_table(&sample[first..], column, delimiter).then_some(first)?, column)
        }
    };
    let is_name_column =
        |at: &usize| header.is_some_and(|header| NAME_HEADERS.iter().any(|word| is_header(cell(header, *at), word)));
    let name_columns: Vec<usize> = (0..width).filter(is_name_column).collect();
    // Moves in the last column can have commas of their own, without quotes.
    let runs_on = delimiter == b',' && header.is_some_and(|header| column + 1 == header.len());
    let width = if runs_on { column + 1 } else { width };
    let entry = |row: &Row| {
        let is_in_name = |&at: &usize| {
            if name_columns.is_empty() {
                at != column && !is_algorithm(cell(row, at))
            } else {
                name_columns.contains(&at)
            }
        };
        let parts: Vec<&str> =
            (0..width).filter(is_in_name).map(|at| cell(row, at)).filter(|part| !part.is_empty()).collect();
        // A tab too many moves an algorithm into a column with no header.
        let is_unheaded = |&at: &usize| header.is_some_and(|header| cell(header, at).is_empty());
        let shifted = (column..row.len()).find(|&at| !cell(row, at).is_empty()).filter(is_unheaded);
        let column = shifted.filter(|&at| is_algorithm(cell(row, at))).unwrap_or(column);
        let moves =
            row.iter().skip(column).take(if runs_on { MOST_COLUMNS } else { 1 }).filter(|cell| !cell.is_empty());
        let moves = &moves.cloned().collect::<Vec<_>>().join(", ");
        // Moves with a mistake are listed too, if they have a name.
        let is_listed =
            is_moves(moves) || !parts.is_empty() && moves.contains(char::is_alphanumeric) && Some(row) != header;
        is_listed.then(|| Algorithm { name: parts.join(" "), moves: moves.clone() }).or_else(|| without_cells(row))
    };
    let has_other = |row: &Row| (0..width).any(|at| at != column && is_algorithm(cell(row, at)));
    let cells: Vec<Algorithm> =
        rows[..first].iter().filter_map(without_cells).chain(rows[first..].iter().filter_map(entry)).collect();
    let entries: Vec<Algorithm> = cells.iter().flat_map(by_lines).take(2 * MOST_ENTRIES).collect();
    let notices = [
        with_cells().any(has_other).then_some(Remark::OtherColumns(column + 1)),
        (entries.len() > cells.len()).then_some(Remark::LinesOfCell),
    ];
    Some(Table { entries, notices: notices.into_iter().flatten().collect() })
}

/// An entry for each line of a cell, if each is an algorithm. With comments they are the steps of one.
fn by_lines(cell: &Algorithm) -> Vec<Algorithm> {
    let lines = lines_of(&cell.moves);
    if !(2..=MOST_ALTERNATIVES).contains(&lines.len())
        || cell.moves.contains("//")
        || !lines.iter().all(|line| is_algorithm(line))
    {
        return vec![cell.clone()];
    }
    lines.into_iter().map(|line| Algorithm { name: cell.name.clone(), moves: line.to_owned() }).collect()
}

fn without_cells(row: &Row) -> Option<Algorithm> {
    let [line] = &row[..] else { return None };
    odd_entry(line).or_else(|| lines::unnamed(line).filter(|entry| is_algorithm(&entry.moves)))
}

/// A comma inside brackets belongs to a commutator.
fn cells_of(record: &csv::StringRecord, delimiter: u8) -> Row {
    let mut cells = Row::new();
    for cell in record.iter().take(MOST_COLUMNS) {
        match cells.last_mut().filter(|last| delimiter == b',' && last.matches('[').count() > last.matches(']').count())
        {
            Some(last) => last.extend([",", cell]),
            None => cells.push(cell.to_owned()),
        }
    }
    cells.iter().map(|cell| trimmed(cell).to_owned()).collect()
}

/// The header's line, and the column that it gives to algorithms. `lengths` are the moves in each column.
fn find_header(rows: &[Row], lengths: &[usize]) -> Option<(usize, usize)> {
    let longest = *lengths.iter().max()?;
    let column = |row: &Row| {
        let rank = |at: usize| {
            let words = cell(row, at);
            let rank = MOVES_HEADERS.iter().position(|word| is_header(words, word))?;
            // Names such as Ub read as moves too, but as few.
            let has_algorithms = lengths[at] > 0 && (lengths[at] == longest || lengths[at] >= 2 * rows.len());
            (has_algorithms && !is_other_header(words)).then_some((rank, words.contains(' '), at))
        };
        (0..lengths.len()).filter_map(rank).min().map(|(.., at)| at)
    };
    // A row that has moves is no header, even if it is named "Sexy move".
    let above_moves = rows.iter().take_while(|row| !row.iter().any(|cell| cell.contains(' ') && is_moves(cell)));
    above_moves.enumerate().filter_map(|(line, row)| Some((line, column(row)?))).last()
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// As "Algs" and "Main algorithm" are.
fn is_header(cell: &str, word: &str) -> bool {
    let mut words = cell.split(|c: char| !c.is_alphabetic()).take(3);
    words.any(|own| own.trim_end_matches(['s', 'S']).eq_ignore_ascii_case(word))
}

fn is_other_header(cell: &str) -> bool {
    OTHER_HEADERS.iter().any(|word| is_header(cell, word))
}

/// Moves have commas and tabs between them too, so with no header something must show that the other cells are names.
fn is_table(rows: &[Row], column: usize, delimiter: u8) -> bool {
    let others = |row: &Row| -> Vec<String> {
        row.iter()
            .enumerate()
            .filter(|&(at, cell)| at != column && !cell.is_empty())
            .map(|(_, cell)| cell.clone())
            .collect()
    };
    let named: Vec<&Row> = rows.iter().filter(|row| is_moves(cell(row, column)) && !others(row).is_empty()).collect();
    let is_word = |name: &String| match delimiter {
        _ if is_stickers(name) => true,
        b'\t' => name.chars().all(char::is_alphanumeric),
        _ => name.len() > 1 && name.chars().all(char::is_alphabetic),
    };
    let has_words_beside_moves =
        named.iter().all(|row| others(row).iter().all(is_word) && cell(row, column).contains(' '));
    let is_no_line_of_moves = |row: &&Row| !is_moves(&row.join(&char::from(delimiter).to_string()));
    let with_cells = rows.iter().filter(|row| !others(row).is_empty() && !cell(row, column).is_empty()).count();
    named.len() >= 2
        && 2 * named.len() >= with_cells
        && (has_words_beside_moves || named.iter().any(is_no_line_of_moves))
}
