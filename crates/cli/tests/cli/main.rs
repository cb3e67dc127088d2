//! The `quadrat` command, run as users run it.

mod book;
mod both_ways;
mod catalogues;
mod classroom;
mod conventions;
mod evolomino;
mod field_books;
mod ilp;
mod latin;
mod limits;
mod magic;
mod manual;
mod models;
mod pictures;
mod portuguese;
mod read_back;
mod releases;
mod run;
mod serve;
mod server;
mod setting;
