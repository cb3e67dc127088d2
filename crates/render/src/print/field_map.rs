//! The map of an experiment, to be read in the field: it fills its page, and no name is set small.
//!
//! Names are wrapped in their plots. Where that would take small print, the plots have codes and a
//! legend gives the names. A field with too many plots for a page is cut into panels.

use std::collections::{BTreeMap, BTreeSet};

use quadrat_core::{Cell, Error, Grid, say};
use quadrat_latin::Design;

use super::figure::rectangle;
use super::font::{Style, Text, wrap};
use super::pages::{height_of_paragraphs, room_on};
use super::palette::{INK, PAPER, SOFT, hue};
use super::section::Section;
use super::squares::Frame;
use super::{Card, Overlay, RenderOptions, Sheet};
use crate::field::{Place, laid_out};

const MAX_UNITS: usize = 100_000;
/// Sizes of print for a name, in points.
const SIZES: [f32; 8] = [22.0, 18.0, 15.0, 13.0, 11.0, 10.0, 9.0, 8.0];
const NUMBER: Style = Style::plain(8.0).in_colour(SOFT);
const LEADING: f32 = 1.2;
/// Above and beside the plots, for the numbers of the columns and of the rows.
const MARGIN: (f32, f32) = (34.0, 30.0);
const PADDING: f32 = 3.0;
const MIN_WIDTH: f32 = 28.0;

/// For each set of treatments, the place of each name in alphabetical order, with "Plot 9" before "Plot 10".
struct Sets<'a>(Vec<BTreeMap<&'a str, usize>>);

/// How the plots of one panel are filled.
#[derive(Clone, Copy)]
struct Lettering {
    size: f32,
    has_codes: bool,
}

pub(super) fn sheet(design: &Design, options: &RenderOptions) -> Result<Sheet, Error> {
    if design.units.len() > MAX_UNITS {
        return Err(Error::TooLarge(say!(
            "a map holds up to {MAX_UNITS} plots: ask for fewer, or write .txt, .csv or .json",
            "um croqui comporta até {MAX_UNITS} parcelas: peça menos, ou grave em .txt, .csv ou .json"
        )));
    }
    // The subjects of a trial are all in one list.
    let fields = laid_out(&design.units, |place| place.plot.map_or(1, |_| place.replicate));
    let Some(first) = fields.first() else { return Ok(Sheet::default()) };
    let (sets, room) = (Sets::of(first), room_on(options.paper));
    let (mut panel, mut cell) = panel_in(room, first);
    let mut lettering = Lettering::largest(&sets, first, cell, false);
    let mut legend = Vec::new();
    let heading =
        say!("{} design, seed {}", "Delineamento {}, semente {}", design.title(), design.seed);
    let page = |paragraphs, cards| Section {
        heading: heading.clone(),
        paragraphs,
        cards,
        starts_page: true,
        is_titled: true,
        ..Section::default()
    };
    let mut parts = Vec::new();
    if lettering.is_none() {
        legend = sets.legend();
        let height = height_of_paragraphs(&legend, room.0);
        // A long legend is given once, on pages of its own.
        if height > room.1 / 3.0 {
            parts.push(page(std::mem::take(&mut legend), Vec::new()));
        } else {
            (panel, cell) = panel_in((room.0, room.1 - height), first);
        }
        lettering = Lettering::largest(&sets, first, cell, true);
    }
    let lettering = lettering.unwrap_or(Lettering { size: NUMBER.size, has_codes: true });
    for (replicate, field) in (1..).zip(&fields) {
        for top in (0..field.height()).step_by(panel.1) {
            for left in (0..field.width()).step_by(panel.0) {
                let (width, height) =
                    (panel.0.min(field.width() - left), panel.1.min(field.height() - top));
                let places = Grid::from_fn(width, height, |at| {
                    &field[Cell::new(top + at.row, left + at.column)]
                });
                let mut card =
                    card(&places, &sets, cell, lettering, options.shows(Overlay::Colours));
                if fields.len() > 1 {
                    card.caption = say!("Replicate {replicate}", "Repetição {replicate}");
                }
                parts.push(page(legend.clone(), vec![card]));
            }
        }
    }
    Ok(Sheet { parts, ..Sheet::default() }.headed(heading))
}

/// The columns and rows of one page, and the size of a plot that fills it.
fn panel_in(room: (f32, f32), field: &Grid<Place>) -> ((usize, usize), (f32, f32)) {
    let (width, height) = (room.0 - MARGIN.0 - 2.0, room.1 - MARGIN.1 - 2.0);
    let first = &field.values()[0];
    let lines = first.names.len() + usize::from(first.plot.is_some());
    let min_height = lines as f32 * LEADING * NUMBER.size + 3.0 * PADDING;
    let share = |all: usize, fitting: f32| all.div_ceil(all.div_ceil(fitting as usize));
    let columns = share(field.width(), width / MIN_WIDTH);
    // A list of subjects is long and has short rows, which need two lines for a name.
    let rows = share(field.height(), height / min_height.max(26.0));
    let wide = width / columns as f32;
    let max_height = if first.plot.is_some() { min_height.max(1.5 * wide) } else { 70.0 };
    ((columns, rows), (wide, (height / rows as f32).min(max_height)))
}

impl<'a> Sets<'a> {
    fn of(field: &Grid<Place<'a>>) -> Self {
        let set = |set: usize| {
            let names = BTreeSet::from_iter(field.values().iter().map(|place| place.names[set]));
            let mut names = Vec::from_iter(names);
            names.sort_by_key(|name| (name.split(|c: char| c.is_ascii_digit()).next(), name.len()));
            names.into_iter().zip(0..).collect()
        };
        Self((0..field.values()[0].names.len()).map(set).collect())
    }

    /// Names as short as codes stand for themselves.
    fn needs_codes(&self, set: usize) -> bool {
        self.0[set].keys().any(|name| name.chars().count() > 2)
    }

    /// A letter for the set, and a number for the treatment.
    fn code(&self, set: usize, name: &str) -> String {
        format!("{}{}", ["T", "U", "V"][set], self.0[set][name] + 1)
    }

    fn legend(&self) -> Vec<String> {
        let entries = (0..self.0.len()).filter(|&set| self.needs_codes(set)).map(|set| {
            let mut names = Vec::from_iter(self.0[set].keys());
            names.sort_by_key(|&name| self.0[set][name]);
            // Spaces that do not break keep each code with the start of its name.
            let entry = |name: &&str| format!("{}\u{a0}=\u{a0}{name}", self.code(set, name));
            Vec::from_iter(names.into_iter().map(entry)).join("  ·  ")
        });
        entries.collect()
    }
}

impl Lettering {
    /// The largest at which every treatment fits its share of a plot, with no word cut.
    fn largest(
        sets: &Sets,
        field: &Grid<Place>,
        cell: (f32, f32),
        has_codes: bool,
    ) -> Option<Self> {
        let band = (cell.1 - number_height(&field.values()[0])) / sets.0.len() as f32;
        let fits = |lettering: &Self| {
            sets.0.iter().enumerate().all(|(set, names)| {
                names.keys().all(|name| {
                    let text = lettering.text(sets, set, name);
                    let fits_across = |word| {
                        Text::shape(word, set == 0).width * lettering.size <= cell.0 - 2.0 * PADDING
                    };
                    let lines = lettering.lines(&text, set, cell.0).len();
                    text.split(' ').all(fits_across)
                        && lines as f32 * LEADING * lettering.size + 1.0 <= band
                })
            })
        };
        SIZES.into_iter().map(|size| Self { size, has_codes }).find(fits)
    }

    fn text(self, sets: &Sets, set: usize, name: &str) -> String {
        if self.has_codes && sets.needs_codes(set) { sets.code(set, name) } else { name.to_owned() }
    }

    fn style(self, set: usize) -> Style {
        Style { is_bold: set == 0, ..Style::plain(self.size) }
    }

    fn lines(self, text: &str, set: usize, width: f32) -> Vec<String> {
        wrap(text, self.style(set), width - 2.0 * PADDING)
    }
}

fn number_height(place: &Place) -> f32 {
    place.plot.map_or(0.0, |_| NUMBER.size + PADDING)
}

/// A plot has its number at the top, and below it a band for each set of treatments.
fn card(
    places: &Grid<&Place>,
    sets: &Sets,
    cell: (f32, f32),
    lettering: Lettering,
    has_colours: bool,
) -> Card {
    let frame = Frame { origin: MARGIN, cell };
    let mut figure = frame.figure(places);
    let [row_word, column_word] = places.values()[0].axes();
    figure.text((0.0, MARGIN.1 - 14.0), row_word, NUMBER);
    figure.label(((MARGIN.0 + figure.width) / 2.0, 6.0), column_word, NUMBER, figure.width);
    let mut table = Grid::from_fn(places.width() + 1, places.height() + 1, |_| String::new());
    table[Cell::new(0, 0)] = format!("{row_word} /\n{column_word}");
    for at in places.cells() {
        let (place, (x, y)) = (places[at], frame.centre_of(at));
        let (left, top) = (x - cell.0 / 2.0, y - cell.1 / 2.0);
        let mut written = Vec::from_iter(place.plot.map(|plot| plot.to_string()));
        written
            .iter()
            .for_each(|plot| figure.text((left + PADDING, top + NUMBER.size + 1.0), plot, NUMBER));
        let band = (cell.1 - number_height(place)) / place.names.len() as f32;
        for (set, &name) in place.names.iter().enumerate() {
            let top = top + number_height(place) + set as f32 * band;
            if has_colours {
                let colour = hue(sets.0[set][name]).mixed(PAPER, if set == 0 { 0.4 } else { 0.7 });
                figure.fill(rectangle((left, top), (cell.0, band)), colour);
            }
            let lines = lettering.lines(&lettering.text(sets, set, name), set, cell.0);
            for (index, line) in lines.iter().enumerate() {
                let down =
                    (index as f32 - (lines.len() - 1) as f32 / 2.0) * LEADING * lettering.size;
                figure.label(
                    (x, top + band / 2.0 + down),
                    line,
                    lettering.style(set),
                    cell.0 - 2.0,
                );
            }
            written.extend(lines);
        }
        table[Cell::new(at.row + 1, at.column + 1)] = written.join("\n");
        if at.row == 0 {
            figure.label((x, MARGIN.1 - 9.0), &place.column.to_string(), Style::bold(10.0), cell.0);
            table[Cell::new(0, at.column + 1)] = place.column.to_string();
        }
        if at.column == 0 {
            figure.label(
                (MARGIN.0 / 2.0, y),
                &place.row.to_string(),
                Style::bold(10.0),
                MARGIN.0 - 2.0,
            );
            table[Cell::new(at.row + 1, 0)] = place.row.to_string();
        }
    }
    figure.grid(frame.origin, (places.width(), places.height()), cell, INK, INK);
    Card { figure, table: Some(table), ..Card::default() }
}

#[cfg(test)]
mod tests {
    use quadrat_latin::{DesignKind, Experiment, Symbols, design};

    use super::*;
    use crate::print::Paper;
    use crate::print::figure::Item;
    use crate::print::pages::on_paper;

    #[test]
    fn every_name_and_plot_is_on_the_page_in_print_that_can_be_read() {
        for order in [3, 5, 8, 20] {
            let names =
                |word| Symbols::new((1..=order).map(|n| format!("{word} {n}00 kg/ha"))).unwrap();
            let mut experiment = Experiment::new(DesignKind::Graeco, names("Urea"));
            experiment.second_treatments = Some(names("Superphosphate"));
            let design = design(&experiment, 1).unwrap();
            for &paper in Paper::ALL {
                let parts = sheet(&design, &RenderOptions { paper, ..RenderOptions::default() })
                    .unwrap()
                    .parts;
                let mut words = BTreeSet::new();
                for item in on_paper(&parts, paper).into_iter().flat_map(|page| page.items) {
                    let Item::Text(_, text, style) = item else { continue };
                    assert!(
                        style.size > 7.9,
                        "{order} on {paper:?}: {} at {}",
                        text.characters,
                        style.size
                    );
                    words.extend(text.characters.split_whitespace().map(str::to_owned));
                }
                for row in design.field_book().skip(1) {
                    let due = [&row[0], &row[4], &row[5]].map(|field| field.split(' '));
                    assert!(due.into_iter().flatten().all(|word| words.contains(word)), "{row:?}");
                }
            }
        }
    }
}
