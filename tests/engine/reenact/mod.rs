mod files;
mod inputs;
mod losses;
mod matches;
mod notes;
mod ordinary;
mod people;
mod story;
