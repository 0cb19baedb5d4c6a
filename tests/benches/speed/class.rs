//! A room on loopback, with a thread for each pupil, and its journal on the disk.

use std::sync::{Barrier, LazyLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use parlour_core::{Rng, Seed};
use parlour_tests::Home;
use parlour_tests::room::{Client, Hosted};

use crate::{milliseconds, peak_megabytes};

const SECONDS: u32 = 20;

pub(crate) static CLASS: LazyLock<Lesson> = LazyLock::new(|| Lesson::of(30));
pub(crate) static SCHOOL: LazyLock<Lesson> = LazyLock::new(|| Lesson::of(1000));

/// What was measured of one quiz, which the teacher's screen was following.
pub(crate) struct Lesson {
    /// The time within which 99 in 100 replies came.
    pub(crate) slow_reply: f64,
    pub(crate) peak_memory: Option<f64>,
    /// The server's time on a processor, from the first joining to the last move, for each pupil.
    pub(crate) work: Option<f64>,
}

impl Lesson {
    fn of(count: usize) -> Self {
        let home = Home::default();
        let room = Hosted::open(&home, &format!("french --activity quiz --pairs {SECONDS}"));
        let (mut teacher, at_rest) = (room.teacher(), processor_time(room.program.id()));
        let pupils: Vec<_> =
            (0..count).map(|number| room.join(&format!("Pupil {number}")).0).collect();
        teacher.ok("start");
        let watching = thread::spawn(move || {
            while teacher.read().is_some() {
                teacher.pushed.clear();
            }
        });

        let (ready, mut rng) = (&Barrier::new(count), Rng::new(Seed(1)));
        let mut replies: Vec<f64> = thread::scope(|scope| {
            let play = |mut pupil: Client| {
                let offset = Duration::from_micros(rng.below(1_000_000) as u64);
                scope.spawn(move || {
                    pupil.ok("look");
                    ready.wait();
                    let first = Instant::now() + Duration::from_secs(1) + offset;
                    let answer = |second| {
                        thread::sleep(
                            (first + Duration::from_secs(second))
                                .saturating_duration_since(Instant::now()),
                        );
                        milliseconds(|| pupil.ok("choose 1"))
                    };
                    ((0..SECONDS.into()).map(answer).collect::<Vec<_>>(), pupil)
                })
            };
            let playing: Vec<_> = pupils.into_iter().map(play).collect();
            let played: Vec<_> = playing.into_iter().map(|pupil| pupil.join().unwrap()).collect();
            played.into_iter().flat_map(|(times, _)| times).collect()
        });
        replies.sort_by(f64::total_cmp);
        let spent =
            processor_time(room.program.id()).zip(at_rest).map(|(after, before)| after - before);
        let lesson = Self {
            slow_reply: replies[replies.len() * 99 / 100],
            peak_memory: peak_megabytes(room.program.id()),
            work: spent.map(|spent| spent / f64::from(u32::try_from(count).unwrap())),
        };
        drop(room);
        watching.join().unwrap();
        lesson
    }
}

/// In nanoseconds, over all of a process's threads.
fn processor_time(process: u32) -> Option<f64> {
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten().map(of_thread).sum()
}
