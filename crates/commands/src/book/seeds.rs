//! Finds the seeds that `generate` wrote with its puzzles, for a book's proof sheet.

use quadrat::Located;

/// Where `generate` writes a seed in text. In JSON and CSV it is on the puzzle's own line.
#[derive(Clone, Copy, PartialEq)]
pub enum SeedPlace {
    Above,
    Below,
}

/// The seed of each puzzle, if `text` has one for it. The puzzles start on these `lines`, from 1.
pub fn seeds_of(text: &str, lines: &[usize], place: SeedPlace) -> Vec<Option<u64>> {
    let mut seeds = vec![None; lines.len()];
    if !text.contains("seed") && !text.contains("semente") {
        return seeds;
    }
    let fields = |line| str::split(line, [',', ';', '\t']);
    let column =
        text.lines().next().and_then(|header| fields(header).position(|name| name == "seed"));
    for (number, line) in (1..).zip(text.lines()) {
        let seed = match column {
            Some(column) => fields(line).nth(column).and_then(|field| field.parse().ok()),
            None => after_its_name(line),
        };
        let puzzle = match place {
            SeedPlace::Above => Some(lines.partition_point(|&start| start < number)),
            SeedPlace::Below => lines.partition_point(|&start| start <= number).checked_sub(1),
        };
        if let Some(known) = puzzle.and_then(|puzzle| seeds.get_mut(puzzle)) {
            *known = known.or(seed);
        }
    }
    seeds
}

/// The number in `seed 12`, `semente 12` or `"seed":12`.
fn after_its_name(line: &str) -> Option<u64> {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.find(|&word| word == "seed" || word == "semente")?;
    words.next()?.parse().ok()
}

/// Each of the squares read from `text`, with its seed.
pub fn with_seeds<T>(text: &str, squares: Vec<Located<T>>) -> Vec<Located<(T, Option<u64>)>> {
    let lines: Vec<_> = squares.iter().map(|square| square.line).collect();
    let seeded = |(square, seed): (Located<T>, _)| {
        let mut seeded = Located::new(square.line, (square.value, seed));
        seeded.notes = square.notes;
        seeded
    };
    squares.into_iter().zip(seeds_of(text, &lines, SeedPlace::Above)).map(seeded).collect()
}
