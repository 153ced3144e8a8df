//! Rewrites the generated files of one name. `scripts/tables` runs it from the project's root.

use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let Some(files) = std::env::args().nth(1).and_then(|name| ringfold::tables::generate(&name)) else {
        eprintln!("usage: scripts/tables options | census | compounds | atlas");
        return Ok(ExitCode::FAILURE);
    };
    for (path, text) in files {
        std::fs::write(path, text)?;
        println!("wrote {path}");
    }
    Ok(ExitCode::SUCCESS)
}
