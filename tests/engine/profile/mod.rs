mod accuracy;
mod files;
mod fitting;
mod people;
mod playing;
mod support;
