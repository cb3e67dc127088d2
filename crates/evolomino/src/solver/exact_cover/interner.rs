//! Items that several threads add and look up, each kept once and known by its number.

use std::hash::{BuildHasher, Hash};
use std::ops::Index;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// An item that is told from the others by a part of it.
pub(super) trait Keyed {
    type Key: Hash + Eq + ?Sized;

    fn key(&self) -> &Self::Key;
}

pub(super) struct Interner<T> {
    items: boxcar::Vec<T>,
    /// The items' numbers by the hashes of their keys, in shards that are locked apart. Where two
    /// keys have one hash, the second takes the next that is free.
    numbers: Vec<Mutex<FxHashMap<u64, u32>>>,
}

impl<T: Keyed> Interner<T> {
    pub(super) fn new(threads: usize) -> Self {
        let shards = (16 * (threads - 1)).next_power_of_two();
        Self { items: boxcar::Vec::new(), numbers: (0..shards).map(|_| Mutex::default()).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.items.count()
    }

    pub(super) fn find(&self, key: &T::Key) -> Option<u32> {
        let mut hash = FxBuildHasher.hash_one(key);
        let numbers = self.shard(hash).lock().unwrap_or_else(PoisonError::into_inner);
        self.probe(&numbers, key, &mut hash)
    }

    /// The item's number, or that of one with its key which another thread has added first.
    pub(super) fn add(&self, item: T) -> u32 {
        let mut hash = FxBuildHasher.hash_one(item.key());
        let mut numbers = self.shard(hash).lock().unwrap_or_else(PoisonError::into_inner);
        self.probe(&numbers, item.key(), &mut hash)
            .unwrap_or_else(|| *numbers.entry(hash).or_insert(self.items.push(item) as u32))
    }

    fn shard(&self, hash: u64) -> &Mutex<FxHashMap<u64, u32>> {
        &self.numbers[(hash >> 32) as usize & (self.numbers.len() - 1)]
    }

    /// Leaves `hash` at a free place if the key is not there.
    fn probe(&self, numbers: &FxHashMap<u64, u32>, key: &T::Key, hash: &mut u64) -> Option<u32> {
        loop {
            let &number = numbers.get(hash)?;
            if self[number].key() == key {
                return Some(number);
            }
            *hash = hash.wrapping_add(1);
        }
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = T;

    fn index(&self, number: u32) -> &T {
        &self.items[number as usize]
    }
}
