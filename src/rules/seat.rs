use std::{fmt, str::FromStr};

/// A side at a table, numbered from 1 in turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub const MOST: u8 = 6;
    pub const FIRST: Seat = Seat(1);
    pub const SECOND: Seat = Seat(2);

    pub fn new(number: u8) -> Option<Seat> {
        (1..=Self::MOST).contains(&number).then_some(Seat(number))
    }

    /// The reverse of [`index`](Seat::index).
    pub fn at(index: usize) -> Option<Seat> {
        Seat::all(Self::MOST).nth(index)
    }

    /// The seats of a table for `count`, in turn order.
    pub fn all(count: u8) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (1..=count.min(Self::MOST)).map(Seat)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self.0)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The seat after this one at a table for `count`.
    pub fn next(self, count: u8) -> Seat {
        Seat(self.0 % count + 1)
    }

    /// The other seat at a table for two.
    pub fn opponent(self) -> Seat {
        self.next(2)
    }

    /// Every seat once, in turn order from this one.
    pub fn round(self, count: u8) -> impl Iterator<Item = Seat> {
        (0..count).map(move |step| Seat((self.0 - 1 + step) % count + 1))
    }

    /// The field that holds the name of whoever sits here.
    pub fn name_field(self) -> &'static str {
        ["name1", "name2", "name3", "name4", "name5", "name6"][self.index()]
    }

    /// The set-up field that says who sits here.
    pub fn field(self) -> &'static str {
        ["seat1", "seat2", "seat3", "seat4", "seat5", "seat6"][self.index()]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seat {
    type Err = ();

    fn from_str(text: &str) -> Result<Seat, ()> {
        text.parse().ok().and_then(Seat::new).ok_or(())
    }
}
