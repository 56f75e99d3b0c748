//! What a path that is to be written stands for: a file to replace, or a stream to add to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use super::Cause;
use super::folder::folder_of;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// How long a named pipe may go without its other end.
const PIPE_WAIT: Duration = Duration::from_secs(10);

pub(super) enum Destination {
    /// A file or the place for one, with links followed.
    File(PathBuf),
    Stream(Stream),
}

pub(super) enum Stream {
    Stdout,
    Stderr,
    /// Another open descriptor.
    Descriptor(PathBuf),
    /// A named pipe, a terminal or `/dev/null`.
    Other(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> Result<Self, Cause> {
        if path == Path::new("-") {
            return Ok(Self::Stream(Stream::Stdout));
        }
        // Links are followed one at a time: `/dev/stdout` leads through a descriptor's link to the
        // file that it is redirected to, and that file must not be replaced.
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            if let Some(stream) = Stream::of_descriptor(&path) {
                return Ok(Self::Stream(stream));
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder_of(&path).join(target),
                Err(_) => return Self::of_entry(path),
            }
        }
        Err(Cause::Write(io::Error::other("its links go round in a circle")))
    }

    fn of_entry(path: PathBuf) -> Result<Self, Cause> {
        match fs::metadata(&path).map(|metadata| metadata.file_type()) {
            Ok(kind) if is_stream(kind) => Ok(Self::Stream(Stream::Other(path))),
            Ok(kind) if !kind.is_file() => Err(Cause::NotAFile),
            _ => Ok(Self::File(path)),
        }
    }
}

/// Whether `path` stands for standard output. A command that writes a file there prints nothing else.
pub fn is_stdout(path: &Path) -> bool {
    matches!(Destination::of(path), Ok(Destination::Stream(Stream::Stdout)))
}

#[cfg(unix)]
fn is_stream(kind: fs::FileType) -> bool {
    use std::os::unix::fs::FileTypeExt;
    kind.is_fifo() || kind.is_char_device()
}

#[cfg(not(unix))]
fn is_stream(_: fs::FileType) -> bool {
    false
}

#[cfg(unix)]
fn is_pipe(kind: fs::FileType) -> bool {
    std::os::unix::fs::FileTypeExt::is_fifo(&kind)
}

#[cfg(not(unix))]
fn is_pipe(_: fs::FileType) -> bool {
    false
}

impl Stream {
    /// The stream, if `path` lies in `/dev/fd` or in any process's `/proc/PID/fd`.
    fn of_descriptor(path: &Path) -> Option<Self> {
        let folder = fs::canonicalize(folder_of(path)).ok()?;
        let is_ours = fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == folder);
        let is_any = is_ours || folder.starts_with("/proc") && folder.ends_with("fd");
        match path.file_name()?.to_str()? {
            "1" if is_ours => Some(Self::Stdout),
            "2" if is_ours => Some(Self::Stderr),
            _ => is_any.then(|| Self::Descriptor(path.to_owned())),
        }
    }

    pub fn write(self, contents: &mut impl Read) -> io::Result<()> {
        let mut send = |stream: &mut dyn Write| {
            io::copy(contents, stream)?;
            stream.flush()
        };
        match self {
            // As with all that is printed, `| head` is no error.
            Self::Stdout => match send(&mut io::stdout()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
                result => result,
            },
            Self::Stderr => send(&mut io::stderr()),
            Self::Descriptor(path) | Self::Other(path) => {
                send(&mut open_to_append(path, PIPE_WAIT)?)
            }
        }
    }
}

/// Opens a pipe that the shell has handed over, as `/dev/stdin` or with `<(...)`. `None` for any
/// other path.
pub(super) fn open_handed_pipe(path: &Path) -> Option<io::Result<File>> {
    let Ok(Destination::Stream(Stream::Descriptor(path))) = Destination::of(path) else {
        return None;
    };
    let is_pipe = fs::metadata(&path).is_ok_and(|metadata| is_pipe(metadata.file_type()));
    is_pipe.then(|| open_within(PIPE_WAIT, "nothing is writing to this pipe", || File::open(path)))
}

fn open_to_append(path: PathBuf, wait: Duration) -> io::Result<File> {
    open_within(wait, "nothing is reading from this pipe", || {
        File::options().append(true).open(path)
    })
}

/// Opening a pipe waits for its other end, which may never come, so it is done on another thread.
fn open_within(
    wait: Duration,
    complaint: &str,
    open: impl FnOnce() -> io::Result<File> + Send + 'static,
) -> io::Result<File> {
    let (sender, opened) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(open()))?;
    opened.recv_timeout(wait).map_err(|_| io::Error::other(complaint))?
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_pipe_that_nothing_reads_is_given_up_on() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let error = open_to_append(pipe, Duration::from_millis(10)).unwrap_err();
        assert_eq!(error.to_string(), "nothing is reading from this pipe");
    }

    #[test]
    fn standard_output_is_known_by_any_of_its_names() {
        let names = ["/dev/stdout", "/dev/fd/1", "/dev/stderr", "/dev/null", "1"];
        assert!(is_stdout("-".as_ref()));
        assert_eq!(names.map(|name| is_stdout(name.as_ref())), [true, true, false, false, false]);
    }

    #[test]
    fn links_in_a_circle_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("a");
        std::os::unix::fs::symlink("a", &link).unwrap();
        assert!(matches!(Destination::of(&link), Err(Cause::Write(_))));
    }
}
