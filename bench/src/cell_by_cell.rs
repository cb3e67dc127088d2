//! The baseline for counting order 5: one cell after another, with the last of each line forced.
//!
//! Like S. Harry White's program, it visits one square of each 32 that the line-preserving maps
//! relate, and only the centres up to 13, as the others are their complements. It shares no code
//! with the library, and so is its cross-check too.

const SUM: i32 = 65;

/// Unused numbers, as bits 1 to 25.
#[derive(Clone, Copy)]
struct Unused(u32);

impl Unused {
    fn take(self, number: i32) -> Option<Self> {
        ((number as u32) < 26 && self.0 >> number & 1 == 1).then(|| Self(self.0 ^ 1 << number))
    }

    fn each(self, mut visit: impl FnMut(i32, Self)) {
        let mut rest = self.0;
        while rest != 0 {
            visit(rest.trailing_zeros() as i32, Self(self.0 ^ (rest & rest.wrapping_neg())));
            rest &= rest - 1;
        }
    }

    /// Two numbers with this sum. The mirrored set shows at once which first numbers have a partner.
    fn each_pair(self, sum: i32, mut visit: impl FnMut(i32, i32, Self)) {
        if (3..=49).contains(&sum) {
            let partners = (u64::from(self.0).reverse_bits() >> (63 - sum)) as u32;
            let half = if sum % 2 == 0 { 1 << (sum / 2) } else { 0 };
            Self(self.0 & partners & !half).each(|first, _| {
                visit(first, sum - first, Self(self.0 ^ 1 << first ^ 1 << (sum - first)))
            });
        }
    }
}

/// The squares with this centre, up to turning and mirroring, from every `stride`-th pair of diagonals.
pub fn count(centre: i32, stride: usize) -> u64 {
    let (mut squares, mut frames) = (0, 0);
    let each_diagonal = |unused: Unused, visit: &mut dyn FnMut([i32; 4], Unused)| {
        unused.each(|a, unused| {
            unused.each(|b, unused| {
                unused.each_pair(SUM - centre - a - b, |c, d, unused| visit([a, b, c, d], unused))
            })
        });
    };
    each_diagonal(Unused(((1 << 26) - 2) ^ 1 << centre), &mut |down, unused| {
        // The least number of the diagonals is top left, and the first diagonal's inner two are in order.
        if down[0] < down[1] && down[1] < down[2] && down[0] < down[3] {
            each_diagonal(unused, &mut |up, unused| {
                if up[0] < up[3] && up.iter().all(|&number| number > down[0]) {
                    frames += 1;
                    squares +=
                        if frames % stride == 0 { 4 * fill(centre, down, up, unused) } else { 0 };
                }
            });
        }
    });
    squares
}

/// Cells are named by row and column. The diagonals are given from the top, without the centre.
fn fill(
    centre: i32,
    [c00, c11, c33, c44]: [i32; 4],
    [c04, c13, c31, c40]: [i32; 4],
    unused: Unused,
) -> u64 {
    let mut squares = 0;
    unused.each(|c01, unused| {
        unused.each_pair(SUM - c01 - c11 - c31, |c21, c41, unused| {
            unused.each_pair(SUM - c00 - c01 - c04, |c02, c03, unused| {
                unused.each_pair(SUM - c03 - c13 - c33, |c23, c43, unused| {
                    let c42 = SUM - c40 - c41 - c43 - c44;
                    let Some(unused) = unused.take(c42) else { return };
                    unused.each_pair(SUM - c02 - centre - c42, |c12, c32, unused| {
                        unused.each_pair(SUM - c21 - centre - c23, |c20, _, unused| {
                            unused.each_pair(SUM - c11 - c12 - c13, |c10, _, unused| {
                                let c30 = SUM - c00 - c10 - c20 - c40;
                                squares += u64::from(
                                    unused
                                        .take(c30)
                                        .and_then(|unused| unused.take(SUM - c30 - c31 - c32 - c33))
                                        .is_some(),
                                );
                            });
                        });
                    });
                });
            });
        });
    });
    squares
}
