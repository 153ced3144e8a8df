//! The files that are generated, and kept in the repository.

mod options;

use crate::magic::{census, discover};

/// The path and the new text of each file of the table with this name.
pub fn generate(name: &str) -> Option<Vec<(&'static str, String)>> {
    Some(match name {
        "options" => options::files(),
        "census" => {
            let census = census::take();
            print!("{}", census.report);
            vec![("src/magic/solve/master.txt", census.table), ("src/magic/solve/master_chart.txt", census.chart)]
        }
        "compounds" => vec![("src/magic/engine/compound_table.rs", discover::compound_table())],
        "atlas" => vec![("src/magic/catalog/atlas.txt", discover::atlas_table())],
        _ => return None,
    })
}
