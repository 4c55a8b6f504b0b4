//! Exact decimal weights. Floats would round.

/// At most this many digits on each side of the point.
const DIGITS: usize = 18;
const UNIT: i128 = 10_i128.pow(DIGITS as u32);

/// In units of 10⁻¹⁸.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(i128);

impl Decimal {
    /// The value, and how many decimals it was written with or, if it has an exponent, would be without one.
    pub fn parse(text: &str) -> Option<(Self, usize)> {
        Self::parse_plain(text).or_else(|| {
            let (mantissa, exponent) = text.split_once(['e', 'E'])?;
            let (Self(units), decimals) = Self::parse_plain(mantissa)?;
            let exponent = exponent.parse::<i8>().ok()?;
            let scale = 10_i128.checked_pow(exponent.unsigned_abs().into())?;
            let units = if exponent < 0 { units / scale } else { units.checked_mul(scale)? };
            let decimals = decimals.saturating_add_signed(-isize::from(exponent));
            (decimals <= DIGITS && units.abs() < 10 * UNIT * UNIT).then_some((Self(units), decimals))
        })
    }

    fn parse_plain(text: &str) -> Option<(Self, usize)> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.len() + fraction.len() == 0 || whole.len() > DIGITS + 1 || fraction.len() > DIGITS {
            return None;
        }
        let value_of = |digits: &str| {
            digits.chars().try_fold(0_u64, |value, digit| Some(value * 10 + u64::from(digit.to_digit(10)?)))
        };
        let scale = 10_u64.pow((DIGITS - fraction.len()) as u32);
        let units = i128::from(value_of(whole)?) * UNIT + i128::from(value_of(fraction)? * scale);
        Some((Self(if text.starts_with('-') { -units } else { units }), fraction.len()))
    }
}

/// The sum of `terms`, written with `decimals` decimals.
pub fn print_sum(terms: impl IntoIterator<Item = Decimal>, decimals: usize) -> String {
    // Millions of 37-digit terms would overflow one number, so whole hundreds of millions are carried out.
    const CARRY: i128 = UNIT * 100_000_000;
    let mut high = 0_i128;
    let mut low = 0_i128;
    for Decimal(term) in terms {
        low += term;
        if low.abs() >= CARRY {
            high += low / CARRY;
            low %= CARRY;
        }
    }
    if high.signum() * low.signum() < 0 {
        (high, low) = (high - high.signum(), low + high.signum() * CARRY);
    }
    let sign = if high < 0 || low < 0 { "-" } else { "" };
    let high = high.abs();
    let whole = low.abs() / UNIT;
    let fraction = format!("{:0DIGITS$}", low.abs() % UNIT);
    let whole = if high > 0 { format!("{high}{whole:08}") } else { whole.to_string() };
    let point = if decimals > 0 { "." } else { "" };
    format!("{sign}{whole}{point}{}", &fraction[..decimals])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exponent_moves_the_point() {
        let printed = |text| Decimal::parse(text).map(|(value, decimals)| print_sum([value], decimals));
        assert_eq!(
            ["1e-05", "-2.50E+1", "1.5e3"].map(|text| printed(text).unwrap()),
            ["0.00001", "-25.0", "1500"]
        );
        assert_eq!(["1e19", "1.5e-18", "1e999", "e5", "1e5x"].map(printed), [const { None }; 5]);
    }
}
