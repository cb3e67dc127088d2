//! Lays the units of a design out in its rows and columns.

use std::collections::{BTreeMap, BTreeSet};

use quadrat_core::{Grid, ReadError, is_blank, pick, say};

use super::units::{Unit, Units};
use crate::{DesignKind, Square, Symbols};

/// A design as it was read, which may well be faulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) kind: DesignKind,
    pub(super) replicates: Vec<Replicate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replicate {
    pub(super) line: usize,
    /// The number of each row or subject.
    pub(super) rows: Vec<usize>,
    /// Each set of treatments, and which of them each unit gets.
    pub(super) layers: Vec<(Symbols, Grid<u16>)>,
    /// The treatment that each unit is said to come after, if that is one of the treatments.
    pub(super) carry_over: Vec<Option<u16>>,
}

impl Plan {
    pub(super) fn of(Units { is_crossover, mut units }: Units) -> Result<Self, ReadError> {
        let kind = match units
            .first()
            .ok_or(ReadError::new(pick(
                "the design has no units",
                "o delineamento não tem unidades",
            )))?
            .treatment2
        {
            _ if is_crossover => DesignKind::Williams,
            Some(_) => DesignKind::Graeco,
            None => DesignKind::Latin,
        };
        units.sort_by_key(|unit| (unit.replicate, unit.row, unit.column));
        let distinct = |number: fn(&Unit) -> usize| {
            let first = units.iter().take_while(|unit| unit.replicate == units[0].replicate);
            BTreeSet::from_iter(first.map(number)).len()
        };
        let is_tall = (2..distinct(|unit| unit.row)).contains(&distinct(|unit| unit.column));
        let kind = if kind == DesignKind::Latin && is_tall { DesignKind::Youden } else { kind };
        let replicates = units
            .chunk_by(|a, b| a.replicate == b.replicate)
            .map(|units| Replicate::of(units, kind));
        Ok(Self { kind, replicates: replicates.collect::<Result<_, _>>()? })
    }

    /// What it is meant to be.
    pub fn kind(&self) -> DesignKind {
        self.kind
    }

    /// The name of that in the literature.
    pub fn title(&self) -> &'static str {
        self.kind.title_with(self.replicates[0].layers.len())
    }

    /// How many times the design is repeated.
    pub fn replicates(&self) -> usize {
        self.replicates.len()
    }

    /// The squares of all replicates, each with its line.
    pub(crate) fn squares(&self) -> Result<Vec<(usize, Square)>, ReadError> {
        let mut squares = Vec::new();
        for replicate in &self.replicates {
            let mut names = replicate.layers.iter().flat_map(|(symbols, _)| symbols.names());
            if let Some(name) = names.find(|name| is_blank(name)) {
                let cause = say!(
                    "the treatment \"{name}\" would be a blank in a square: rename it",
                    "o tratamento \"{name}\" seria uma casa vazia num quadrado: dê-lhe outro nome"
                );
                return Err(ReadError::new(cause).on_line(replicate.line));
            }
            squares.extend(replicate.squares()?.into_iter().map(|square| (replicate.line, square)));
        }
        Ok(squares)
    }
}

/// A unit that is alone in its row or its column, in a design of three by three or more. It is the slip, and
/// not the gaps that it leaves.
fn stray(units: &[Unit]) -> Option<&Unit> {
    let alone_in = |line: fn(&Unit) -> usize| {
        let mut sizes = BTreeMap::<usize, usize>::new();
        units.iter().for_each(|unit| *sizes.entry(line(unit)).or_default() += 1);
        let is_large = sizes.values().filter(|&&size| size >= 3).count() >= 2;
        units.iter().find(|unit| is_large && sizes[&line(unit)] == 1)
    };
    alone_in(|unit| unit.row).or_else(|| alone_in(|unit| unit.column))
}

impl Replicate {
    /// `units` are sorted by row and column.
    fn of(units: &[Unit], kind: DesignKind) -> Result<Self, ReadError> {
        let [row_word, column_word] = if kind == DesignKind::Williams {
            pick(["subject", "period"], ["participante", "período"])
        } else {
            pick(["row", "column"], ["linha", "coluna"])
        };
        let fault = |unit: &Unit, column: usize, cause: &str| {
            let place = format!("{row_word} {}, {column_word} {column}", unit.row);
            ReadError::new(format!("{place} {cause}")).on_line(unit.line)
        };
        let columns: BTreeSet<_> = units.iter().map(|unit| unit.column).collect();
        if let Some(stray) = stray(units) {
            return Err(fault(
                stray,
                stray.column,
                pick("lies outside the design", "fica fora do delineamento"),
            ));
        }
        let mut rows = Vec::new();
        for row in units.chunk_by(|a, b| a.row == b.row) {
            if let Some(pair) = row.windows(2).find(|pair| pair[0].column == pair[1].column) {
                return Err(fault(
                    &pair[1],
                    pair[1].column,
                    pick("is listed twice", "aparece duas vezes"),
                ));
            }
            let is_missing =
                |column: &&usize| row.binary_search_by_key(*column, |unit| unit.column).is_err();
            if let Some(&column) = columns.iter().find(is_missing) {
                return Err(fault(
                    &row[0],
                    column,
                    pick(
                        "is missing, beside the unit on this line",
                        "está faltando, ao lado desta unidade",
                    ),
                ));
            }
            rows.push(row[0].row);
        }
        let layer = |name: fn(&Unit) -> Option<&str>| {
            let names = units.iter().map(|unit| {
                name(unit).ok_or_else(|| {
                    fault(
                        unit,
                        unit.column,
                        pick("lacks a treatment", "não tem um dos tratamentos"),
                    )
                })
            });
            let names = names.collect::<Result<Vec<_>, _>>()?;
            let distinct = Vec::from_iter(names.iter().copied().collect::<BTreeSet<_>>());
            let index = |name| u16::try_from(distinct.partition_point(|&other| other < name));
            let indices = names.into_iter().map(index).collect::<Result<Vec<_>, _>>();
            let indices = indices.map_err(|_| {
                ReadError::new(say!(
                    "a design may have up to {} treatments",
                    "um delineamento pode ter até {} tratamentos",
                    u16::MAX
                ))
            })?;
            let cells = Grid::from_fn(columns.len(), rows.len(), |cell| {
                indices[cell.row * columns.len() + cell.column]
            });
            Ok::<_, ReadError>((Symbols::distinct(distinct.into_iter().map(str::to_owned)), cells))
        };
        let mut layers = vec![layer(|unit| Some(&unit.treatment))?];
        if kind == DesignKind::Graeco {
            layers.push(layer(|unit| unit.treatment2.as_deref())?);
        }
        if kind == DesignKind::Graeco && units.iter().any(|unit| unit.treatment3.is_some()) {
            layers.push(layer(|unit| unit.treatment3.as_deref())?);
        }
        let names = Vec::from_iter(layers[0].0.names());
        let stated =
            |unit: &Unit| Some(names.binary_search(&unit.carry_over.as_deref()?).ok()? as u16);
        let carry_over = units.iter().map(stated).collect();
        let line = units.iter().map(|unit| unit.line).min().unwrap_or(1);
        let replicate = Self { line, rows, layers, carry_over };
        if matches!(kind, DesignKind::Latin | DesignKind::Graeco) {
            replicate.squares()?;
        }
        Ok(replicate)
    }

    pub(super) fn squares(&self) -> Result<Vec<Square>, ReadError> {
        let square = |(symbols, cells): &(Symbols, Grid<u16>)| {
            if cells.width() != cells.height() {
                let cause = say!(
                    "the design has {} rows of {}, so it is not square",
                    "o delineamento tem {} linhas de {}, logo não é quadrado",
                    cells.height(),
                    cells.width()
                );
                return Err(ReadError::new(cause).on_line(self.line));
            }
            Ok(Square { cells: cells.clone(), symbols: symbols.clone() })
        };
        self.layers.iter().map(square).collect()
    }
}
