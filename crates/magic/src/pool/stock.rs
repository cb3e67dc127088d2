//! The numbers that a search may take, as integers.

pub(super) fn is_prime(number: i64) -> bool {
    u64::try_from(number).is_ok_and(primal_check::miller_rabin)
}

#[derive(Clone)]
pub(super) enum Stock {
    Positive,
    Primes,
    /// In ascending order, each as often as it may be used.
    Listed(Vec<i64>),
}

impl Stock {
    /// The least member that is at least `from`.
    pub(super) fn next(&self, from: i64) -> Option<i64> {
        match self {
            Self::Positive => Some(from.max(1)),
            Self::Primes => (from.max(2)..i64::MAX).find(|&number| is_prime(number)),
            Self::Listed(members) => {
                members.get(members.partition_point(|&member| member < from)).copied()
            }
        }
    }

    /// The different members from `from` on.
    pub(super) fn upwards(&self, from: i64) -> impl Iterator<Item = i64> {
        std::iter::successors(self.next(from), |member| self.next(member.checked_add(1)?))
    }

    /// Whether it has `number` more often than `used` has.
    pub(super) fn has_spare(&self, number: i64, used: &[i64]) -> bool {
        let copies = used.iter().filter(|&&other| other == number).count();
        match self {
            Self::Positive => copies == 0 && number > 0,
            Self::Primes => copies == 0 && is_prime(number),
            Self::Listed(members) => {
                members.get(members.partition_point(|&member| member < number) + copies)
                    == Some(&number)
            }
        }
    }

    pub(super) fn least(&self) -> i64 {
        self.next(i64::MIN).unwrap_or(0)
    }
}
