//! The contracts that scenarios can name, and values as their ABIs type them.

mod codec;
mod decode;
mod events;
mod lookup;
mod own;
mod stored;
mod typed_data;
mod weight;

pub use decode::Refusal;
pub use events::argument_keys;
pub use lookup::Abis;
pub use own::Reach;
pub use typed_data::signing_hash;
