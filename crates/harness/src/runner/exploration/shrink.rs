//! Cutting a sequence down to what its fault needs.

use foga_scenario::exploration::{Pick, Turn};

use super::player::{Player, Position, Stop};

/// The most sequences that are tried.
const MAX_TRIES: usize = 2_000;

pub struct Shrunk {
    pub turns: Vec<Turn>,
    /// A line for each turn.
    pub story: Vec<String>,
    pub stop: Stop,
}

/// Takes away ever shorter stretches of turns, and then draws the first item wherever that will do, until nothing helps.
pub async fn shrink(player: &Player<'_>, start: &Position, turns: Vec<Turn>, stop: Stop) -> Shrunk {
    let mut best = match replay(player, start, turns.clone(), &stop).await {
        Some(again) => again,
        None => return Shrunk { turns, story: Vec::new(), stop },
    };
    let (mut tries, mut next, mut failures) = (0, 0, 0);
    while tries < MAX_TRIES {
        let mut candidates = simpler(&best.turns);
        if failures >= candidates.len() {
            break;
        }
        next %= candidates.len();
        let turns = candidates.swap_remove(next).applied_to(best.turns.clone());
        match replay(player, start, turns, &best.stop).await.filter(|shorter| shorter.turns != best.turns) {
            Some(shorter) => (best, failures) = (shorter, 0),
            None => (next, failures) = (next + 1, failures + 1),
        }
        tries += 1;
    }
    best
}

enum Cut {
    Turns(std::ops::Range<usize>),
    Pick { turn: usize, pick: usize },
}

impl Cut {
    fn applied_to(self, mut turns: Vec<Turn>) -> Vec<Turn> {
        match self {
            Self::Turns(stretch) => drop(turns.drain(stretch)),
            Self::Pick { turn, pick } => turns[turn].picks[pick] = Pick::Position(0),
        }
        turns
    }
}

/// The boldest first.
fn simpler(turns: &[Turn]) -> Vec<Cut> {
    let sizes = std::iter::successors(Some(turns.len() / 2), |size| Some(size / 2)).take_while(|size| *size > 0);
    let stretches =
        sizes.flat_map(|size| (0..=turns.len() - size).step_by(size).map(move |at| Cut::Turns(at..at + size)));
    let picks = turns.iter().enumerate().flat_map(|(turn, Turn { picks, .. })| {
        let later = picks.iter().enumerate().filter(|(_, pick)| matches!(pick, Pick::Position(1..)));
        later.map(move |(pick, _)| Cut::Pick { turn, pick })
    });
    stretches.chain(picks).collect()
}

/// The turns that could be taken, up to a fault like `sought`.
async fn replay(player: &Player<'_>, start: &Position, turns: Vec<Turn>, sought: &Stop) -> Option<Shrunk> {
    let (mut position, mut taken, mut story) = (start.clone(), Vec::new(), Vec::new());
    for mut turn in turns {
        let played = player.play(&mut position, &mut turn).await;
        if played.as_ref().is_ok_and(|played| played.as_ref().is_none_or(|played| !played.has_changed)) {
            continue;
        }
        story.push(position.theirs.tell(player.exploration(), turn.action));
        taken.push(turn);
        if let Err(stop) = played {
            return stop.is_like(sought).then_some(Shrunk { turns: taken, story, stop });
        }
    }
    None
}
