//! The arguments that set a match up.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::output::tell;
use crate::balance::MatchBatch;
use crate::format::text::unknown;
use crate::launch::ChosenTuning;
use crate::params::{Change, NoEffect, Param, Params, PlayerKind, Players, Preset};
use crate::store::{Home, find_preset, find_profile};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Setup")]
pub struct Setup {
    /// Start from a preset: default, arcade, blocks, smooth, pocket, angled, versus, one of your
    /// own, or a file
    #[arg(long, value_name = "NAME|FILE")]
    preset: Option<PathBuf>,

    /// Change a parameter, like ball.speed=600 or 'serve.angles=[15,45]'; `ponglab params` lists them
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = Params::parse_change)]
    changes: Vec<Change>,

    /// Who plays on the left: keys, mouse, ai, follower, or a profile: child, casual, sharp, one of
    /// your own, or a file [default: as the preset says, or keys; with no window, ai takes a
    /// person's seat]
    #[arg(long, value_name = "WHO", value_parser = parse_player)]
    left: Option<PlayerKind>,

    /// Who plays on the right [default: as the preset says, or ai]
    #[arg(long, value_name = "WHO", value_parser = parse_player)]
    right: Option<PlayerKind>,

    /// Decides the serves and the AI's slips [default: random in the window, otherwise 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Setup {
    /// Whether the arguments say anything about the parameters.
    pub fn names_a_tuning(&self) -> bool {
        self.preset.is_some() || !self.changes.is_empty()
    }

    /// The same with `preset` in place of `--preset`.
    pub fn with_preset(&self, preset: PathBuf) -> Self {
        Self { preset: Some(preset), ..self.clone() }
    }

    pub fn sets(&self, param: Param) -> bool {
        self.changes.iter().any(|(changed, _)| *changed == param)
    }

    pub fn tuning(&self) -> Result<ChosenTuning> {
        let (preset, file) = self.preset()?;
        let params = preset.params.with(&self.changes)?;
        Ok(ChosenTuning { preset, file, params })
    }

    /// The tuning for a command that measures matches, with the `varied` values, which need only fit
    /// in the court together with `--set`. An endless preset gets a score to play to, as it does in
    /// the window, unless `--set` or `varied` gives one. That may be 0.
    pub fn measured_tuning(&self, varied: &[Change]) -> Result<ChosenTuning> {
        let (preset, file) = self.preset()?;
        let params = MatchBatch::finite(&preset.params).with(self.changes.iter().chain(varied))?;
        Ok(ChosenTuning { preset, file, params })
    }

    /// Says what became of an endless `preset` or `--set`, for a command that does not vary the score.
    pub fn note_endless(&self, preset: &Preset) {
        if self.changes.contains(&(Param::ScoreToWin, 0.0.into())) {
            tell("note", "score.to_win is set to 0, so no match can finish");
        } else if preset.params.is_endless() && !self.sets(Param::ScoreToWin) {
            let score = MatchBatch::finite(&preset.params).number(Param::ScoreToWin);
            tell("note", format_args!("the preset is endless, so matches are played to {score}"));
        }
    }

    fn preset(&self) -> Result<(Preset, Option<PathBuf>)> {
        refuse_conflicts("--set", &self.changes)?;
        Ok(match &self.preset {
            Some(wanted) => find_preset(&Home::locate(), wanted)?,
            None => (Preset::standard(), None),
        })
    }

    /// Warns of each `--set` for which `why` has a reason.
    pub fn warn_of_no_effect(&self, why: impl Fn(Param) -> Option<NoEffect>) {
        for why in Param::ALL.iter().copied().filter(|param| self.sets(*param)).filter_map(why) {
            tell("warning", why);
        }
    }

    pub fn players(&self, preset: &Preset) -> Players {
        let usual = preset.players.unwrap_or_default();
        Players { left: self.left.unwrap_or(usual.left), right: self.right.unwrap_or(usual.right) }
    }

    /// With no window there is no chance in it: the same command plays the same match.
    pub fn headless_seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }
}

/// The player that WHO names.
pub fn parse_player(who: &str) -> Result<PlayerKind> {
    if let Ok(kind) = who.parse() {
        return Ok(kind);
    }
    let home = Home::locate();
    if let Some(named) = find_profile(&home, who.as_ref())? {
        return Ok(PlayerKind::Profile(named.profile));
    }
    let profiles = home.profile_names();
    let mut known = PlayerKind::ALL.map(PlayerKind::name).to_vec();
    known.extend(profiles.iter().map(String::as_str));
    bail!(unknown("player", who, &known))
}

/// [`Params::why_no_effect`] for a match that is to be seen, where the look does count.
pub fn why_unseen(params: &Params, param: Param, players: Players) -> Option<NoEffect> {
    params.why_no_effect(param, players).filter(|_| param.bears_on_play())
}

/// Changes that are made together have no order, so two values for one name cannot both be meant.
pub fn refuse_conflicts(place: &str, changes: &[Change]) -> Result<()> {
    for param in Param::ALL {
        let mut values = changes.iter().filter(|(changed, _)| changed == param);
        if let Some((_, first)) = values.next()
            && let Some((_, second)) = values.find(|(_, value)| value != first)
        {
            bail!("{place} gives {param} twice, as {first} and as {second}; keep one");
        }
    }
    Ok(())
}
