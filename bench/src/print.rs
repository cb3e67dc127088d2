//! Drawing a booklet, beside making its puzzles.

use anyhow::Result;
use quadrat::Budget;
use quadrat::evolomino::{Recipe, generate};
use quadrat::pictures::{self, Draw, ImageFormat, RenderOptions};

use crate::statistics::{figure, time, timed};

pub fn run() -> Result<()> {
    let make = |seed| generate(&Recipe::new(10, 10), seed, None, &Budget::unlimited());
    let (puzzles, making) = timed(|| (1..=100).map(make).collect::<Result<Vec<_>, _>>());
    let puzzles = puzzles?;
    let options = RenderOptions::default();
    println!("| Format | Making 100 10x10 puzzles | Drawing them | Ratio |\n|---|--:|--:|--:|");
    for (name, format) in [
        ("PDF, with answers", ImageFormat::Pdf),
        ("SVG", ImageFormat::Svg),
        ("PNG", ImageFormat::Png),
    ] {
        let (file, drawing) = timed(|| {
            let sheets = puzzles.iter().map(|made| made.draw(&options));
            pictures::write(sheets.collect::<Result<_, _>>()?, format, &options)
        });
        file?;
        println!(
            "| {name} | {} | {} | {} |",
            time(making),
            time(drawing),
            figure(making / drawing)
        );
    }
    Ok(())
}
