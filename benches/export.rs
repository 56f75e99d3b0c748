//! Ten seconds as a GIF by `ponglab export`, against ffmpeg's `palettegen` and `paletteuse` on the
//! same frames: `cargo bench --no-default-features --bench export`. It needs bash and ffmpeg.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use ponglab::export::{Export, Format, Options};
use ponglab::params::{Players, Preset};
use ponglab::session::Session;
use ponglab::sim::{TICKS_PER_SECOND, Tick};
use ponglab::store::{Overwrite, write_replay};

/// A preset, and what is changed in it.
const CASES: [(&str, &[&str]); 6] = [
    ("default", &[]),
    ("default", &["look.court=#f4f1ea", "look.ball=#20242c", "look.net=#c8c4ba"]),
    ("arcade", &[]),
    ("family", &[]),
    ("lob", &[]),
    ("ice", &[]),
];
const CLIP_TICKS: Tick = 10 * TICKS_PER_SECOND;
/// Each case is the first so many clips of one match.
const CLIPS: Tick = 4;
/// Without dithering, ffmpeg is quicker and its file is smaller than with its defaults.
const FILTERS: &str =
    "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

#[derive(Default)]
struct Totals {
    bytes: u64,
    most_bytes: u64,
    user_seconds: f64,
    system_seconds: f64,
}

impl Totals {
    /// Runs `command` in `folder`, where it writes `out.gif`.
    fn add_run(&mut self, folder: &Path, program: &str, arguments: &str) {
        let mut bash = Command::new("bash");
        bash.args(["-c", r#"TIMEFORMAT="%U %S"; time "$@" &> /dev/null"#, "bash", program]);
        let output = bash.args(arguments.split(' ')).current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{program} failed");
        let times = String::from_utf8(output.stderr).unwrap();
        let (user, system) = times.trim().split_once(' ').unwrap();
        self.user_seconds += user.parse::<f64>().unwrap();
        self.system_seconds += system.parse::<f64>().unwrap();
        let bytes = fs::metadata(folder.join("out.gif")).unwrap().len();
        self.bytes += bytes;
        self.most_bytes = self.most_bytes.max(bytes);
    }

    fn means(&self) -> String {
        let [user, system] =
            [self.user_seconds, self.system_seconds].map(|it| it / f64::from(CLIPS));
        let [mean, most] = [self.bytes / u64::from(CLIPS), self.most_bytes].map(|it| it / 1000);
        format!("{mean} KB (at most {most}), {user:.2} s user, {system:.2} s system")
    }
}

fn main() {
    // `cargo test --all-targets` runs this too.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (preset, changes) in CASES {
        let params = Preset::built_in(preset).unwrap().params.with_text(changes).unwrap();
        let mut session = Session::recorded(params, 0, Players::AI);
        session.play_to(CLIPS * CLIP_TICKS);
        let replay = session.into_replay().unwrap();
        write_replay(&folder.join("match.ron"), &replay, Overwrite::Replace).unwrap();

        let (mut ours, mut ffmpeg) = (Totals::default(), Totals::default());
        for from in (0..CLIPS).map(|clip| clip * CLIP_TICKS) {
            let to = from + CLIP_TICKS;
            let arguments = format!("export match.ron -fo out.gif --from {from} --to {to}");
            ours.add_run(folder, env!("CARGO_BIN_EXE_ponglab"), &arguments);

            let export = Export::new(&replay, Options::new(Format::Gif, from, to)).unwrap();
            assert_eq!(export.frame_count(), 500, "the match has ended early");
            let mut frames = File::create(folder.join("frames")).unwrap();
            for index in 0..export.frame_count() {
                frames.write_all(&export.frame(index)).unwrap();
            }
            let [width, height] = export.size();
            let arguments = format!(
                "-y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r 50 -i frames -lavfi {FILTERS} out.gif"
            );
            ffmpeg.add_run(folder, "ffmpeg", &arguments);
        }
        println!("{preset} {changes:?}\n  ponglab {}\n  ffmpeg  {}", ours.means(), ffmpeg.means());
    }
}
