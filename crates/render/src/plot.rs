//! Line plots as SVG.

use plotters::prelude::*;

const PANEL_SIZE: (u32, u32) = (720, 400);
const LEGEND_WIDTH: u32 = 170;
/// Okabe and Ito's colours, which colour-blind readers can tell apart, without their pale yellow.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

/// An axis, with its label.
#[derive(Clone, Copy)]
pub enum Axis {
    /// Whole numbers at equal distances.
    Linear(&'static str),
    /// Powers of ten at equal distances.
    Logarithmic(&'static str),
}

/// A named line.
pub struct Series {
    /// Its entry in the legend.
    pub name: String,
    /// As `(x, y)`.
    pub points: Vec<(f64, f64)>,
}

/// One plot.
pub struct Panel {
    /// It stands above the plot.
    pub title: String,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// The lines, in the order of the legend.
    pub series: Vec<Series>,
    /// Whether each point is marked.
    pub has_dots: bool,
}

impl Axis {
    fn label(self) -> &'static str {
        let (Self::Linear(label) | Self::Logarithmic(label)) = self;
        label
    }

    fn position(self, value: f64) -> f64 {
        match self {
            Self::Linear(_) => value,
            Self::Logarithmic(_) => value.max(1e-6).log10(),
        }
    }

    /// Only whole positions are named.
    fn tick(self, position: f64) -> String {
        match self {
            _ if (position - position.round()).abs() > 1e-6 => String::new(),
            Self::Linear(_) => format!("{:.0}", position.abs()),
            Self::Logarithmic(_) => {
                format!("{:.*}", (-position).max(0.0) as usize, 10f64.powf(position))
            }
        }
    }
}

/// Whole numbers round the positions, and a little more, so that no line lies on the frame.
fn range(positions: impl Iterator<Item = f64> + Clone) -> std::ops::Range<f64> {
    let low = positions.clone().reduce(f64::min).unwrap_or(0.0).floor();
    let high = positions.reduce(f64::max).unwrap_or(0.0).ceil().max(low + 1.0);
    let margin = (high - low) / 50.0;
    low - margin..high + margin
}

/// The panels, one above the other.
pub fn svg(panels: &[Panel]) -> Result<String, String> {
    let mut text = String::new();
    let page =
        SVGBackend::with_string(&mut text, (PANEL_SIZE.0, PANEL_SIZE.1 * panels.len() as u32))
            .into_drawing_area();
    let drawn = page.fill(&WHITE).and_then(|()| {
        panels
            .iter()
            .zip(page.split_evenly((panels.len(), 1)))
            .try_for_each(|(panel, area)| draw(panel, &area))?;
        page.present()
    });
    drop(page);
    drawn.map(|()| text).map_err(|error| error.to_string())
}

fn draw(
    panel: &Panel,
    area: &DrawingArea<SVGBackend, plotters::coord::Shift>,
) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
    let place = |&(x, y): &(f64, f64)| (panel.x.position(x), panel.y.position(y));
    let all = panel.series.iter().flat_map(|series| &series.points).map(place);
    let (plot, legend) = area.split_horizontally(PANEL_SIZE.0 - LEGEND_WIDTH);
    let mut chart = ChartBuilder::on(&plot)
        .caption(&panel.title, ("sans-serif", 20))
        .margin(12)
        .x_label_area_size(44)
        .y_label_area_size(80)
        .build_cartesian_2d(
            range(all.clone().map(|point| point.0)),
            range(all.map(|point| point.1)),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .label_style(("sans-serif", 15))
        .x_desc(panel.x.label())
        .y_desc(panel.y.label())
        .x_label_formatter(&|&x| panel.x.tick(x))
        .y_label_formatter(&|&y| panel.y.tick(y))
        .draw()?;
    for ((series, colour), top) in
        panel.series.iter().zip(COLOURS.iter().cycle()).zip((60..).step_by(24))
    {
        let line =
            LineSeries::new(series.points.iter().map(place), colour.filled().stroke_width(2));
        chart.draw_series(line.point_size(if panel.has_dots { 3 } else { 0 }))?;
        legend.draw(&PathElement::new([(0, top), (20, top)], colour.stroke_width(3)))?;
        legend.draw(&Text::new(series.name.as_str(), (26, top - 6), ("sans-serif", 15)))?;
    }
    Ok(())
}
