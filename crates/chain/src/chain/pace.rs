//! A chain's speed, and the settings that describe it.

use std::time::Duration;

use super::error::ChainError;

/// How fast a chain moves, from which every wait is derived, and what haste may cost.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    block_time: Duration,
    /// How many blocks make a transaction final, its own included.
    pub confirmations: u64,
    /// The most that a transaction offers for a unit of gas, in wei.
    pub fee_cap: u128,
}

impl Pace {
    pub const BLOCK_TIME: &str = "FOGA_BLOCK_TIME_MS";
    /// What a child process needs, to keep the same pace.
    pub const VARIABLES: [&str; 3] = [Self::BLOCK_TIME, "FOGA_CONFIRMATIONS", "FOGA_MAX_FEE_GWEI"];
    pub(super) const DEV: Self = Self { block_time: Duration::from_millis(600), confirmations: 1, fee_cap: u128::MAX };

    #[cfg(test)]
    pub(super) const BRISK: Self = Self { block_time: Duration::from_millis(24), ..Self::DEV };

    /// Ethereum's, unless one of [`Pace::VARIABLES`] says otherwise.
    pub(super) fn public() -> Result<Self, ChainError> {
        let setting = |name: &str, default: u32| match std::env::var(name) {
            Ok(text) if !text.trim().is_empty() => {
                text.trim().parse().ok().filter(|value| *value > 0).ok_or_else(|| {
                    ChainError::Unavailable(format!("{name} must be a whole number above 0, not {text:?}"))
                })
            }
            _ => Ok(default),
        };
        let [block_time, confirmations, fee_cap] = Self::VARIABLES;
        let block_time = Duration::from_millis(setting(block_time, 12_000)?.into());
        let fee_cap = u128::from(setting(fee_cap, 200)?) * 1_000_000_000;
        Ok(Self { block_time, confirmations: setting(confirmations, 2)?.into(), fee_cap })
    }

    /// That of a dev chain behind a URL. It makes a block when asked, so a setting can only shorten its waits.
    pub(super) fn dev() -> Result<Self, ChainError> {
        Ok(Self { block_time: Self::DEV.block_time.min(Self::public()?.block_time), ..Self::DEV })
    }

    pub fn block_time(self) -> Duration {
        self.block_time
    }

    pub fn poll(self) -> Duration {
        self.block_time / 12
    }

    /// When a pending transaction gets a higher fee.
    pub fn stuck_after(self) -> Duration {
        self.block_time * 10
    }

    /// How many polls make 50 blocks. Counting them, not time, keeps a slow machine from giving up early.
    pub const PATIENCE: u32 = 50 * 12;
}
