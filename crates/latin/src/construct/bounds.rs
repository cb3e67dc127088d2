//! What is known about the number of mutually orthogonal squares of an order.

use std::sync::LazyLock;

use quadrat_core::{pick, say};

use super::group::as_prime_power;
use super::preprint;
use super::published::{Record, numbers, records};

/// Each line of bounds with its first order and its record. Later records come first.
static PUBLISHED: LazyLock<Vec<(usize, &str, Record)>> = LazyLock::new(|| {
    let lines = |record: Record| {
        let line = move |line: &'static str| {
            let (first, bounds) = line.split_once(' ')?;
            Some((first.parse().ok()?, bounds, record))
        };
        record.all("from").filter_map(line)
    };
    let mut lines: Vec<_> = records(include_str!("data/bounds.txt")).flat_map(lines).collect();
    lines.reverse();
    lines
});
const MAX_BOUNDS_ON_A_LINE: usize = 25;

/// The date of the latest record.
fn as_of() -> &'static str {
    pick("November 2026", "novembro de 2026")
}

/// The most squares that are known to exist, and how that is known.
pub(super) struct Known {
    pub(super) squares: usize,
    pub(super) source: String,
}

/// `builds` is what the planner has at this order. Order 1 has any number.
pub(super) fn best_known(order: usize, builds: usize) -> Option<Known> {
    if as_prime_power(order).is_some() {
        let source = say!("the finite field GF({order})", "o corpo finito GF({order})");
        return Some(Known { squares: order - 1, source });
    }
    let listed = PUBLISHED.iter().find_map(|&(first, bounds, record)| {
        let place = order.checked_sub(first).filter(|&place| place < MAX_BOUNDS_ON_A_LINE)?;
        Some(Known { squares: *numbers(bounds).get(place)?, source: record.source() })
    });
    let recent = preprint::squares(order);
    let recent = recent.map(|squares| Known { squares, source: preprint::source().to_owned() });
    let source = say!(
        "Quadrat's own recipe, of published parts",
        "receita do próprio Quadrat, com partes publicadas"
    );
    let built = (order > 1).then_some(Known { squares: builds, source });
    // Of equal bounds the last counts, so that is the oldest.
    [built, recent, listed].into_iter().flatten().max_by_key(|known| known.squares)
}

/// The theorem, if one says that `count` squares of this order do not exist.
pub(crate) fn why_impossible(order: usize, count: usize) -> Option<String> {
    if order < 2 || count < 2 {
        return None;
    }
    if count >= order {
        return Some(say!(
            "order {order} has at most {}: with every first row in order, each square needs a symbol of its own, other than the first, in row 2, column 1",
            "a ordem {order} tem no máximo {}: com todas as primeiras linhas em ordem, cada quadrado precisa de um símbolo só seu, que não seja o primeiro, na linha 2, coluna 1",
            order - 1
        ));
    }
    if order == 6 {
        return Some(
            pick(
                "no two Latin squares of order 6 are orthogonal (Tarry, 1900)",
                "não há dois quadrados latinos ortogonais de ordem 6 (Tarry, 1900)",
            )
            .to_owned(),
        );
    }
    let is_square = |number: usize| number.isqrt().pow(2) == number;
    let no_plane = if order == 10 {
        pick(
            "none of order 10 exists (Lam, Thiel and Swiercz, 1989)",
            "não existe nenhum de ordem 10 (Lam, Thiel e Swiercz, 1989)",
        )
        .to_owned()
    } else if matches!(order % 4, 1 | 2)
        && !(0..=order.isqrt()).any(|root| is_square(order - root * root))
    {
        say!(
            "none exists, as {order} is {} modulo 4 and no sum of two squares (Bruck–Ryser)",
            "não existe nenhum, pois {order} é {} módulo 4 e não é soma de dois quadrados (Bruck–Ryser)",
            order % 4
        )
    } else {
        return None;
    };
    let plane = say!(
        "a full set of {} is a projective plane, and {no_plane}",
        "um conjunto completo de {} é um plano projetivo, e {no_plane}",
        order - 1
    );
    match order - count {
        1 => Some(plane),
        // Shrikhande's theorem needs an order above 4, as every order without a plane is.
        2 | 3 => Some(say!(
            "{count} squares would extend to a full set (Shrikhande, 1959); {plane}",
            "{count} quadrados se estenderiam a um conjunto completo (Shrikhande, 1959); {plane}"
        )),
        _ => None,
    }
}

pub(super) fn why_unknown(order: usize, count: usize, planned: usize, fitting: usize) -> String {
    let builds = planned.min(fitting);
    let built = say!(
        "Quadrat builds {builds} at order {order}",
        "o Quadrat constrói {builds} na ordem {order}"
    );
    let (Some(Known { squares, source }), date) = (best_known(order, planned), as_of()) else {
        return built;
    };
    match squares >= count {
        true => say!(
            "{built}; {squares} are known to exist ({source}), by a construction that Quadrat lacks",
            "{built}; sabe-se que existem {squares} ({source}), por uma construção que o Quadrat não tem"
        ),
        false => say!(
            "{built}; the best bound on record here is {squares} ({source}), so as of {date}, as far as Quadrat knows, {count} is an open problem",
            "{built}; o maior número de que há registro aqui é {squares} ({source}); logo, em {date}, até onde o Quadrat sabe, {count} é um problema em aberto"
        ),
    }
}
