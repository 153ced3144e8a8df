//! Native benchmarks: `cargo bench`.

use criterion::{Criterion, criterion_group, criterion_main};
use ringfold::magic::{Board, Moves};
use rustc_hash::FxHashSet;

/// Counts the states that the engine's own moves reach from the start.
fn enumerate(moves: Moves) -> usize {
    let start = Board::default();
    let mut seen = FxHashSet::from_iter([start.state()]);
    let mut level = vec![start.state()];
    while !level.is_empty() {
        for state in std::mem::take(&mut level) {
            start.with_state(state).each_neighbour(moves, &mut |next| level.extend(seen.insert(next).then_some(next)));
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

criterion_group!(benches, magic);
criterion_main!(benches);
