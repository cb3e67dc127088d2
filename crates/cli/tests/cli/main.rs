//! The `quadrat` command, run as users run it.

mod conventions;
mod evolomino;
mod manual;
mod run;
