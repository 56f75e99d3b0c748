//! Frames and tones, through `ffmpeg`.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use super::frames::Frames;
use super::progress::{OnProgress, report};
use super::soundtrack::write_samples;
use super::{ExportError, Format};
use crate::format::text::printable;
use crate::sound::SAMPLE_RATE;

const PROGRAM: &str = "ffmpeg";
/// The colours and the pixel format that every player takes, and nothing that differs between runs.
const COMMON: &str = "-vf scale=out_color_matrix=bt709:flags=accurate_rnd -pix_fmt yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv \
    -fflags +bitexact -flags:v +bitexact -flags:a +bitexact";
const MP4: &str = "-c:v h264 -preset veryfast -crf 18 -c:a aac -movflags +faststart -f mp4";
const WEBM: &str =
    "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -crf 24 -b:v 0 -c:a libopus -f webm";
const POLL: Duration = Duration::from_millis(20);
const MOST_LINES_QUOTED: usize = 3;

pub fn write_video(
    frames: &Frames<'_>,
    format: Format,
    out: &mut impl Write,
    on_progress: &mut OnProgress<'_>,
) -> Result<(), ExportError> {
    // ffmpeg sees only these names, so none of the user's can be taken for an option or a URL.
    let folder = tempfile::Builder::new().prefix("ponglab-export").tempdir()?;
    let [sound, log, video] = ["sound", "log", "video"].map(|name| folder.path().join(name));
    write_samples(frames, BufWriter::new(File::create(&sound)?))?;
    let mut command = command(frames, format, &sound);
    command.arg(&video).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log)?);
    let mut ffmpeg = Ffmpeg::start(&mut command)?;

    let took_all = ffmpeg.feed(frames, on_progress)?;
    let status = ffmpeg.wait(frames, on_progress)?;
    match File::open(&video) {
        Ok(mut video) if took_all && status.success() => Ok(_ = io::copy(&mut video, out)?),
        _ => Err(ExportError::Ffmpeg(complaint(&fs::read(&log)?, status))),
    }
}

/// Gives the error that a video would meet if `ffmpeg` cannot be started, so that it is known early.
pub fn check_ffmpeg() -> Result<(), ExportError> {
    let mut command = Command::new(PROGRAM);
    command.arg("-version").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Ffmpeg::start(&mut command).map(drop)
}

fn command(frames: &Frames<'_>, format: Format, sound: &Path) -> Command {
    let ([width, height], rate) = (frames.size, frames.frames_a_second);
    let inputs = format!(
        "-v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {rate} -i pipe:0 \
         -f f32le -ar {SAMPLE_RATE} -ac 1 -i"
    );
    let codecs = if format == Format::Mp4 { MP4 } else { WEBM };
    let mut command = Command::new(PROGRAM);
    command.args(inputs.split(' ')).arg(sound).args(COMMON.split(' ')).args(codecs.split(' '));
    command
}

/// The first lines of the log, which name the cause.
fn complaint(log: &[u8], status: ExitStatus) -> String {
    let log = String::from_utf8_lossy(log);
    let lines: Vec<_> = log.lines().take(MOST_LINES_QUOTED).map(printable).collect();
    if lines.is_empty() {
        format!("it said nothing, and ended with {status}")
    } else {
        lines.join("; ")
    }
}

/// Dropping it ends the process.
struct Ffmpeg(Child);

impl Ffmpeg {
    fn start(command: &mut Command) -> Result<Self, ExportError> {
        command.spawn().map(Self).map_err(|error| match error.kind() {
            ErrorKind::NotFound => ExportError::NoFfmpeg,
            _ => ExportError::Ffmpeg(error.to_string()),
        })
    }

    /// Tells whether it took every frame.
    fn feed(
        &mut self,
        frames: &Frames<'_>,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<bool, ExportError> {
        let mut input = self.0.stdin.take().expect("its input is piped");
        let mut raster = frames.blank();
        for index in 0..frames.count() {
            report(on_progress, index, frames.count() + 1)?;
            frames.draw(index, &mut raster);
            if input.write_all(raster.bytes()).is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn wait(
        &mut self,
        frames: &Frames<'_>,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<ExitStatus, ExportError> {
        loop {
            report(on_progress, frames.count(), frames.count() + 1)?;
            if let Some(status) = self.0.try_wait()? {
                return Ok(status);
            }
            std::thread::sleep(POLL);
        }
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
