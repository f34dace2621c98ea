//! Signals that must wait until the terminal has been given back.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{consts, flag};

#[cfg(unix)]
const ENDINGS: [i32; 4] = [consts::SIGTERM, consts::SIGINT, consts::SIGQUIT, consts::SIGHUP];
#[cfg(not(unix))]
const ENDINGS: [i32; 2] = [consts::SIGTERM, consts::SIGINT];

#[derive(Default)]
pub struct Signals {
    /// The signal that is to end the program, or 0.
    ending: Arc<AtomicUsize>,
    wants_suspension: Arc<AtomicBool>,
    is_released: Arc<AtomicBool>,
}

impl Signals {
    /// From now on, signals are only noted.
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for signal in ENDINGS {
            flag::register_conditional_default(signal, Arc::clone(&signals.is_released))?;
            flag::register_usize(signal, Arc::clone(&signals.ending), signal as usize)?;
        }
        #[cfg(unix)]
        {
            flag::register_conditional_default(consts::SIGTSTP, Arc::clone(&signals.is_released))?;
            flag::register(consts::SIGTSTP, Arc::clone(&signals.wants_suspension))?;
        }
        Ok(signals)
    }

    pub fn is_pending(&self) -> bool {
        self.is_ending() || self.wants_suspension.load(SeqCst)
    }

    pub fn is_ending(&self) -> bool {
        self.ending.load(SeqCst) != 0
    }

    pub fn ask_to_suspend(&self) {
        self.wants_suspension.store(cfg!(unix), SeqCst);
    }

    /// Stops the program until the shell continues it.
    pub fn suspend(&self) -> io::Result<()> {
        self.wants_suspension.store(false, SeqCst);
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(consts::SIGTSTP)?;
        Ok(())
    }

    /// Lets later signals act as usual. Gives the one that is to end the program, if it has come.
    pub fn release(self) -> Option<i32> {
        self.is_released.store(true, SeqCst);
        self.is_ending().then(|| self.ending.load(SeqCst) as i32)
    }
}
