//! Local search: a random walk among the partial squares that break no rule.
//!
//! A step picks an unmet need and one of its options, which evicts the options that it clashes with.
//! Evicting none is progress, evicting one moves a gap sideways, and evicting two is a step back,
//! which is rare. This beat tabu search on swaps within rows, and weights on the needs.

use quadrat_core::{Meter, StableRng, Stop};

use super::options::Options;

const UNMET: u32 = u32::MAX;
/// The odds of a step sideways. Standing still has a tenth of them.
const SIDEWAYS: u32 = 10_000;
/// The odds of a step back, one after another: no one temperature suits all squares.
const STEPS_BACK: [u32; 4] = [12, 18, 8, 24];
const STEPS_AT_A_TEMPERATURE: u64 = 1 << 21;
const STEPS_BETWEEN_LOOKS: u64 = 256;

pub(super) struct Walk<'a> {
    options: &'a Options,
    /// By need: the option that meets it.
    met_by: Vec<u32>,
    unmet: Vec<u32>,
    /// By need: its place in `unmet`.
    places: Vec<u32>,
    /// The last option to be evicted may not come straight back.
    evicted: u32,
    steps: u64,
    rng: StableRng,
}

impl<'a> Walk<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        let unmet: Vec<_> = options.open_needs().collect();
        let mut places = vec![0; options.all_needs()];
        (0..).zip(&unmet).for_each(|(place, &need)| places[need as usize] = place);
        Self {
            options,
            met_by: vec![UNMET; options.all_needs()],
            unmet,
            places,
            evicted: UNMET,
            steps: 0,
            rng: StableRng::new(0),
        }
    }

    /// Walks for about `steps`, or until it is at a completion other than `known`.
    pub(super) fn run(
        &mut self,
        steps: u64,
        known: Option<&[u32]>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let end = meter.steps() + steps;
        while meter.steps() < end {
            let step_back =
                STEPS_BACK[(self.steps / STEPS_AT_A_TEMPERATURE) as usize % STEPS_BACK.len()];
            for _ in 0..STEPS_BETWEEN_LOOKS {
                if self.unmet.is_empty() {
                    break;
                }
                self.step(step_back);
            }
            self.steps += STEPS_BETWEEN_LOOKS;
            if self.unmet.is_empty() {
                let chosen = self.chosen();
                if known != Some(&chosen) {
                    return Ok(Some(chosen));
                }
                if chosen.is_empty() {
                    break;
                }
                let forced = self.rng.below(self.options.len());
                self.choose(forced as u32);
            }
            meter.spend(STEPS_BETWEEN_LOOKS as usize)?;
        }
        Ok(None)
    }

    fn chosen(&self) -> Vec<u32> {
        self.met_by[..self.met_by.len() / 3]
            .iter()
            .copied()
            .filter(|&option| option != UNMET)
            .collect()
    }

    #[inline]
    fn step(&mut self, step_back: u32) {
        let options = self.options.meeting(self.unmet[self.rng.below(self.unmet.len())]);
        let odds = |option: u32| {
            let clashes = self.options.needs[option as usize]
                .map(|need| usize::from(self.met_by[need as usize] != UNMET));
            [1000 * SIDEWAYS, SIDEWAYS, step_back, 0][clashes[0] + clashes[1] + clashes[2]]
                * u32::from(option != self.evicted)
        };
        let total = options.iter().map(|&option| odds(option)).sum::<u32>() + SIDEWAYS / 10;
        let mut draw = self.rng.below(total as usize) as u32;
        let drawn = options
            .iter()
            .find(|&&option| draw.checked_sub(odds(option)).map(|rest| draw = rest).is_none());
        match drawn {
            Some(&option) => self.choose(option),
            None => self.evicted = UNMET,
        }
    }

    #[inline]
    fn choose(&mut self, option: u32) {
        let needs = self.options.needs[option as usize];
        for need in needs {
            let rival = self.met_by[need as usize];
            if rival != UNMET {
                self.evicted = rival;
                for freed in self.options.needs[rival as usize] {
                    (self.met_by[freed as usize], self.places[freed as usize]) =
                        (UNMET, self.unmet.len() as u32);
                    self.unmet.push(freed);
                }
            }
        }
        for need in needs {
            let place = self.places[need as usize];
            self.met_by[need as usize] = option;
            self.unmet.swap_remove(place as usize);
            if let Some(&moved) = self.unmet.get(place as usize) {
                self.places[moved as usize] = place;
            }
        }
    }
}
