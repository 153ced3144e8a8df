//! Native benchmarks: `cargo bench --features bench`.

use criterion::Criterion;
use ringfold::magic::{Board, Moves};
use rustc_hash::FxHashSet;

/// Counts the states that the engine's own moves reach from the start.
fn enumerate(moves: Moves) -> usize {
    let start = Board::default();
    let mut seen = FxHashSet::from_iter([start.state()]);
    let mut level = vec![start];
    while !level.is_empty() {
        for board in std::mem::take(&mut level) {
            level.extend(board.neighbours(moves).into_iter().filter(|next| seen.insert(next.state())));
        }
    }
    seen.len()
}

fn magic(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("magic");
    group.sample_size(20).bench_function("all flat states", |b| b.iter(|| enumerate(Moves::HALF)));
    group.sample_size(10).bench_function("all quarter-fold states", |b| b.iter(|| enumerate(Moves::QUARTER)));
    group.finish();
    // Linux keeps the peak for us.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("peak memory: {}", peak.trim()));
}

fn main() {
    magic(&mut Criterion::default().configure_from_args());
}
