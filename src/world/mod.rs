//! The contract bundle, and deploying or attaching a world.
