//! The steps and hints of Latin and magic squares, for a terminal.

use quadrat_core::Hint;

use crate::paragraphs::wrapped;
use crate::printable;
use crate::verdicts::describe_no_hint;

/// A sentence, with the cases that back it.
pub(crate) trait Step: Sized {
    fn text(&self) -> &str;

    /// The opening sentence of each, and its steps.
    fn cases(&self) -> impl Iterator<Item = (&str, &[Self])>;
}

impl Step for quadrat_latin::Step {
    fn text(&self) -> &str {
        &self.text
    }

    fn cases(&self) -> impl Iterator<Item = (&str, &[Self])> {
        self.cases.iter().map(|case| (case.text.as_str(), case.steps.as_slice()))
    }
}

impl Step for quadrat_magic::Step {
    fn text(&self) -> &str {
        &self.text
    }

    fn cases(&self) -> impl Iterator<Item = (&str, &[Self])> {
        self.cases.iter().map(|case| (case.text.as_str(), case.steps.as_slice()))
    }
}

pub(crate) fn numbered(steps: &[impl Step], columns: usize) -> String {
    (1..)
        .zip(steps)
        .map(|(number, step)| describe_step(step, &format!("{number:2}. "), columns))
        .collect()
}

pub(crate) fn describe_hint(hint: &Hint<impl Step>, columns: usize) -> String {
    match hint {
        Hint::Step(step) => describe_step(step, "", columns),
        Hint::Wrong(wrong) => wrapped("", &printable(&wrong.text), columns),
        _ => describe_no_hint(hint),
    }
}

fn describe_step(step: &impl Step, lead: &str, columns: usize) -> String {
    let indent = " ".repeat(lead.len());
    let mut text = wrapped(lead, &printable(step.text()), columns);
    for (opening, steps) in step.cases() {
        text += &wrapped(&indent, &printable(opening), columns);
        text.extend(
            steps.iter().map(|step| describe_step(step, &format!("{indent}  - "), columns)),
        );
    }
    text
}
