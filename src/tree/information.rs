//! Information, by which every question is chosen when a tree is grown.

/// The bits that it takes to say which group each member is in: their entropy, times their number.
pub fn bits(groups: impl Iterator<Item = f64> + Clone) -> f64 {
    let total: f64 = groups.clone().sum();
    groups.filter(|&size| size > 0.0).map(|size| -size * (size / total).log2()).sum()
}
