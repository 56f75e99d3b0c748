//! Works through a story contact by contact, and notes what is lost.

use super::approach::{Manner, Obstacle};
use super::backtrack::Backtracker;
use super::forecast::{Forecast, as_recorded};
use super::leg::Leg;
use super::output::Output;
use super::path::Path;
use super::report::{Loss, Reason, Reenactment, Unplayable};
use super::story::Story;
use crate::replay::limits::{MAX_TICKS, TooLarge};
use crate::replay::{Outcome, Replay};

/// The legs that are kept open to change. Earlier ones are settled.
const OPEN_LEGS: usize = 16;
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
pub fn reenact(replay: &Replay) -> Result<Reenactment, Unplayable> {
    if !replay.is_in_order() {
        return Err(Unplayable::OutOfOrder);
    }
    let story = Story::of(replay);
    let mut search = Search {
        story: &story,
        path: Path::new(&story),
        backtracker: Backtracker::new(replay),
        output: Output::new(&story),
        losses: Vec::new(),
    };
    search.run()?;
    Ok(search.output.finish(search.losses)?)
}

struct Search<'a> {
    story: &'a Story<'a>,
    path: Path<'a>,
    backtracker: Backtracker,
    /// The settled legs.
    output: Output<'a>,
    losses: Vec<Loss>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), TooLarge> {
        let mut goes_on = true;
        while goes_on && self.path.last().next_contact < self.story.contacts.len() {
            let state = *self.path.last().game.state();
            if state.is_over() {
                self.lose(Reason::EndsEarly(Outcome::of(&state)), self.story.contacts.len());
                break;
            }
            goes_on = self.make_contact()?;
            if self.path.legs.len() > 2 * OPEN_LEGS {
                self.settle(OPEN_LEGS);
            }
        }
        if goes_on && self.path.last().next_contact == self.story.contacts.len() {
            self.end();
        }
        self.settle(0);
        if self.path.last().game.state().is_over() || goes_on && self.story.replay.end.is_over() {
            self.output.add_rest();
        }
        Ok(())
    }

    /// Settles all but the last `open` legs.
    fn settle(&mut self, open: usize) {
        let last_settled = self.path.legs.len() - 1 - open;
        for leg in &self.path.legs[1..=last_settled] {
            self.output.add(leg);
        }
        self.path.legs.drain(..last_settled);
    }

    /// False if the story cannot be taken up again.
    fn make_contact(&mut self) -> Result<bool, TooLarge> {
        let mut found = self.path.find(Manner::default());
        if let Err(Obstacle::Wall) = found {
            if self.backtracker.clear_wall(&mut self.path) {
                return Ok(true);
            }
            found = self.path.find(Manner { lean: None, allows_wall: true });
        }
        match found {
            Ok(extension) => drop(self.path.extend(extension)),
            Err(Obstacle::Wall) => unreachable!("a wall was allowed for"),
            Err(Obstacle::Lost(..)) if self.backtracker.avert_loss(&mut self.path) => {}
            Err(Obstacle::Lost(reason, Some(nearest))) => {
                self.lose(reason, self.path.last().next_contact);
                self.path.extend(*nearest);
            }
            Err(Obstacle::Lost(reason, None)) => {
                let point = self.story.end_of_rally(self.path.last().next_contact);
                self.lose(reason, point);
                return self.play_out_rally(point);
            }
        }
        Ok(true)
    }

    /// Notes that the next contact is lost, and that those before `resumed` are not made at all.
    fn lose(&mut self, reason: Reason, resumed: usize) {
        let (index, contacts) = (self.path.last().next_contact, &self.story.contacts);
        self.losses.push(Loss {
            tick: self.story.ticks_to(index).end,
            event: contacts.get(index).map(|contact| contact.event),
            reason,
            returns: contacts[index..resumed].iter().filter(|it| it.event.is_hit()).count(),
        });
    }

    /// Plays the recorded inputs up to contact `point` as they are, until there is a point. False if
    /// there is none in the time that the recording has left.
    fn play_out_rally(&mut self, point: usize) -> Result<bool, TooLarge> {
        let (last, story) = (self.path.last(), self.story);
        let ticks = story.ticks_to(last.next_contact).start..story.ticks_to(point).end;
        let until = (last.end() + (story.replay.ticks() - ticks.start)).min(MAX_TICKS);
        let mut leg = last.followed_by(as_recorded(last, story, &ticks));
        let has_point = |leg: &Leg| leg.events.iter().any(|event| event.is_point());
        while leg.end() < until && !has_point(&leg) {
            leg.play(until, 0, &self.path.work);
            self.output.count_unrecorded(leg.events.len())?;
        }
        let goes_on = has_point(&leg);
        leg.next_contact = story.contacts.len().min(point + 1);
        self.path.legs.push(leg);
        self.settle(0);
        if !goes_on && let Some(loss) = self.losses.last_mut() {
            loss.returns += story.contacts[point..].iter().filter(|it| it.event.is_hit()).count();
        }
        Ok(goes_on)
    }

    /// Plays from the last contact to the end, which comes before any further contact.
    fn end(&mut self) {
        let (story, index) = (self.story, self.story.contacts.len());
        let (recorded, now) =
            (Outcome::of(&story.replay.end), Outcome::of(self.path.last().game.state()));
        if now.winner != recorded.winner {
            self.lose(Reason::OtherEnding(now), index);
        }
        if now.winner.is_some() || recorded.winner.is_some() {
            return;
        }
        let (last, ticks) = (self.path.last(), story.ticks_to(index));
        let mut until = (last.end() + (ticks.end - ticks.start)).min(MAX_TICKS);
        let mut plan = as_recorded(last, story, &ticks);
        let mut ending = None;
        // Each try moves the edits, which may bring the contact earlier again.
        for _ in 0..MOST_ENDING_TRIES {
            let mut leg = last.followed_by(plan);
            leg.play(until, 0, &self.path.work);
            if leg.events.is_empty() {
                ending = Some(leg);
                break;
            }
            until = leg.end() - 1;
            plan = Forecast::after(last, story, until).plan;
        }
        self.path.legs.extend(ending);
        if self.path.last().next_edit < story.replay.tuning.edits().len()
            || self.path.last().end() == 0
        {
            self.lose(Reason::DoesNotFollow, index);
        }
    }
}
