//! The library against answers that are known beforehand.

mod chance;
mod palette;
mod raster;
mod rules;
mod script;
