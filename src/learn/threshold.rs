//! Choosing a threshold that is easy to read.

/// Powers of ten are exact up to here.
const MOST_DIGITS: i32 = 22;

/// The roundest number in the middle half of the gap. It is at least `low`, and less than `high`.
pub(crate) fn between(low: f64, high: f64) -> f64 {
    // An infinite value is kept as the furthest finite one, and halfway there has 308 digits.
    let high = if high == f64::MAX { (low + low.abs().max(1.0)).min(high) } else { high };
    let low = if low == f64::MIN { (high - high.abs().max(1.0)).max(low) } else { low };
    let (middle, slack) = (low / 2.0 + high / 2.0, high / 4.0 - low / 4.0);
    let coarsest = (slack.log10().clamp(-400.0, 400.0) as i32 + 2).min(MOST_DIGITS);
    let rounded = (-MOST_DIGITS..=coarsest).rev().map(|power| {
        let scale = 10_u128.pow(power.unsigned_abs()) as f64;
        if power < 0 { (middle * scale).round() / scale } else { (middle / scale).round() * scale }
    });
    let fits = |number: &f64| (number - middle).abs() <= slack && (low..high).contains(number);
    // Adding zero turns −0 into 0.
    rounded.chain([middle]).find(fits).unwrap_or(low) + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thresholds_are_short() {
        let gaps =
            [(2.0, 3.0), (2.0, 4.0), (70.0, 85.0), (0.1, 0.2), (-1.0, 0.9), (980.0, 1013.0), (0.61, 0.7)];
        let thresholds = gaps.map(|(low, high)| between(low, high).to_string());
        assert_eq!(thresholds, ["2.5", "3", "80", "0.15", "0", "1000", "0.66"]);
    }

    #[test]
    fn any_two_numbers_are_parted() {
        let numbers = [f64::MIN, -1e300, -1.0, 0.0, 5e-324, 1e-30, 1.0, 1.0_f64.next_up(), 1e40, f64::MAX];
        for (at, &low) in numbers.iter().enumerate() {
            for &high in &numbers[at + 1..] {
                assert!((low..high).contains(&between(low, high)), "{low} {high}");
            }
        }
    }
}
