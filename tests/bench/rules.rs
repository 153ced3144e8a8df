//! Native benchmarks: `cargo bench --features bench`.

use criterion::Criterion;
use ringfold::magic::{Board, Moves};
use rustc_hash::FxHashSet;

/// Counts the states that the engine's own moves reach from the start.
///
/// Every move can be undone, so a state met before is at most one level back. Forgetting the older
/// ones halves the memory.
fn enumerate(moves: Moves) -> usize {
    let start = Board::default();
    let mut recent = FxHashSet::from_iter([start.state()]);
    let (mut previous, mut level) = (Vec::new(), vec![start]);
    let mut count = 0;
    while !level.is_empty() {
        count += level.len();
        let neighbours = level.iter().flat_map(|board| board.neighbours(moves));
        let next = neighbours.filter(|board| recent.insert(board.state())).collect();
        for state in &previous {
            recent.remove(state);
        }
        previous = level.iter().map(Board::state).collect();
        level = next;
    }
    count
}

fn magic(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("magic");
    group.sample_size(20).bench_function("all flat states", |b| b.iter(|| assert_eq!(enumerate(Moves::HALF), 17_088)));
    group
        .sample_size(10)
        .bench_function("all quarter-fold states", |b| b.iter(|| assert_eq!(enumerate(Moves::QUARTER), 1_366_976)));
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
