//! Choosing what to try next.
//!
//! Wherever an action takes a way through the code that none has taken, that point is kept. A sequence goes on from
//! the start or from such a point, and more often from one whose way is still rare.

use std::collections::HashMap;
use std::time::Instant;

use foga_scenario::exploration::{Draw, Exploration, Pick, Turn};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::player::{Player, Position, Stop};
use super::values::Values;
use super::{Explored, Tally};
use crate::evidence::Setting;

/// The most actions in a sequence, less those that were refused.
const MAX_LENGTH: usize = 100;
/// The most actions that are tried before going back to a kept point.
const MAX_BURST: usize = 64;
const MAX_KEPT: usize = 2048;
/// How many kept points are compared to find a rare one.
const RIVALS: usize = 3;

pub struct Search<'a> {
    exploration: &'a Exploration,
    setting: &'a Setting,
    rng: ChaCha8Rng,
    kept: Vec<Kept>,
    /// How often each way has been taken, or gone on from.
    ways: HashMap<u64, u32>,
    explored: Explored,
}

struct Kept {
    position: Position,
    turns: Vec<Turn>,
    way: u64,
}

impl<'a> Search<'a> {
    pub fn new(exploration: &'a Exploration, setting: &'a Setting, seed: u64, lane: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(lane);
        let tally = |action| Tally { name: exploration.action(action).name.clone(), ..Tally::default() };
        let actions = (0..exploration.actions.len()).map(tally).collect();
        let explored = Explored { name: exploration.name.clone(), actions, ..Explored::default() };
        Self { exploration, setting, rng, kept: Vec::new(), ways: HashMap::new(), explored }
    }

    pub fn explored(self) -> Explored {
        Explored { ways: self.ways.len(), ..self.explored }
    }

    pub fn dead_end(&mut self, why: String) {
        self.explored.dead_ends += 1;
        self.explored.dead_end.get_or_insert(why);
    }

    /// Goes on until it finds something, or `is_over` says so of the number of calls.
    pub async fn run(
        &mut self,
        player: &Player<'_>,
        start: &Position,
        is_over: impl Fn(u64) -> bool,
    ) -> Option<(Vec<Turn>, Stop)> {
        let (began, mut found) = (Instant::now(), None);
        while found.is_none() && !is_over(self.explored.calls()) {
            let (position, turns) = self.departure().unwrap_or_else(|| (start.clone(), Vec::new()));
            found = self.burst(player, position, turns, &is_over).await;
            if self.explored.calls() == 0 {
                break;
            }
            // Nothing in a sandbox ever waits, so this is what lets Ctrl-C be heard.
            tokio::task::yield_now().await;
        }
        self.explored.seconds = began.elapsed().as_secs_f64();
        found
    }

    /// `None` for the start.
    fn departure(&mut self) -> Option<(Position, Vec<Turn>)> {
        if self.rng.random_ratio(1, 5) {
            return None;
        }
        let rivals = (0..RIVALS).filter_map(|_| self.kept.choose(&mut self.rng));
        let kept = rivals.min_by_key(|kept| self.ways.get(&kept.way))?;
        *self.ways.entry(kept.way).or_default() += 1;
        Some((kept.position.clone(), kept.turns.clone()))
    }

    async fn burst(
        &mut self,
        player: &Player<'_>,
        mut position: Position,
        mut turns: Vec<Turn>,
        is_over: &impl Fn(u64) -> bool,
    ) -> Option<(Vec<Turn>, Stop)> {
        let (mut left, mut idle) = (self.rng.random_range(MAX_BURST / 8..=MAX_BURST), 0);
        while left > 0 && turns.len() < MAX_LENGTH && idle < 16 * self.exploration.actions.len() {
            let mut turn = self.turn(&position);
            let Some(played) = player.play(&mut position, &mut turn).await.transpose() else {
                idle += 1;
                continue;
            };
            let tally = &mut self.explored.actions[turn.action];
            (left, idle, tally.calls) = (left - 1, 0, tally.calls + 1);
            let played = match played {
                Ok(played) => played,
                Err(Stop::DeadEnd(why)) => {
                    self.dead_end(why);
                    break;
                }
                Err(stop) => return Some(([turns, vec![turn]].concat(), stop)),
            };
            tally.changes += u64::from(played.has_changed);
            turns.extend(played.has_changed.then_some(turn));
            self.note(played.way, &position, &turns);
            if is_over(self.explored.calls()) {
                break;
            }
        }
        None
    }

    fn turn(&mut self, position: &Position) -> Turn {
        let actions = &self.exploration.actions;
        let mut lot = self.rng.random_range(0..actions.iter().map(|action| u64::from(action.weight)).sum::<u64>());
        let is_drawn = |weight| lot.checked_sub(u64::from(weight)).map(|rest| lot = rest).is_none();
        let action = actions.iter().map(|action| action.weight).position(is_drawn).unwrap_or_default();
        let mut values = Values { rng: &mut self.rng, setting: self.setting, scratch: &position.theirs.scratch };
        let picks = actions[action].draws.iter().map(|draw| match draw {
            Draw::Item => Pick::Position(values.rng.random::<u32>() as usize),
            Draw::Typed(param) => Pick::Encoded(values.encoded(param)),
        });
        Turn { action, picks: picks.collect() }
    }

    /// Keeps a point at which a way was taken for the first time, the second, the fourth, and so on.
    fn note(&mut self, way: u64, position: &Position, turns: &[Turn]) {
        let times = self.ways.entry(way).or_default();
        *times = times.saturating_add(1);
        if times.is_power_of_two() && turns.len() < MAX_LENGTH - MAX_BURST / 8 {
            if self.kept.len() == MAX_KEPT {
                self.kept.swap_remove(self.rng.random_range(0..MAX_KEPT));
            }
            self.kept.push(Kept { position: position.clone(), turns: turns.to_vec(), way });
        }
    }
}
