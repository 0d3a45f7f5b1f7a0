//! Picking the best few of many, without sorting them all.

/// The `count` entries with the highest scores, highest first. The earlier wins a tie.
pub fn top<T>(entries: impl Iterator<Item = (T, f32)>, count: usize) -> Vec<(T, f32)> {
    let mut best: Vec<(T, f32)> = Vec::new();
    for entry in entries {
        if best.len() < count || best.last().is_some_and(|last| entry.1 > last.1) {
            best.insert(best.partition_point(|kept| kept.1 >= entry.1), entry);
            best.truncate(count);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_highest_in_order() {
        let entries = || "abcde".chars().zip([0.1, 0.5, 0.3, 0.5, 0.0]);
        assert_eq!(top(entries(), 3), [('b', 0.5), ('d', 0.5), ('c', 0.3)]);
        assert_eq!(top(entries(), usize::MAX).len(), 5);
        assert_eq!(top(entries(), 0), []);
    }
}
