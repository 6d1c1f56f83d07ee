//! Putting players in order.

use std::cmp::Ordering;

/// Lines in order, each with its rank. Ties share a rank.
pub type Ranking<T> = Vec<(usize, T)>;

pub fn rank<T>(mut lines: Vec<T>, order: impl Fn(&T, &T) -> Ordering) -> Ranking<T> {
    lines.sort_by(&order);
    let mut ranking: Ranking<T> = Vec::with_capacity(lines.len());
    for line in lines {
        let rank = match ranking.last() {
            Some((rank, above)) if order(above, &line).is_eq() => *rank,
            _ => ranking.len() + 1,
        };
        ranking.push((rank, line));
    }
    ranking
}
