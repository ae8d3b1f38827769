//! One provider over three transports: embedded, anvil and remote.
