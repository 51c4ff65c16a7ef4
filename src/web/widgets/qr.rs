use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

pub struct Qr(QrCode);

impl Qr {
    /// The light border that a camera needs.
    pub const MARGIN: i32 = 4;

    pub fn of(link: &str) -> Option<Qr> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Qr)
    }

    /// With its margin.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * Self::MARGIN
    }

    /// An SVG path with a stroke for each run of dark squares in a row.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for y in 0..self.0.size() {
            let _ = write!(path, "M{} {}.5", Self::MARGIN, y + Self::MARGIN);
            let row: Vec<bool> = (0..self.0.size()).map(|x| self.0.get_module(x, y)).collect();
            for run in row.chunk_by(|one, next| one == next) {
                let _ = if run[0] { write!(path, "h{}", run.len()) } else { write!(path, "m{} 0", run.len()) };
            }
        }
        path
    }

    /// Two rows of squares to a line, in black on white whatever the terminal's colours.
    pub fn for_terminal(&self) -> String {
        let across = -Self::MARGIN..self.0.size() + Self::MARGIN;
        let line = |y| {
            let pair = |x| {
                [' ', '▄', '▀', '█']
                    [2 * usize::from(self.0.get_module(x, y)) + usize::from(self.0.get_module(x, y + 1))]
            };
            format!("\x1b[30;107m{}\x1b[0m\n", across.clone().map(pair).collect::<String>())
        };
        across.clone().step_by(2).map(line).collect()
    }
}
