//! ERC-8338 skill packages.
