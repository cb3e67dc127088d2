//! Bimagic squares whose digits are linear functions of the cell.
//!
//! At an order pᵏ, write the row and the column with k digits in base p. Each of the 2k digits of a
//! number is a linear function of these, modulo p. If on every line each two digits take all pairs of
//! values equally often, all lines have the same sum and the same sum of squares. Other orders compose
//! such squares, by taking the digits of each prime power in the order.

use quadrat_core::StableRng;

/// Above this, the checker's sums of squares would outgrow 64 bits.
const MAX_ORDER: usize = 5000;
/// A choice of functions is begun again after so many that do not fit.
const MAX_MISSES: usize = 500;

/// One digit of every number: the sum of a part for its row and a part for its column, modulo `prime`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Digit {
    prime: usize,
    by_row: Vec<u8>,
    by_column: Vec<u8>,
}

/// A line must have 2k functions of which no two are proportional. Primes and 4 have too few.
pub(super) fn suits(order: usize) -> bool {
    let is_large = |&(prime, exponent): &(usize, u32)| exponent > 1 && prime.pow(exponent) > 4;
    (2..=MAX_ORDER).contains(&order) && prime_powers(order).iter().all(is_large)
}

fn prime_powers(order: usize) -> Vec<(usize, u32)> {
    let (mut powers, mut rest) = (Vec::new(), order);
    for prime in 2..=order {
        let exponent =
            (0..).take_while(|&power| rest.is_multiple_of(prime.pow(power + 1))).count() as u32;
        powers.extend((exponent > 0).then_some((prime, exponent)));
        rest /= prime.pow(exponent);
    }
    powers
}

/// The order must suit. Each `variant` has other functions.
pub(super) fn digits(order: usize, variant: u64) -> Vec<Digit> {
    let mut digits = Vec::new();
    let mut unit = 1;
    let mut rng = StableRng::new(variant);
    for (prime, exponent) in prime_powers(order) {
        let size = prime.pow(exponent);
        let stretched = |table: &[u8]| (0..order).map(|line| table[line / unit % size]).collect();
        let small = loop {
            let drawn = draw(prime, exponent, &mut rng);
            if size != 8 || has_bimagic_diagonals(&drawn, size) {
                break drawn;
            }
        };
        digits.extend(small.iter().map(|digit| Digit {
            prime,
            by_row: stretched(&digit.by_row),
            by_column: stretched(&digit.by_column),
        }));
        unit *= size;
    }
    digits
}

fn draw(prime: usize, exponent: u32, rng: &mut StableRng) -> Vec<Digit> {
    let table = |factors: &[usize], constant: usize| {
        let value = |line: usize| {
            let terms =
                (0..).zip(factors).map(|(place, factor)| line / prime.pow(place) % prime * factor);
            ((constant + terms.sum::<usize>()) % prime) as u8
        };
        (0..prime.pow(exponent)).map(value).collect()
    };
    let functions = functions(prime, exponent as usize, rng);
    let digit = |function: &Vec<usize>| {
        let (of_row, of_column) = function.split_at(exponent as usize);
        Digit { prime, by_row: table(of_row, rng.below(prime)), by_column: table(of_column, 0) }
    };
    functions.iter().map(digit).collect()
}

/// At order 8 no functions are pairwise independent on the diagonals too, but for some the errors cancel.
fn has_bimagic_diagonals(digits: &[Digit], order: usize) -> bool {
    let (mut values, mut sums) = (vec![0; order], [[0; 3]; 2]);
    for row in 0..order {
        write_row(digits, row, &mut values);
        for (line, column) in [0, row, order - 1 - row].into_iter().enumerate() {
            sums[0][line] += values[column];
            sums[1][line] += values[column].pow(2);
        }
    }
    sums.iter().all(|lines| *lines == [lines[0]; 3])
}

/// The numbers of a row, from 1.
pub(super) fn write_row(digits: &[Digit], row: usize, values: &mut [i64]) {
    values.fill(0);
    for Digit { prime, by_row, by_column } in digits {
        for (value, part) in values.iter_mut().zip(by_column) {
            let sum = usize::from(by_row[row] + part);
            *value = *value * *prime as i64 + if sum < *prime { sum } else { sum - prime } as i64;
        }
    }
    values.iter_mut().for_each(|value| *value += 1);
}

/// The factors of 2k independent functions, drawn one by one until they all fit together.
fn functions(prime: usize, exponent: usize, rng: &mut StableRng) -> Vec<Vec<usize>> {
    // What is left of a function along a column, a row, the diagonal and the anti-diagonal.
    let on_lines = |function: &[usize]| {
        [(1, 0), (0, 1), (1, 1), (1, prime - 1)].map(|(down, across)| {
            let factor = |place: usize| {
                (down * function[place] + across * function[exponent + place]) % prime
            };
            Vec::from_iter((0..exponent).map(factor))
        })
    };
    let directions = if (prime, exponent) == (2, 3) { 2 } else { 4 };
    let (mut chosen, mut misses) = (Vec::<Vec<usize>>::new(), 0);
    while chosen.len() < 2 * exponent {
        let function = Vec::from_iter((0..2 * exponent).map(|_| rng.below(prime)));
        let goes_with = |other: &Vec<usize>| {
            on_lines(&function)
                .into_iter()
                .zip(on_lines(other))
                .take(directions)
                .all(|pair| are_independent(<[_; 2]>::from(pair).into(), prime))
        };
        if chosen.iter().all(goes_with)
            && are_independent([&chosen[..], std::slice::from_ref(&function)].concat(), prime)
        {
            chosen.push(function);
        } else if misses == MAX_MISSES {
            (chosen, misses) = (Vec::new(), 0);
        } else {
            misses += 1;
        }
    }
    chosen
}

/// By Gaussian elimination modulo `prime`.
fn are_independent(mut vectors: Vec<Vec<usize>>, prime: usize) -> bool {
    while let Some(last) = vectors.pop() {
        let Some(pivot) = last.iter().position(|&factor| factor != 0) else { return false };
        for vector in &mut vectors {
            let times = prime - vector[pivot];
            vector
                .iter_mut()
                .zip(&last)
                .for_each(|(entry, other)| *entry = (*entry * last[pivot] + times * other) % prime);
        }
    }
    true
}
