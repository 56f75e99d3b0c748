mod misses;
mod records;
