//! Figures for the benchmarks' tables.

/// Not a number if there are no values.
pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    match values.len() {
        0 => f64::NAN,
        count => f64::midpoint(values[(count - 1) / 2], values[count / 2]),
    }
}

pub fn maximum(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::max)
}

/// A result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = std::time::Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

/// Three significant digits, or a dash for what was not measured.
pub fn figure(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ if value.is_nan() => "-".to_owned(),
        _ => format!("{value:.0}"),
    }
}

pub fn time(seconds: f64) -> String {
    if seconds.is_nan() { figure(seconds) } else { quadrat_render::seconds(seconds) }
}

pub fn megabytes(bytes: f64) -> String {
    if bytes.is_nan() { figure(bytes) } else { figure(bytes / 1e6) + " MB" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_number_lies_between_the_middle_two() {
        assert_eq!(median([9.0, 1.0, 2.0].into_iter()), 2.0);
        assert_eq!(median([9.0, 1.0, 2.0, 4.0].into_iter()), 3.0);
        assert_eq!(time(median([].into_iter())), "-");
    }
}
