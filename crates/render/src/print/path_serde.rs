//! A path of `tiny_skia`, which has no serde of its own, as a list of segments.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tiny_skia::{Path, PathBuilder, PathSegment};

use super::figure::Point;

#[derive(Serialize, Deserialize)]
enum Segment {
    Move(Point),
    Line(Point),
    Quadratic(Point, Point),
    Cubic(Point, Point, Point),
    Close,
}

pub(super) fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    let pair = |point: tiny_skia::Point| (point.x, point.y);
    let segments = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => Segment::Move(pair(to)),
        PathSegment::LineTo(to) => Segment::Line(pair(to)),
        PathSegment::QuadTo(control, to) => Segment::Quadratic(pair(control), pair(to)),
        PathSegment::CubicTo(first, second, to) => {
            Segment::Cubic(pair(first), pair(second), pair(to))
        }
        PathSegment::Close => Segment::Close,
    });
    Vec::from_iter(segments).serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Path, D::Error> {
    let mut path = PathBuilder::new();
    for segment in Vec::deserialize(deserializer)? {
        match segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Quadratic((x1, y1), (x, y)) => path.quad_to(x1, y1, x, y),
            Segment::Cubic((x1, y1), (x2, y2), (x, y)) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    path.finish().ok_or_else(|| de::Error::custom("an empty path"))
}
