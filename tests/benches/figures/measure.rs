//! Running commands, and measuring them.

use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// What a process and its children used.
#[derive(Clone, Copy)]
pub struct Cost {
    /// Seconds by the clock.
    pub wall: f64,
    /// Seconds of CPU time, user and system.
    pub cpu: f64,
    /// Peak resident memory.
    pub megabytes: f64,
}

impl Cost {
    const WORST: Self = Self { wall: f64::INFINITY, cpu: f64::INFINITY, megabytes: f64::INFINITY };

    fn min(self, other: Self) -> Self {
        Self {
            wall: self.wall.min(other.wall),
            cpu: self.cpu.min(other.cpu),
            megabytes: self.megabytes.min(other.megabytes),
        }
    }
}

/// The least cost of each entrant in `rounds` runs, as noise only ever adds. The entrants take
/// turns, so that a busy moment does not fall on one of them.
pub fn race<T, const N: usize>(
    rounds: usize,
    entrants: [T; N],
    run: impl Fn(&T) -> io::Result<Cost>,
) -> io::Result<[Cost; N]> {
    let mut costs = [Cost::WORST; N];
    for _ in 0..rounds {
        for (cost, entrant) in costs.iter_mut().zip(&entrants) {
            *cost = cost.min(run(entrant)?);
        }
    }
    Ok(costs)
}

/// The cost of `command`, which must succeed.
pub fn measure(command: &mut Command) -> io::Result<Cost> {
    let start = Instant::now();
    let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    if !used.status.success() {
        return Err(io::Error::other(format!("{command:?}: {}", used.status)));
    }
    Ok(Cost {
        wall: start.elapsed().as_secs_f64(),
        cpu: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        megabytes: used.rusage.maxrss as f64 / 1e6,
    })
}

/// What `command` prints. It must succeed.
pub fn output(command: &mut Command) -> io::Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(io::Error::other(format!("{command:?}: {}", output.status)));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}
