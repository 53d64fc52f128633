//! The cells of a model that no option joins.

use rustc_hash::FxHashMap;

use super::{Choice, Model};

impl Model {
    /// For each cell, one cell that stands for all those that options join it to.
    pub(crate) fn islands(&self) -> Vec<u32> {
        fn root(parents: &mut [u32], mut cell: u32) -> u32 {
            while parents[cell as usize] != cell {
                parents[cell as usize] = parents[parents[cell as usize] as usize];
                cell = parents[cell as usize];
            }
            cell
        }
        let mut parents: Vec<u32> = (0..self.cells.len() as u32).collect();
        for option in self.options() {
            let first = root(&mut parents, option.cells[0]);
            for &cell in &option.cells[1..] {
                let other = root(&mut parents, cell);
                parents[other as usize] = first;
            }
        }
        (0..self.cells.len() as u32).map(|cell| root(&mut parents, cell)).collect()
    }

    /// A model for each island, with the whole stock; or none if there is just one island, or if
    /// items may tie them together.
    pub(crate) fn island_models(&self) -> Vec<Model> {
        let (islands, mut numbers) = (self.islands(), FxHashMap::default());
        if !self.items.is_empty() || islands.iter().all(|&island| island == islands[0]) {
            return Vec::new();
        }
        let (mut models, mut places) = (Vec::<Model>::new(), Vec::new());
        for (cell, island) in islands.iter().enumerate() {
            let number = *numbers.entry(island).or_insert(models.len());
            if number == models.len() {
                models.push(self.without_options(Vec::new(), Vec::new(), &self.stock));
            }
            places.push(models[number].cells.len() as u32);
            models[number].cells.push(self.cells[cell]);
            models[number].optional.push(self.optional[cell]);
        }
        for option in self.options() {
            let cells: Vec<u32> = option.cells.iter().map(|&cell| places[cell as usize]).collect();
            let number = numbers[&islands[option.cells[0] as usize]];
            models[number].push(Choice { cells: &cells, ..option });
        }
        models
    }
}
