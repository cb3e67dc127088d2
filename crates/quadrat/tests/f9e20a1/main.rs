//! A program written against the release f9e20a1. It must compile and pass in every later release,
//! so it is never edited.

mod program;
mod signatures;
