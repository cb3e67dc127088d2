//! What is known about the number of mutually orthogonal squares of an order.

use std::collections::HashMap;
use std::sync::LazyLock;

use quadrat_core::{pick, say};

use super::group::as_prime_power;
use super::published::{numbers, records};

/// Later records replace earlier ones.
static PUBLISHED: LazyLock<HashMap<usize, usize>> = LazyLock::new(|| {
    let lines =
        records(include_str!("data/bounds.txt")).flat_map(|record| record.all("from")).map(numbers);
    lines.flat_map(|line| (line[0]..).zip(line.into_iter().skip(1))).collect()
});

pub(super) fn best_known(order: usize) -> Option<usize> {
    as_prime_power(order).map(|_| order - 1).or_else(|| PUBLISHED.get(&order).copied())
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
        // The theorem needs an order above 4, and the least order without a plane is 6.
        2 | 3 if order > 4 => Some(say!(
            "{count} squares would extend to a full set (Shrikhande, 1959); {plane}",
            "{count} quadrados se estenderiam a um conjunto completo (Shrikhande, 1959); {plane}"
        )),
        _ => None,
    }
}

pub(super) fn why_unknown(order: usize, count: usize, builds: usize) -> String {
    let state = match best_known(order) {
        Some(known) if known >= count => {
            say!(
                "{known} are known to exist, by a construction that Quadrat lacks",
                "sabe-se que existem {known}, por uma construção que o Quadrat não tem"
            )
        }
        Some(known) => say!(
            "the best published bound on record here is {known}, so as far as Quadrat knows {count} is an open problem",
            "o maior número publicado de que o Quadrat tem registro é {known}; logo, até onde se sabe aqui, {count} é um problema em aberto"
        ),
        None => pick("no published bound is on record here", "nenhuma cota publicada consta aqui")
            .to_owned(),
    };
    say!(
        "Quadrat builds {builds} at order {order}; {state}",
        "o Quadrat constrói {builds} na ordem {order}; {state}"
    )
}
