//! Playing one action, and checking the invariants after it.

use std::fmt;

use foga_scenario::abi::Abis;
use foga_scenario::exploration::{Difference, Exploration, Turn};
use foga_scenario::expr::{Binding, EvalError, Evaluator, Scope, Skip, Trust};
use foga_scenario::value::Value;
use foga_scenario::{Step, Template, TemplateError};

use super::difference::difference;
use super::driver::{Sandboxed, Scratch};
use crate::evidence::{Row, Verdict};
use crate::runner::interpreter::{Standing, Stepper};

pub struct Player<'a> {
    theirs: Side<'a>,
    /// With `--reference`, the same steps on our contracts.
    ours: Option<Side<'a>>,
}

struct Side<'a> {
    exploration: &'a Exploration,
    driver: &'a Sandboxed,
    stepper: Stepper<'a>,
    abis: &'a Abis,
}

/// A point in a sequence. A copy goes on from there by itself.
#[derive(Clone)]
pub struct Position {
    pub theirs: Point,
    ours: Option<Point>,
}

#[derive(Clone)]
pub struct Point {
    pub standing: Standing,
    pub scratch: Scratch,
}

pub struct Played {
    pub way: u64,
    pub has_changed: bool,
}

/// Why a sequence ends.
pub enum Stop {
    Violation(Box<Row>),
    Difference(Box<Difference>),
    /// A step could not be done, and nothing says that it has to be possible.
    DeadEnd(String),
}

impl<'a> Player<'a> {
    pub fn new(
        theirs: (&'a Exploration, &'a Sandboxed),
        ours: Option<(&'a Exploration, &'a Sandboxed)>,
        abis: &'a Abis,
    ) -> Self {
        let side = |(exploration, driver): (&'a Exploration, &'a Sandboxed)| {
            let stepper = Stepper::new(&exploration.suite, &driver.live.setting, abis, driver);
            Side { exploration, driver, stepper, abis }
        };
        Self { theirs: side(theirs), ours: ours.map(side) }
    }

    pub fn exploration(&self) -> &'a Exploration {
        self.theirs.exploration
    }

    pub async fn set_up(&self) -> Result<Position, Stop> {
        let mut position = Position { theirs: self.theirs.set_up().await?, ours: None };
        if let Some(ours) = &self.ours {
            position.ours = Some(ours.set_up().await.map_err(Stop::on_ours)?);
        }
        position.compare().map(|()| position)
    }

    /// `None` if the action cannot be taken there. The turn's picks are brought within their lists. One that changes
    /// nothing on the chain leaves nothing bound either, so that a sequence can do without it.
    pub async fn play(&self, position: &mut Position, turn: &mut Turn) -> Result<Option<Played>, Stop> {
        let before = Vec::from_iter(position.standings().map(|standing| standing.clone()));
        let Some(played) = self.theirs.play(&mut position.theirs, turn).await? else { return Ok(None) };
        if let Some((ours, point)) = self.ours.as_ref().zip(position.ours.as_mut()) {
            ours.play(point, &mut turn.clone()).await.map_err(Stop::on_ours)?;
        }
        position.compare()?;
        if !played.has_changed {
            position.standings().zip(before).for_each(|(standing, before)| *standing = before);
        }
        Ok(Some(played))
    }
}

impl Position {
    fn standings(&mut self) -> impl Iterator<Item = &mut Standing> {
        std::iter::once(&mut self.theirs).chain(&mut self.ours).map(|point| &mut point.standing)
    }

    fn compare(&self) -> Result<(), Stop> {
        let found = self.ours.as_ref().and_then(|ours| difference(&self.theirs.standing.scope, &ours.standing.scope));
        found.map_or(Ok(()), |found| Err(Stop::Difference(Box::new(found))))
    }
}

impl<'a> Side<'a> {
    async fn set_up(&self) -> Result<Point, Stop> {
        let mut point = Point { standing: self.stepper.start(), scratch: Scratch::default() };
        self.take(&mut point, self.exploration.setup()).await?;
        point.scratch.sandbox = self.driver.live.chain.sandbox();
        self.take(&mut point, self.exploration.invariants()).await.map(|()| point)
    }

    async fn play(&self, point: &mut Point, turn: &mut Turn) -> Result<Option<Played>, Stop> {
        match self.draw(&mut point.standing.scope, turn) {
            Ok(true) => {}
            Ok(false) | Err(TemplateError { error: EvalError::Skipped(_), .. }) => return Ok(None),
            Err(TemplateError { error: EvalError::Invalid(why), place }) => {
                return Err(Stop::DeadEnd(format!("{place}: {why}")));
            }
        }
        let number = |point: &Point| point.scratch.sandbox.as_ref().map(|sandbox| sandbox.number());
        let before = number(point);
        point.scratch.way = turn.action as u64;
        self.take(point, std::slice::from_ref(self.exploration.action(turn.action))).await?;
        let played = Played { way: point.scratch.way, has_changed: number(point) != before };
        if played.has_changed {
            self.take(point, self.exploration.invariants()).await?;
        }
        Ok(Some(played))
    }

    /// Binds what a turn draws, if its action's `when` holds and no list is empty.
    fn draw(&self, scope: &mut Scope, Turn { action, picks }: &mut Turn) -> Result<bool, TemplateError> {
        let evaluate = |template: &Template, scope: &Scope| template.evaluate(&mut Evaluator::new(scope, self.abis));
        if let Some(when) = &self.exploration.action(*action).when
            && !evaluate(when, scope)?.bool().map_err(|why| when.fault(why))?
        {
            return Ok(false);
        }
        let draws = self.exploration.drawn(*action).iter().zip(&self.exploration.actions[*action].draws);
        for (((name, from), draw), pick) in draws.zip(picks) {
            let Some(value) = pick.value(draw, from, self.abis, |template| evaluate(template, scope))? else {
                return Ok(false);
            };
            scope.bind(name, Binding::Known(value, Trust::FULL));
        }
        Ok(true)
    }

    async fn take(&self, point: &mut Point, steps: &'a [Step]) -> Result<(), Stop> {
        self.driver.swap(&mut point.scratch);
        let ending = self.stepper.take(&mut point.standing, steps).await;
        self.driver.swap(&mut point.scratch);
        match ending {
            (Some(row), _) if row.verdict == Verdict::Fail && self.is_a_check(&row) => {
                Err(Stop::Violation(Box::new(row)))
            }
            (Some(row), _) => Err(Stop::DeadEnd(Stop::Violation(Box::new(row)).to_string())),
            (None, Some(Skip::NotApplicable(why) | Skip::NoMeans(why) | Skip::Blocked(why))) => {
                Err(Stop::DeadEnd(why.to_string()))
            }
            (None, None) => Ok(()),
        }
    }

    fn is_a_check(&self, row: &Row) -> bool {
        let is_its_step = |step: &&Step| {
            row.step
                .as_ref()
                .is_some_and(|place| place.span == step.place.span && place.source.name == step.place.source.name)
        };
        !row.proves.is_empty() || self.exploration.suite.steps().find(is_its_step).is_some_and(Step::asserts)
    }
}

impl Point {
    /// An action's name, with what was last drawn for it.
    pub fn tell(&self, exploration: &Exploration, action: usize) -> String {
        let drawn = exploration.drawn(action).iter().filter_map(|(name, _)| {
            let (value, _) = self.standing.scope.get(name)?.whole().ok()?;
            let role = value.get("role").and_then(|role| role.text().ok()).filter(|role| !role.contains('#'));
            Some(format!("{name}: {}", role.map_or_else(|| Value::to_string(&value), str::to_owned)))
        });
        format!("{}  {}", exploration.action(action).name, Vec::from_iter(drawn).join(", ")).trim_end().to_owned()
    }
}

impl Stop {
    /// What goes wrong on our contracts is nothing against theirs.
    fn on_ours(self) -> Self {
        Self::DeadEnd(format!("on our contracts, {self}"))
    }

    /// Whether both are the same fault, though they may be reached in different ways.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Violation(one), Self::Violation(other)) => one.proves == other.proves,
            (Self::Difference(_), Self::Difference(_)) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Violation(row) => {
                row.finding.iter().try_for_each(|finding| write!(f, "{}: ", finding.place))?;
                write!(f, "{}: {}", row.check, row.detail)
            }
            Self::Difference(found) => {
                write!(f, "{} is {}, and on our contracts {}", found.path, found.theirs, found.ours)
            }
            Self::DeadEnd(why) => f.write_str(why),
        }
    }
}
