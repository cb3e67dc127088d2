//! Crossover trials, in which each subject gets all treatments in turn.

use quadrat_core::{CheckerVeto, Error, Grid, StableRng, pick, say};

use super::experiment::MAX_UNITS;
use super::{DesignKind, Experiment, Unit};
use crate::Symbols;
use crate::check::imbalance;
use crate::special::zigzag;

impl Experiment {
    /// How many sequences it takes to balance the carry-over.
    fn sequences(&self) -> usize {
        self.treatments.len() * (1 + self.treatments.len() % 2)
    }

    pub(super) fn validate_subjects(&self) -> Result<(), Error> {
        let invalid = |cause: String| Err(Error::Invalid(cause));
        let given = [
            ("subjects", self.subjects.is_some()),
            ("block_size", !self.block_sizes.is_empty()),
            ("carry_over", self.shows_carry_over),
        ];
        let Some((option, _)) = given.iter().find(|(_, is_given)| *is_given) else { return Ok(()) };
        if self.kind != DesignKind::Williams {
            return invalid(say!(
                "only a Williams design takes the option `{option}`",
                "só um delineamento de Williams aceita a opção `{option}`"
            ));
        }
        let (most, sequences) = (MAX_UNITS / self.treatments.len(), self.sequences());
        let is_uneven =
            |size: &&usize| !(1..=most).contains(*size) || !size.is_multiple_of(sequences);
        match (self.subjects, self.block_sizes.iter().find(is_uneven)) {
            (Some(_), _) if self.replicates != 1 => invalid(say!(
                "give the option `subjects` or the option `replicates`, and not both",
                "use a opção `subjects` ou a opção `replicates`, e não as duas"
            )),
            (Some(subjects), _) if !(1..=most).contains(&subjects) => invalid(say!(
                "this trial takes from 1 to {most} subjects, not {subjects}",
                "este ensaio aceita de 1 a {most} participantes, e não {subjects}"
            )),
            (None, _) if !self.block_sizes.is_empty() => invalid(say!(
                "the option `block_size` goes with the option `subjects`",
                "a opção `block_size` pede a opção `subjects`"
            )),
            (_, Some(size)) => invalid(say!(
                "a block has each of the {sequences} sequences equally often, so its size is a multiple of {sequences} up to {most}, and not {size}",
                "um bloco tem cada uma das {sequences} sequências igual número de vezes, logo o seu tamanho é um múltiplo de {sequences} até {most}, e não {size}"
            )),
            _ => Ok(()),
        }
    }

    /// What whoever runs the trial should know of it.
    pub(super) fn cautions(&self) -> Vec<String> {
        let sequences = self.sequences();
        let subjects = self.subjects.unwrap_or(self.replicates * sequences);
        let uneven = (!subjects.is_multiple_of(sequences)).then(|| say!(
            "the {sequences} sequences cannot be given equally often, so the last block is not balanced; with {} subjects it would be",
            "as {sequences} sequências não podem ser dadas igual número de vezes, logo o último bloco não fica balanceado; com {} participantes ficaria",
            subjects.next_multiple_of(sequences)
        ));
        let is_predictable =
            sequences == 2 && subjects > 2 && self.block_sizes.iter().all(|&size| size == 2);
        let predictable = is_predictable.then(|| say!(
            "in blocks of two, every other subject gives away the next: use the option `subjects` with the option `block_size: 4,6`",
            "em blocos de dois, um participante revela o seguinte: use a opção `subjects` com a opção `block_size: 4,6`"
        ));
        uneven.into_iter().chain(predictable).collect()
    }

    /// Subjects and labels are randomised. Periods never are, as that would undo the balance.
    pub(super) fn visits(&self, rng: &mut StableRng) -> Result<Vec<Unit>, Error> {
        let order = self.treatments.len();
        let (labels, sequences) = (rng.permutation(order), williams_sequences(order));
        verify_crossover(&sequences, order)?;
        let name = |treatment: usize| self.treatments.name(labels[treatment] as u16).to_owned();
        let mut units = Vec::new();
        for (replicate, block) in (1..).zip(self.blocks(rng)) {
            for sequence in block {
                let (subject, treatments) = (units.len() / order + 1, &sequences[sequence]);
                units.extend((0..order).map(|period| Unit::Visit {
                    subject,
                    period: period + 1,
                    replicate,
                    sequence: sequence + 1,
                    treatment: name(treatments[period]),
                    carry_over:
                        (self.shows_carry_over && period > 0).then(|| name(treatments[period - 1])),
                }));
            }
        }
        Ok(units)
    }

    /// The sequence of each subject, block by block.
    fn blocks(&self, rng: &mut StableRng) -> Vec<Vec<usize>> {
        let (order, sequences) = (self.treatments.len(), self.sequences());
        let mut left = self.subjects.unwrap_or(self.replicates * sequences);
        let mut blocks = Vec::new();
        while left > 0 {
            let size = left.min(match self.block_sizes[..] {
                [] => sequences,
                [size] => size,
                ref sizes => sizes[rng.below(sizes.len())],
            });
            let mut block =
                Vec::from_iter((0..size - size % sequences).map(|subject| subject % sequences));
            if block.len() < size {
                // Taking one Latin square before the other keeps the periods as even as they can be.
                let (mut rest, first) = (rng.permutation(sequences), rng.below(sequences / order));
                rest.sort_by_key(|sequence| sequence / order != first);
                block.extend(&rest[..size % sequences]);
            }
            rng.shuffle(&mut block);
            blocks.push(block);
            left -= size;
        }
        blocks
    }
}

/// The shifts of 0, 1, n − 1, 2, n − 2, …, and at an odd order their reverses too (Williams, 1949).
fn williams_sequences(order: usize) -> Vec<Vec<usize>> {
    let shifted = |shift| (0..order).map(move |period| (zigzag(period, order) + shift) % order);
    let reverses = (0..order * (order % 2)).map(|shift| shifted(shift).rev().collect());
    (0..order).map(|shift| shifted(shift).collect()).chain(reverses).collect()
}

fn verify_crossover(sequences: &[Vec<usize>], order: usize) -> Result<(), CheckerVeto> {
    let cells =
        Grid::from_fn(order, sequences.len(), |cell| sequences[cell.row][cell.column] as u16);
    let is_balanced = imbalance(&cells, &Symbols::digits(order), |row| row + 1).is_none();
    if is_balanced {
        Ok(())
    } else {
        Err(CheckerVeto::new(pick(
            "A crossover design is not balanced.",
            "Um delineamento cruzado não está balanceado.",
        )))
    }
}
