mod altered;
mod branches;
mod divergence;
mod journal;
mod recording;
mod size;
