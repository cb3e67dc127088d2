//! The `quadrat` command, run as users run it.

mod conventions;
mod evolomino;
mod ilp;
mod manual;
mod run;
mod setting;
