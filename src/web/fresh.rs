use crate::{rules::Fields, table::Code};

/// One random number for each request. Whatever has to differ from page to page is worked out
/// from it, so that drawing a page is a plain function of what it is given.
#[derive(Clone, Copy)]
pub struct Fresh(u128);

impl Fresh {
    pub fn random() -> Fresh {
        Fresh(rand::random())
    }

    /// The id of the table or room that a form will open. Each form on a page has its own `purpose`.
    pub fn id_for<const LENGTH: usize>(self, purpose: &str) -> Code<LENGTH> {
        Code::from_bits(self.bits_for(purpose))
    }

    /// An id that only the very same form gives again. The form has to hold a fresh id itself.
    pub fn id_of_form<const LENGTH: usize>(form: &Fields) -> Code<LENGTH> {
        Fresh(0).id_for(&form.encode())
    }

    /// Tells this reply from the one before.
    pub fn reply_number(self) -> u32 {
        self.bits_for("reply") as u32
    }

    fn bits_for(self, purpose: &str) -> u64 {
        let mut bits = [0; 8];
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.0.to_le_bytes()).update(purpose.as_bytes());
        hasher.finalize_xof().fill(&mut bits);
        u64::from_le_bytes(bits)
    }
}
