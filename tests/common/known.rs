//! The table of published values.
#![allow(dead_code, reason = "each test crate reads the columns that it needs")]

pub struct Row {
    pub n: u32,
    pub solutions: Option<u128>,
    pub unique: Option<u128>,
    pub half_turn: Option<u128>,
    pub quarter_turn: Option<u128>,
    pub tried_before_first: Option<u64>,
    pub tree_nodes: Option<u64>,
    /// Columns from 0.
    pub first: Option<Vec<u32>>,
}

pub fn rows() -> impl Iterator<Item = Row> {
    include_str!("../data/known.tsv").lines().filter(|line| !line.starts_with(['#', 'n'])).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        Row {
            n: cells[0].parse().unwrap(),
            solutions: cells[1].parse().ok(),
            unique: cells[2].parse().ok(),
            half_turn: cells[3].parse().ok(),
            quarter_turn: cells[4].parse().ok(),
            tried_before_first: cells[5].parse().ok(),
            tree_nodes: cells[6].parse().ok(),
            first: cells[7].split(' ').map(|column| column.parse::<u32>().ok().map(|c| c - 1)).collect(),
        }
    })
}
