//! A lesson: a handout for the pupils, and an answer sheet with the same numbered parts.

pub(super) mod latin;
pub(super) mod magic;

use quadrat_core::{Grid, pick};

use super::section::Section;
use super::squares::card;
use super::{Card, RenderOptions, Sheet};
use crate::printable;

/// One numbered part, as it is asked and as it is answered.
struct Exercise {
    heading: &'static str,
    task: Section,
    answer: Vec<Section>,
}

fn part<T: Into<String>>(paragraphs: impl IntoIterator<Item = T>, cards: Vec<Card>) -> Section {
    Section::part("", paragraphs, cards)
}

fn blank(width: usize, height: usize) -> Card {
    card(Grid::filled(width, height, String::new()), &[], |_| false)
}

/// `opening` stands below the title of the handout.
fn lesson(
    title: &str,
    opening: Section,
    exercises: Vec<Exercise>,
    options: &RenderOptions,
) -> Sheet {
    let title = printable(options.book.title.as_deref().unwrap_or(title)).to_string();
    let name_line = Some(pick(["Name", "Date"], ["Nome", "Data"]));
    let mut handout =
        vec![Section { heading: title.clone(), is_part: false, name_line, ..opening }];
    let heading = format!("{title}: {}", pick("answers", "respostas"));
    let mut answers = vec![Section { heading, starts_page: true, ..Section::default() }];
    for (number, Exercise { heading, task, mut answer }) in (1..).zip(exercises) {
        let heading = format!("{number}. {heading}");
        answer.iter_mut().take(1).for_each(|first| first.heading.clone_from(&heading));
        answers.extend(answer);
        handout.push(Section { heading, ..task });
    }
    handout.extend(answers.into_iter().filter(|_| !options.book.omits_answers));
    Sheet { heading: title, parts: handout, ..Sheet::default() }
}
