//! Squares as the tables of a LaTeX document. Greek, the suits and the first four Hebrew letters work
//! with any engine; other scripts need XeLaTeX or LuaLaTeX.

use quadrat_core::pick;
use tiny_skia::{Path, PathSegment};

use super::RenderOptions;
use super::figure::{Figure, Item};
use super::palette::Colour;
use super::section::Section;

const AS_MATHEMATICS: (&str, &str) = (
    "αβγδεζηθικλμνξοπρστυφχψω♠♥♦♣אבגד−×÷·↘↗✗↺↻↔",
    r"\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \sigma \tau \upsilon \varphi \chi \psi \omega \spadesuit \heartsuit \diamondsuit \clubsuit \aleph \beth \gimel \daleth - \times \div \cdot \searrow \nearrow \times \circlearrowleft \circlearrowright \leftrightarrow",
);

pub(super) fn write(sections: &[Section], options: &RenderOptions) -> Result<String, String> {
    let mut text = format!("\\documentclass[{}paper]{{article}}\n", options.paper.name());
    // A table cannot show an overlay, so the squares are then drawn.
    let is_drawn = !options.overlays.is_empty();
    text.extend(is_drawn.then_some("\\usepackage{color,pict2e}\n"));
    text += r"\usepackage{amssymb,graphicx,iftex}
\usepackage[margin=2cm]{geometry}
\ifPDFTeX\else\usepackage{fontspec}\setmainfont{DejaVu Sans}\fi
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\renewcommand{\arraystretch}{1.5}
\newsavebox{\gridbox}
\newcommand{\fit}[1]{\sbox{\gridbox}{#1}\ifdim\wd\gridbox>\linewidth\resizebox{\linewidth}{!}{\usebox{\gridbox}}\else\usebox{\gridbox}\fi}
\begin{document}\raggedright
";
    for (index, section) in sections.iter().enumerate() {
        let name_line = section.name_line.map_or(String::new(), |[name, date]| {
            format!("{name} \\hrulefill\\quad {date} \\rule{{3cm}}{{0.4pt}}\n\n")
        });
        text.extend(section.starts_page.then_some("\\newpage\n"));
        text.extend((section.starts_page || index == 0).then_some(name_line.as_str()));
        text.extend((!section.heading.is_empty()).then(|| {
            format!(
                "\\{}section*{{{}}}\n",
                if section.is_part { "sub" } else { "" },
                escaped(&section.heading)
            )
        }));
        text.extend(section.paragraphs.iter().map(|paragraph| escaped(paragraph) + "\n\n"));
        for (number, card) in section.cards.iter().enumerate() {
            if section.per_page.is_some_and(|per_page| number > 0 && number % per_page == 0) {
                text += &format!("\n\\newpage\n{name_line}");
            }
            let table = card.table.as_ref().ok_or(pick(
                "LaTeX is for Latin and magic squares: write .pdf or .svg",
                "LaTeX é para quadrados latinos e mágicos: grave em .pdf ou .svg",
            ))?;
            let rows: String = table
                .rows()
                .map(|row| {
                    row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(" & ")
                        + " \\\\ \\hline\n"
                })
                .collect();
            let grid = match is_drawn {
                true => picture(&card.figure),
                false => format!(
                    "\\begin{{tabular}}{{|*{{{}}}{{c|}}}}\\hline\n{rows}\\end{{tabular}}",
                    table.width()
                ),
            };
            text += &format!(
                "\\fit{{\\begin{{tabular}}[t]{{@{{}}l@{{}}}}\\textbf{{{}}}\\\\\n{grid}\\\\[2ex]\\mbox{{}}\\end{{tabular}}}}\\qquad\n",
                escaped(&card.caption),
            );
            text.extend(card.text.lines().map(|line| format!("\n{}\n\n", escaped(line))));
        }
        text += "\n";
    }
    Ok(text + "\\end{document}\n")
}

fn cell(text: &str) -> String {
    match &Vec::from_iter(text.lines().map(escaped))[..] {
        [] => "\\phantom{00}".to_owned(),
        [line] => line.clone(),
        lines => format!("\\shortstack{{\\strut {}\\strut}}", lines.join("\\\\")),
    }
}

/// In the commands of the package pict2e, where y goes up.
fn picture(figure: &Figure) -> String {
    let traced = |path: &Path| {
        let at =
            |point: tiny_skia::Point| format!("({:.2},{:.2})", point.x, figure.height - point.y);
        let segment = |segment| match segment {
            PathSegment::MoveTo(to) => format!("\\moveto{}", at(to)),
            PathSegment::LineTo(to) => format!("\\lineto{}", at(to)),
            PathSegment::QuadTo(via, to) => format!("\\curveto{0}{0}{1}", at(via), at(to)),
            PathSegment::CubicTo(one, other, to) => {
                format!("\\curveto{}{}{}", at(one), at(other), at(to))
            }
            PathSegment::Close => "\\closepath".to_owned(),
        };
        Vec::from_iter(path.segments().map(segment)).join("%\n")
    };
    let ink = |Colour([red, green, blue]): &Colour| format!("\\color[RGB]{{{red},{green},{blue}}}");
    let item = |item: &Item| match item {
        Item::Fill(path, colour) => format!("{}{}\\fillpath\n", ink(colour), traced(path)),
        Item::Stroke(path, colour, width) => {
            format!("{}\\linethickness{{{width}pt}}{}\\strokepath\n", ink(colour), traced(path))
        }
        Item::Text((x, y), text, style) => format!(
            "{}\\put({:.2},{:.2}){{\\makebox[0pt]{{\\scalebox{{{:.2}}}{{{}{}}}}}}}\n",
            ink(&style.colour),
            x + style.size * text.width / 2.0,
            figure.height - y,
            style.size / 10.0,
            if style.is_bold { "\\bfseries " } else { "" },
            escaped(&text.characters)
        ),
    };
    let items: String = figure.items.iter().map(item).collect();
    format!(
        "\\begin{{picture}}({:.2},{:.2})\\roundjoin\n{items}\\end{{picture}}",
        figure.width, figure.height
    )
}

fn escaped(text: &str) -> String {
    let character = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '<' | '>' | '|' => format!("${c}$"),
        // After the end of a row, these would be read as its options.
        '[' | ']' | '*' => format!("{{{c}}}"),
        '\u{a0}' => "~".to_owned(),
        '\u{2066}' | '\u{2069}' => String::new(),
        _ => AS_MATHEMATICS
            .0
            .chars()
            .zip(AS_MATHEMATICS.1.split(' '))
            .find(|&(listed, _)| listed == c)
            .map_or(c.to_string(), |(_, name)| format!("${name}$")),
    };
    crate::printable(text).chars().map(character).collect::<String>().replace("$$", "${}$")
}
