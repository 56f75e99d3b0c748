//! Works through a story contact by contact, and goes back where one cannot be made.

use super::approach::{Approach, Extension, Manner, Obstacle};
use super::forecast::{Forecast, as_recorded};
use super::goal::OFFSET_TOLERANCE;
use super::leg::{Leg, Work};
use super::output::Output;
use super::report::{Loss, Reason, Reenactment};
use super::story::Story;
use crate::params::BounceModel;
use crate::replay::limits::{MAX_TICKS, TooLarge};
use crate::replay::{Outcome, Replay};
use crate::sim::Event;

/// The legs that are kept open to change. Earlier ones are settled.
const OPEN_LEGS: usize = 12;
/// How many legs the search goes back.
const MOST_LEGS_BACK: usize = 5;
/// The furthest that a return is aimed from its place, so that rounding keeps it in the tolerance.
const LEAN: i8 = OFFSET_TOLERANCE as i8 - 1;
/// Going back may take this many leaps, and so many more for each recorded input and contact.
const SPARE_LEAPS: usize = 100_000;
const SPARE_LEAPS_EACH: usize = 3;
/// A story that is about to be lost gets this many times as much.
const LOSS_FACTOR: usize = 8;
/// How often the end is moved forward to keep it before the next contact.
const MOST_ENDING_TRIES: usize = 16;

/// Plays `replay` again under today's rules, with the inputs that keep its story.
///
/// The story is its serves, returns and points in order, where on the paddle each return was made
/// and how the paddle was moving, where among them each edit came, and its ending. Where it cannot
/// be kept, the rally is played out on the recorded inputs, and the story is taken up again at the
/// next serve. A replay that verifies comes back as it is.
///
/// ```
/// use ponglab::params::{Params, Players};
/// use ponglab::replay::Replay;
/// use ponglab::session::Session;
///
/// let mut session = Session::recorded(Params::default(), 7, Players::AI);
/// session.play_to(7200);
/// let text = session.into_replay().expect("it was recorded").to_ron();
/// let changed = Replay::from_ron(&text.replace("max_angle: 50", "max_angle: 51"))?;
/// assert!(changed.verify().is_err());
///
/// let again = ponglab::reenact::reenact(&changed)?;
/// assert!(again.losses.is_empty() && again.replay.verify().is_ok());
/// assert_eq!(again.replay.returns(), changed.returns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn reenact(replay: &Replay) -> Result<Reenactment, TooLarge> {
    let story = Story::of(replay);
    let inputs: usize = replay.inputs.iter().map(|stream| stream.changes().len()).sum();
    let mut search = Search {
        story: &story,
        legs: vec![Leg::opening(replay.opening())],
        output: Output::new(&story),
        losses: Vec::new(),
        work: Work::default(),
        spare_leaps: SPARE_LEAPS + SPARE_LEAPS_EACH * (inputs + story.contacts.len()),
        leaps_going_back: 0,
    };
    search.run()?;
    search.output.finish(search.losses)
}

struct Search<'a> {
    story: &'a Story<'a>,
    /// The first is settled, and in the output.
    legs: Vec<Leg>,
    output: Output<'a>,
    losses: Vec<Loss>,
    work: Work,
    spare_leaps: usize,
    leaps_going_back: usize,
}

/// What a search that goes back is after.
#[derive(Clone, Copy)]
struct Retry {
    /// The contact that could not be made.
    contact: usize,
    allows_wall: bool,
    /// Whether players on keys lean too, which mostly takes an input that is not a key.
    leans_keys: bool,
    /// It gives up when the work reaches this.
    last_leap: usize,
}

impl Search<'_> {
    fn last(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    fn run(&mut self) -> Result<(), TooLarge> {
        let mut goes_on = true;
        while goes_on && self.last().next_contact < self.story.contacts.len() {
            let state = *self.last().game.state();
            if state.is_over() {
                self.lose(Reason::EndsEarly(Outcome::of(&state)), self.story.contacts.len());
                break;
            }
            goes_on = self.make_contact()?;
            if self.legs.len() > 2 * OPEN_LEGS {
                self.settle(OPEN_LEGS);
            }
        }
        if goes_on && self.last().next_contact == self.story.contacts.len() {
            self.end();
        }
        self.settle(0);
        if self.last().game.state().is_over() || goes_on && self.story.replay.end.is_over() {
            self.output.add_rest();
        }
        Ok(())
    }

    /// Settles all but the last `open` legs.
    fn settle(&mut self, open: usize) {
        let last_settled = self.legs.len() - 1 - open;
        for leg in &self.legs[1..=last_settled] {
            self.output.add(leg);
        }
        self.legs.drain(..last_settled);
    }

    fn find(&self, manner: Manner) -> Result<Extension, Obstacle> {
        Approach { story: self.story, legs: &self.legs, work: &self.work, manner }.find()
    }

    /// Gives the legs whose place it took.
    fn extend(&mut self, Extension { replayed, leg }: Extension) -> Vec<Leg> {
        let replaced = self.legs.split_off(self.legs.len() - replayed.len());
        self.legs.extend(replayed);
        self.legs.push(leg);
        replaced
    }

    /// False if the story cannot be taken up again.
    fn make_contact(&mut self) -> Result<bool, TooLarge> {
        let mut found = self.find(Manner::default());
        if matches!(found, Err(Obstacle::Wall)) {
            if self.go_back(false) {
                return Ok(true);
            }
            found = self.find(Manner { lean: 0, allows_wall: true });
        }
        match found {
            Ok(extension) => drop(self.extend(extension)),
            Err(Obstacle::Wall) => unreachable!("a wall was allowed for"),
            Err(Obstacle::Lost(..)) if self.go_back(true) => {}
            Err(Obstacle::Lost(reason, Some(nearest))) => {
                self.lose(reason, self.last().next_contact);
                self.extend(*nearest);
            }
            Err(Obstacle::Lost(reason, None)) => {
                let point = self.story.end_of_rally(self.last().next_contact);
                self.lose(reason, point);
                return self.play_out_rally(point);
            }
        }
        Ok(true)
    }

    /// Notes that the next contact is lost, and that those before `resumed` are not made at all.
    fn lose(&mut self, reason: Reason, resumed: usize) {
        let (index, contacts) = (self.last().next_contact, &self.story.contacts);
        self.losses.push(Loss {
            tick: self.story.ticks_to(index).end,
            event: contacts.get(index).map(|contact| contact.event),
            reason,
            returns: contacts[index..resumed].iter().filter(|it| it.event.is_hit()).count(),
        });
    }

    /// Makes the last few contacts a little differently, so that the next can be made. If no way is
    /// found, the legs stay as they were.
    fn go_back(&mut self, is_lost: bool) -> bool {
        let spare = if is_lost { LOSS_FACTOR * self.spare_leaps } else { self.spare_leaps };
        let first_leap = self.work.leaps();
        let last_leap = first_leap + spare.saturating_sub(self.leaps_going_back);
        // Only returns that set the ball's way can bring it clear of a wall.
        let can_help = |leg: &&Leg| {
            is_lost
                || leg.events.iter().any(|event| event.is_hit())
                    && leg.moved_by_wall.is_none()
                    && matches!(leg.game.rules().model, BounceModel::Aim | BounceModel::Nudge)
        };
        let most = self.legs[1..].iter().rev().take(MOST_LEGS_BACK).take_while(can_help).count();
        let contact = self.last().next_contact;
        let mut ways =
            [false, true].into_iter().flat_map(|keys| (1..=most).map(move |it| (keys, it)));
        let is_made = ways.any(|(leans_keys, count)| {
            let undone = self.legs.split_off(self.legs.len() - count);
            let is_made =
                self.retry(Retry { contact, allows_wall: is_lost, leans_keys, last_leap }, true);
            if !is_made {
                self.legs.extend(undone);
            }
            is_made
        });
        self.leaps_going_back += self.work.leaps() - first_leap;
        is_made
    }

    /// Tries each way of leaning in the contacts up to the one that `retry` is after.
    fn retry(&mut self, retry: Retry, must_lean: bool) -> bool {
        let index = self.last().next_contact;
        if index > retry.contact {
            return true;
        }
        let can_lean = match self.story.contacts[index].event {
            _ if index == retry.contact => false,
            Event::Hit { side, .. } => retry.leans_keys || !self.story.is_on_keys(index, side),
            event => event.is_point(),
        };
        let leans: &[i8] = match (can_lean, must_lean) {
            (true, _) => &[-LEAN, LEAN],
            (false, true) => &[],
            (false, false) => &[0],
        };
        for &lean in leans {
            if self.work.leaps() >= retry.last_leap || self.last().game.state().is_over() {
                break;
            }
            let manner = Manner { lean, allows_wall: retry.allows_wall };
            let Ok(extension) = self.find(manner) else { continue };
            let replaced = self.extend(extension);
            if self.retry(retry, false) {
                return true;
            }
            self.legs.truncate(self.legs.len() - 1 - replaced.len());
            self.legs.extend(replaced);
        }
        false
    }

    /// Plays the recorded inputs up to contact `point` as they are, until there is a point. False if
    /// there is none in the time that the recording has left.
    fn play_out_rally(&mut self, point: usize) -> Result<bool, TooLarge> {
        let (last, story) = (self.last(), self.story);
        let ticks = story.ticks_to(last.next_contact).start..story.ticks_to(point).end;
        let until = (last.end() + (story.replay.ticks() - ticks.start)).min(MAX_TICKS);
        let mut leg = last.followed_by(as_recorded(last, story, &ticks));
        let has_point = |leg: &Leg| leg.events.iter().any(|event| event.is_point());
        while leg.end() < until && !has_point(&leg) {
            leg.play(until, 0, &self.work);
            self.output.count_unrecorded(leg.events.len())?;
        }
        let goes_on = has_point(&leg);
        leg.next_contact = story.contacts.len().min(point + 1);
        self.legs.push(leg);
        self.settle(0);
        if !goes_on && let Some(loss) = self.losses.last_mut() {
            loss.returns += story.contacts[point..].iter().filter(|it| it.event.is_hit()).count();
        }
        Ok(goes_on && point < story.contacts.len())
    }

    /// Plays from the last contact to the end, which comes before any further contact.
    fn end(&mut self) {
        let (story, index) = (self.story, self.story.contacts.len());
        let (recorded, now) =
            (Outcome::of(&story.replay.end), Outcome::of(self.last().game.state()));
        if now.winner != recorded.winner {
            self.lose(Reason::OtherEnding(now), index);
        }
        if now.winner.is_some() || recorded.winner.is_some() {
            return;
        }
        let (last, ticks) = (self.last(), story.ticks_to(index));
        let mut until = (last.end() + (ticks.end - ticks.start)).min(MAX_TICKS);
        let mut plan = as_recorded(last, story, &ticks);
        let mut ending = None;
        // Each try moves the edits, which may bring the contact earlier again.
        for _ in 0..MOST_ENDING_TRIES {
            let mut leg = last.followed_by(plan);
            leg.play(until, 0, &self.work);
            if leg.events.is_empty() {
                ending = Some(leg);
                break;
            }
            until = leg.end() - 1;
            plan = Forecast::after(last, story, until).plan;
        }
        self.legs.extend(ending);
        if self.last().next_edit < story.replay.tuning.edits().len() || self.last().end() == 0 {
            self.lose(Reason::DoesNotFollow, index);
        }
    }
}
