//! Runs the built program as its users do.

mod certificates;
mod check;
mod contest;
mod counting;
mod docs;
mod export;
mod judges;
mod large;
mod layers;
mod limits;
mod program;
mod promises;
mod proofs;
mod puzzles;
mod rooms;
mod rules;
mod scripts;
mod serve;
mod served;
mod sources;
mod streams;
mod students;
mod sweep;
mod workshop;
