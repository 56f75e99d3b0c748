use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::{Duration, UNIX_EPOCH};

use super::disk::Disk;
use super::owner::Owner;
use super::recovery::recover_on;
use super::writer::Journal;
use crate::params::{Params, Players};
use crate::replay::Replay;
use crate::replay::journal::first_line;
use crate::session::Session;
use crate::store::folder::visible_in;
use crate::store::{Home, read_replay};

/// An exclusive lock needs a file that is open for writing.
const NFS: Disk = Disk {
    try_lock: |mut file| {
        let _ = file.write(&[]).map_err(TryLockError::Error)?;
        file.try_lock()
    },
    ..Disk::REAL
};

const NO_LOCKS: Disk = Disk {
    try_lock: |_| Err(TryLockError::Error(io::ErrorKind::Unsupported.into())),
    ..Disk::REAL
};

/// A match in a home of its own.
struct Match {
    _folder: tempfile::TempDir,
    home: Home,
    session: Session,
}

impl Match {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("home"));
        let mut session = Session::recorded(Params::default(), 1, Players::AI);
        // Past the first serve, before which a match is not kept.
        session.play_to(130);
        Self { _folder: folder, home, session }
    }

    fn replay(&self) -> &Replay {
        self.session.replay().unwrap()
    }

    fn begin(&self, disk: Disk) -> Journal {
        Journal::begin_on(disk, &self.home, self.replay()).unwrap()
    }

    fn play_on(&mut self, journal: &mut Journal) {
        self.session.play_to(self.replay().ticks() + 100);
        journal.catch_up(self.replay()).unwrap();
    }

    #[track_caller]
    fn file(&self) -> PathBuf {
        let [path] = visible_in(&self.home.journals()).try_into().unwrap();
        path
    }

    fn backdate(&self) {
        File::options().write(true).open(self.file()).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }

    /// Leaves a journal as `owner` would.
    fn leave(&self, owner: &Owner) -> File {
        fs::create_dir_all(self.home.journals()).unwrap();
        fs::write(self.home.journals().join(owner.file_name("a")), first_line(self.replay()))
            .unwrap();
        File::options().write(true).open(self.file()).unwrap()
    }

    #[track_caller]
    fn assert_recovered_whole(&self, disk: Disk) {
        let [saved] = recover_on(disk, &self.home).try_into().unwrap();
        assert!(read_replay(&saved.unwrap()).unwrap() == *self.replay());
        assert!(visible_in(&self.home.journals()).is_empty());
    }
}

/// Waits for another thread's work. The limit only keeps a failing test from hanging.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    for _ in 0..2000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[test]
fn a_journal_that_is_deleted_or_cut_is_made_again_whole_in_play_or_paused() {
    let harms: [fn(&Match); 2] = [
        |game| fs::remove_dir_all(game.home.folder()).unwrap(),
        |game| fs::write(game.file(), "").unwrap(),
    ];
    for (harm, is_paused) in harms.into_iter().flat_map(|harm| [(harm, false), (harm, true)]) {
        let mut game = Match::new();
        let mut journal = game.begin(Disk::REAL);
        game.play_on(&mut journal);
        harm(&game);
        if is_paused {
            journal.catch_up(game.replay()).unwrap();
        } else {
            game.play_on(&mut journal);
            game.play_on(&mut journal);
        }
        drop(journal);
        game.assert_recovered_whole(Disk::REAL);
    }
}

#[test]
fn a_journal_that_cannot_be_made_again_says_so_until_it_can() {
    let mut game = Match::new();
    let mut journal = game.begin(Disk::REAL);
    fs::remove_dir_all(game.home.folder()).unwrap();
    fs::write(game.home.folder(), "in the way").unwrap();
    journal.catch_up(game.replay()).unwrap_err();
    journal.catch_up(game.replay()).unwrap_err();
    fs::remove_file(game.home.folder()).unwrap();
    game.play_on(&mut journal);
    drop(journal);
    game.assert_recovered_whole(Disk::REAL);
}

#[test]
fn catching_up_with_no_new_ticks_adds_nothing() {
    let mut game = Match::new();
    let mut journal = game.begin(Disk::REAL);
    game.play_on(&mut journal);
    let (path, before) = (game.file(), fs::read(game.file()).unwrap());
    journal.catch_up(game.replay()).unwrap();
    assert!(fs::read(path).unwrap() == before);
}

#[test]
fn every_line_and_each_new_folder_is_flushed_on_another_thread() {
    static LENGTH: Mutex<Option<(ThreadId, u64)>> = Mutex::new(None);
    static FOLDERS: Mutex<Vec<(ThreadId, PathBuf)>> = Mutex::new(Vec::new());
    let flush_file = |file: &File| {
        *LENGTH.lock().unwrap() = Some((thread::current().id(), file.metadata()?.len()));
        Ok(())
    };
    let flush_folder = |folder: &Path| {
        FOLDERS.lock().unwrap().push((thread::current().id(), folder.to_owned()));
        Ok(())
    };
    let mut game = Match::new();
    let mut journal = game.begin(Disk { flush_file, flush_folder, ..Disk::REAL });
    for _ in 0..3 {
        game.play_on(&mut journal);
        let length = game.file().metadata().unwrap().len();
        wait_until(|| LENGTH.lock().unwrap().is_some_and(|(_, flushed)| flushed == length));
    }
    let (flusher, _) = LENGTH.lock().unwrap().unwrap();
    assert_ne!(flusher, thread::current().id());
    wait_until(|| FOLDERS.lock().unwrap().len() == 3);
    let journals = game.home.journals();
    let expected: Vec<_> = journals.ancestors().take(3).map(|it| (flusher, it.into())).collect();
    assert_eq!(*FOLDERS.lock().unwrap(), expected);
}

#[test]
fn a_failed_flush_is_reported_by_a_later_call_and_the_next_begins_again() {
    let game = Match::new();
    let flush_file = |_: &File| Err(io::Error::other("the disk is gone"));
    let mut journal = game.begin(Disk { flush_file, ..Disk::REAL });
    let first = game.file();
    wait_until(|| {
        journal.catch_up(game.replay()).is_err_and(|e| e.to_string().ends_with("the disk is gone"))
    });
    journal.catch_up(game.replay()).unwrap();
    assert_ne!(game.file(), first);
}

#[test]
fn a_journal_never_grows_past_what_recovery_reads() {
    let mut game = Match::new();
    let disk = Disk { max_bytes: first_line(game.replay()).len() + 1000, ..Disk::REAL };
    let mut journal = game.begin(disk);
    for tick in 131..230 {
        game.session.play_to(tick);
        journal.catch_up(game.replay()).unwrap();
    }
    drop(journal);
    game.assert_recovered_whole(disk);
}

#[test]
fn a_live_journal_is_left_and_a_lost_one_recovered_with_any_kind_of_lock() {
    let disks = [Disk::REAL, NFS, NO_LOCKS];
    for (writer, reader) in disks.into_iter().flat_map(|a| disks.map(|b| (a, b))) {
        let mut game = Match::new();
        let mut journal = game.begin(writer);
        game.play_on(&mut journal);
        assert!(recover_on(reader, &game.home).is_empty());
        game.play_on(&mut journal);
        drop(journal);
        // Off Linux, only its age says that a journal without a lock is lost.
        if !cfg!(target_os = "linux") {
            game.backdate();
        }
        wait_until(|| !recover_on(reader, &game.home).is_empty());
        let [saved] = visible_in(&game.home.replays()).try_into().unwrap();
        assert!(read_replay(&saved).unwrap() == *game.replay());
    }
}

#[test]
fn on_nfs_the_lock_decides_for_a_journal_from_another_machine() {
    let game = Match::new();
    let file = game.leave(&Owner { has_lock: true, boot: "elsewhere".into(), process: 1 });
    file.lock().unwrap();
    assert!(recover_on(NFS, &game.home).is_empty());
    file.unlock().unwrap();
    game.assert_recovered_whole(NFS);
}

#[test]
fn without_locks_a_journal_from_another_machine_is_recovered_once_its_time_stands_still() {
    let game = Match::new();
    game.leave(&Owner { has_lock: false, boot: "elsewhere".into(), process: 1 });
    assert!(recover_on(NO_LOCKS, &game.home).is_empty());
    game.backdate();
    game.assert_recovered_whole(NO_LOCKS);
}

#[test]
fn without_locks_a_paused_journal_keeps_its_time_fresh() {
    let game = Match::new();
    let _journal = game.begin(NO_LOCKS);
    game.backdate();
    wait_until(|| game.file().metadata().unwrap().modified().unwrap() > UNIX_EPOCH);
}

#[test]
fn a_journal_named_by_version_1_is_recovered_and_a_hidden_file_is_not() {
    let game = Match::new();
    fs::create_dir_all(game.home.journals()).unwrap();
    fs::write(game.home.journals().join("match-a1B2c3.journal"), first_line(game.replay()))
        .unwrap();
    fs::write(game.home.journals().join("._match-a1B2c3.journal"), "Mac OS X").unwrap();
    game.assert_recovered_whole(Disk::REAL);
}
