//! Grids as data, and the shapes and regions that live on them.

mod bitmap;
mod bounds;
mod cell;
mod grid;
mod period;
mod region;
mod shape;
mod sites;
mod symmetry;
mod tables;

pub(crate) use bitmap::Bitmap;
pub(crate) use bounds::Bounds;
pub use cell::Cell;
pub(crate) use cell::MAX_COORDINATE;
pub use grid::Grid;
pub(crate) use grid::Point;
pub(crate) use period::Period;
pub(crate) use region::{MAX_STORED_CELLS, Region, RegionError};
pub use shape::Moves;
pub(crate) use shape::Shape;
pub(crate) use sites::Lines;
pub(crate) use symmetry::Symmetry;
pub(crate) use tables::{Axis, Polygon, Space};
