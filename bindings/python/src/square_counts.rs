use pyo3::prelude::*;

/// How many solutions have a queen on each square. It prints as a table, and draws a heat map in a notebook.
#[pyclass(frozen, eq, module = "pyqueens")]
#[derive(PartialEq)]
pub struct SquareCounts(pub queens_core::SquareCounts);

#[pymethods]
impl SquareCounts {
    /// The counts of each row, from the top.
    #[getter]
    fn rows(&self) -> Vec<Vec<u128>> {
        self.0.rows().map(<[u128]>::to_vec).collect()
    }

    /// The number of all solutions.
    #[getter]
    fn total(&self) -> u128 {
        self.0.total()
    }

    /// The heat map, as the text of an SVG file.
    fn svg(&self) -> String {
        self.0.heat_map()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<SquareCounts of {} solutions for n = {}>", self.total(), self.0.size())
    }
}
