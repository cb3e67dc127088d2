//! Lists the permutations of a small order.

/// Those that have only symbols that `may_hold(place, symbol)` allows, in lexicographic order.
pub(crate) fn permutations_where(
    order: usize,
    may_hold: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<u8>> {
    (0..order).fold(vec![Vec::new()], |starts, place| {
        let longer = |start: &Vec<u8>| {
            let allowed = (0..order as u8).filter(|&symbol| may_hold(place, symbol.into()));
            let unused = allowed.filter(|symbol| !start.contains(symbol));
            Vec::from_iter(unused.map(|symbol| [&start[..], &[symbol]].concat()))
        };
        starts.iter().flat_map(longer).collect()
    })
}
