mod files;
mod inputs;
mod losses;
mod matches;
mod ordinary;
mod people;
mod story;
