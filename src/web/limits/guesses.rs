//! How many wrong PINs may be tried. Right ones are free, so a whole class can sign in at once.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::service::ServiceError;

pub struct Guesses {
    at_once: u32,
    /// How long it takes for one to come back.
    interval: Duration,
    /// When all will be back.
    whole_at: Mutex<Instant>,
}

/// It is counted before the PIN is looked at, or many that are sent together would all get through.
pub struct Guess(Vec<Arc<Guesses>>);

impl Guesses {
    pub fn of_an_address() -> Arc<Guesses> {
        Guesses::new(60, Duration::from_secs(60))
    }

    pub fn of_a_room() -> Arc<Guesses> {
        Guesses::new(200, Duration::from_secs(30))
    }

    fn new(at_once: u32, interval: Duration) -> Arc<Guesses> {
        Arc::new(Guesses { at_once, interval, whole_at: Mutex::new(Instant::now()) })
    }

    fn take_one(&self) -> bool {
        let now = Instant::now();
        let mut whole_at = self.whole_at.lock();
        let later = now.max(*whole_at) + self.interval;
        let is_allowed = later - now <= self.interval * self.at_once;
        if is_allowed {
            *whole_at = later;
        }
        is_allowed
    }
}

impl Guess {
    /// Takes one from each, or from none.
    pub fn take(from: impl IntoIterator<Item = Arc<Guesses>>) -> Result<Guess, ServiceError> {
        let mut guess = Guess(Vec::new());
        for guesses in from {
            if !guesses.take_one() {
                guess.give_back();
                return Err(ServiceError::TooOften("pin-too-often"));
            }
            guess.0.push(guesses);
        }
        Ok(guess)
    }

    pub fn give_back(self) {
        for guesses in self.0 {
            *guesses.whole_at.lock() -= guesses.interval;
        }
    }
}
