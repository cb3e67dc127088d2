//! Counts the normal magic squares of order 5 without filling a cell.
//!
//! A *series* is five numbers that sum to 65, as a mask of bits. A square is five disjoint series for
//! the rows, five more for the columns that meet each row once, and two diagonals that meet each of
//! these once. The diagonals must share one number, and pair off the others as corners of two
//! rectangles. Rows and columns can then be put in order in 16 ways, and exchanged, which makes 32.
//!
//! Transposing a square, and replacing each number x by 26 − x, give orbits of four squares. Only an
//! orbit representative is searched, chosen by the row and the column that hold 13.

use multiversion::multiversion;
use quadrat_core::bits::ones;
use quadrat_core::{Count, Meter};

const ALL: u32 = (1 << 25) - 1;
const THIRTEEN: usize = 12;
/// The 1394 series, as bits.
type SeriesSet = [u64; 22];

struct Tables {
    series: Vec<u32>,
    /// For each series, the set of series that share exactly one number with it.
    meeting_once: Vec<SeriesSet>,
    /// For each series, the set of series disjoint from it.
    apart: Vec<SeriesSet>,
    /// For each number, counted from 0, the set of series that contain it.
    holding: [SeriesSet; 25],
    /// The centre numbers to count, as bits. With a number x it must have 26 − x.
    centres: u32,
}

/// Counts every orientation of the squares with the given centre, from 1 to 25, or with any.
pub(crate) fn count(centre: Option<usize>, meter: &Meter) -> Count {
    let centres = centre.map_or(ALL, |centre| 1 << (centre - 1) | 1 << (25 - centre));
    let tables = Tables::new(centres);
    let mut pieces = Vec::new();
    for first in members(&tables.holding[THIRTEEN])
        .filter(|&first| tables.series[first] <= complement(tables.series[first]))
    {
        let next = &tables.holding[tables.series[first].trailing_ones() as usize];
        pieces.extend(members(&both(&tables.apart[first], next)).map(|second| [first, second]));
    }
    let share = if centres.count_ones() == 2 { 16 } else { 32 };
    meter.tally(
        pieces.len(),
        || (Scratch::new(), Scratch::new(), Scratch::new()),
        |scratch, piece, meter, found| {
            let (classes, partitions) = tables.count_piece(pieces[piece], scratch);
            *found += u128::from(share * classes);
            meter.spend(100 * partitions)
        },
    )
}

fn complement(series: u32) -> u32 {
    series.reverse_bits() >> 7
}

impl Tables {
    fn new(centres: u32) -> Self {
        let mut series = vec![0u32];
        for _ in 0..5 {
            series = series
                .iter()
                .flat_map(|&mask| {
                    (32 - mask.leading_zeros()..25).map(move |number| mask | 1 << number)
                })
                .collect();
        }
        series.retain(|&mask| ones(mask).sum::<usize>() == 60);
        let those = |keep: &dyn Fn(u32) -> bool| {
            let mut set = SeriesSet::default();
            series.iter().enumerate().for_each(|(index, &other)| {
                set[index / 64] |= u64::from(keep(other)) << (index % 64)
            });
            set
        };
        let sharing = |numbers: u32| {
            series
                .iter()
                .map(|&one| those(&|other| (one & other).count_ones() == numbers))
                .collect()
        };
        Self {
            meeting_once: sharing(1),
            apart: sharing(0),
            holding: std::array::from_fn(|number| those(&|other| other >> number & 1 == 1)),
            centres,
            series,
        }
    }

    /// The weighted count of the squares that have these two series as rows, and how many sets of
    /// five rows were tried.
    fn count_piece(&self, [first, second]: [usize; 2], scratch: &mut Scratches) -> (u64, usize) {
        let (mut classes, mut partitions) = (0, 0);
        let used = self.series[first] | self.series[second];
        let (free, crossing) = (
            both(&self.apart[first], &self.apart[second]),
            both(&self.meeting_once[first], &self.meeting_once[second]),
        );
        for third in members(&both(&free, &self.holding[used.trailing_ones() as usize])) {
            let used = used | self.series[third];
            let (free, crossing) =
                (both(&free, &self.apart[third]), both(&crossing, &self.meeting_once[third]));
            for fourth in members(&both(&free, &self.holding[used.trailing_ones() as usize])) {
                let [a, b, c, d] = [first, second, third, fourth].map(|row| self.series[row]);
                let rows = [a, b, c, d, ALL ^ used ^ d];
                let crossing = both(&crossing, &self.meeting_once[fourth]);
                classes += match crossing.iter().map(|bits| bits.count_ones()).sum::<u32>() {
                    ..=128 => count_with_rows(self, rows, &crossing, &mut scratch.0),
                    129..=192 => count_with_rows(self, rows, &crossing, &mut scratch.1),
                    _ => count_with_rows(self, rows, &crossing, &mut scratch.2),
                };
                partitions += 1;
            }
        }
        (classes, partitions)
    }
}

/// A set of series to choose from, and the indices of the series chosen so far, a byte each.
type Entry<const WORDS: usize> = ([u64; WORDS], u64);

/// Choices that are still to be tried.
///
/// The search is breadth-first, through such lists: nested loops of two or three iterations would
/// spend most of their time on mispredicted branches.
struct Level<'a, const WORDS: usize> {
    entries: &'a mut [Entry<WORDS>],
    length: usize,
}

impl<const WORDS: usize> Level<'_, WORDS> {
    /// A set with fewer than `least` members is dropped.
    #[inline(always)]
    fn add(&mut self, set: [u64; WORDS], least: u32, chosen: u64) {
        self.entries[self.length] = (set, chosen);
        let is_kept = if least == 1 {
            set.iter().fold(0, |any, bits| any | bits) != 0
        } else {
            set.iter().map(|bits| bits.count_ones()).sum::<u32>() >= least
        };
        self.length += usize::from(is_kept);
    }

    /// Visits each choice of each entry, stored as byte `depth` of the chosen series, together with
    /// the members of its set that come after it.
    #[inline(always)]
    fn drain(
        &mut self,
        depth: usize,
        least: u32,
        above: &[[u64; WORDS]; 256],
        mut visit: impl FnMut(u64, [u64; WORDS]),
    ) {
        let mut next = 0;
        while next < self.length {
            let (set, chosen) = self.entries[next];
            let lowest = set.iter().rev().fold(0, |later, &bits| {
                std::hint::select_unpredictable(bits == 0, 64 + later, bits.trailing_zeros())
            }) as u8;
            let rest = both(&set, &above[usize::from(lowest)]);
            self.add(rest, least, chosen);
            visit(chosen | u64::from(lowest) << (8 * depth), rest);
            next += 1;
        }
        self.length = 0;
    }
}

/// One thread's tables for one set of rows. The series that meet each row once are numbered anew;
/// they are never more than 256, and mostly fit two or three words.
struct Scratch<const WORDS: usize> {
    series: [u32; 256],
    /// For each series that holds 13, how many squares one with it as a column stands for.
    weights: [u64; 256],
    apart: [[u64; WORDS]; 256],
    once: [[u64; WORDS]; 256],
    /// For each index, the set of all greater indices.
    above: [[u64; WORDS]; 256],
    entries: Vec<Entry<WORDS>>,
}

type Scratches = (Box<Scratch<2>>, Box<Scratch<3>>, Box<Scratch<4>>);

impl<const WORDS: usize> Scratch<WORDS> {
    /// Far more than any set of rows needs.
    const ENTRIES: usize = 1 << 16;

    fn new() -> Box<Self> {
        let above = |index: usize| {
            std::array::from_fn(|word| {
                u64::MAX.checked_shl((index + 1).saturating_sub(64 * word) as u32).unwrap_or(0)
            })
        };
        let (empty, entries) = ([[0; WORDS]; 256], vec![([0; WORDS], 0); 2 * Self::ENTRIES]);
        Box::new(Self {
            series: [0; 256],
            weights: [0; 256],
            apart: empty,
            once: empty,
            above: std::array::from_fn(above),
            entries,
        })
    }

    /// Numbers the `crossing` series anew. Returns, for each number, the set of those that contain it.
    #[inline(always)]
    fn load(&mut self, tables: &Tables, crossing: &SeriesSet) -> [[u64; WORDS]; 32] {
        let (mut holding, mut length) = ([[0; WORDS]; 32], 0);
        for index in members(crossing) {
            self.series[length] = tables.series[index];
            five(self.series[length])
                .into_iter()
                .for_each(|number| holding[number][length / 64] |= 1 << (length % 64));
            length += 1;
        }
        for index in 0..length {
            let (mut some, mut several) = ([0; WORDS], [0; WORDS]);
            for number in five(self.series[index]) {
                for word in 0..WORDS {
                    several[word] |= some[word] & holding[number][word];
                    some[word] |= holding[number][word];
                }
            }
            (self.apart[index], self.once[index]) =
                (some.map(|bits| !bits), std::array::from_fn(|word| some[word] & !several[word]));
        }
        holding
    }
}

/// The weighted count of the squares with these rows, of which the first holds 13.
/// `crossing` are the series that meet each row once.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn count_with_rows<const WORDS: usize>(
    tables: &Tables,
    rows: [u32; 5],
    crossing: &SeriesSet,
    scratch: &mut Scratch<WORDS>,
) -> u64 {
    let holding = scratch.load(tables, crossing);
    let Scratch { series, weights, apart, once, above, entries } = scratch;
    let (odd, even) = entries.split_at_mut(Scratch::<WORDS>::ENTRIES);
    let (mut odd, mut even) =
        (Level { entries: odd, length: 0 }, Level { entries: even, length: 0 });
    let places = |chosen: u64| chosen.to_le_bytes().map(usize::from);
    let mut row_of = [0; 32];
    rows.into_iter().for_each(|row| five(row).into_iter().for_each(|number| row_of[number] = row));
    // Counting all pairs of a row and a column through 13 would give each class twice.
    let weight = |column: u32| {
        let class = column.min(complement(column));
        (u64::from(class > rows[0]) + u64::from(class >= rows[0]))
            * (1 + u64::from(rows[0] != complement(rows[0])))
            / 2
    };
    // The next column is one with the least number that is left.
    let next = |used: u32| &holding[used.trailing_ones() as usize % 32];
    for first in members(&holding[THIRTEEN]) {
        weights[first] = weight(series[first]);
        odd.add(
            both(&apart[first], next(series[first])),
            if weights[first] > 0 { 1 } else { u32::MAX },
            first as u64,
        );
    }
    odd.drain(1, 1, above, |chosen, _| {
        let [a, b, ..] = places(chosen);
        even.add(both(&both(&apart[a], &apart[b]), next(series[a] | series[b])), 1, chosen);
    });
    even.drain(2, 1, above, |chosen, _| {
        let [a, b, c, ..] = places(chosen);
        odd.add(
            both(
                &both(&apart[a], &apart[b]),
                &both(&apart[c], next(series[a] | series[b] | series[c])),
            ),
            1,
            chosen,
        );
    });
    odd.drain(3, 1, above, |chosen, _| {
        let [a, b, c, d, ..] = places(chosen);
        even.add(both(&both(&once[a], &once[b]), &both(&once[c], &once[d])), 2, chosen);
    });
    even.drain(4, 2, above, |chosen, later| {
        odd.add(both(&later, &once[places(chosen)[4]]), 1, chosen)
    });
    let mut classes = 0;
    odd.drain(5, 1, above, |chosen, _| {
        let [a, b, c, d, one, other, ..] = places(chosen).map(|place| series[place]);
        let counts = (one & other & tables.centres != 0)
            & cross(one, other, &row_of, [a, b, c, d, ALL ^ a ^ b ^ c ^ d]);
        classes += weights[places(chosen)[0]] * u64::from(counts);
    });
    classes
}

/// Whether two series that share one number can be the diagonals. If one other number of the first
/// is the corner of a rectangle, so are the rest.
#[inline(always)]
fn cross(one: u32, other: u32, row_of: &[u32; 32], columns: [u32; 5]) -> bool {
    let row = |number: u32| row_of[number.trailing_zeros() as usize % 32];
    let column = |number: u32| {
        columns.iter().fold(0, |found, &line| found | (line * u32::from(line & number != 0)))
    };
    let only_first = one & !other;
    let corner = only_first & only_first.wrapping_neg();
    column(row(corner) & other) & row(column(corner) & other) & one != 0
}

#[inline(always)]
fn five(mut series: u32) -> [usize; 5] {
    [(); 5].map(|()| {
        let number = series.trailing_zeros() as usize % 32;
        series &= series.wrapping_sub(1);
        number
    })
}

#[inline(always)]
fn both<const WORDS: usize>(a: &[u64; WORDS], b: &[u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| a[word] & b[word])
}

#[inline(always)]
fn members<const WORDS: usize>(set: &[u64; WORDS]) -> impl Iterator<Item = usize> + use<WORDS> {
    let (set, mut word, mut bits) = (*set, 0, set[0]);
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = *set.get(word)?;
        }
        let member = 64 * word + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(member)
    })
}
