//! Numbers that start on a cache line, so that no load of a register straddles two.

use std::ops::{Deref, DerefMut};

const LINE_BYTES: usize = 64;

#[derive(Default)]
pub struct Aligned<T> {
    items: Vec<T>,
    start: usize,
}

impl<T: Copy + Default> Aligned<T> {
    pub fn zeros(length: usize) -> Aligned<T> {
        let mut items = vec![T::default(); length + LINE_BYTES / size_of::<T>()];
        let start = items.as_ptr().addr().wrapping_neg() % LINE_BYTES / size_of::<T>();
        items.truncate(start + length);
        Aligned { items, start }
    }

    /// What it held may be lost.
    pub fn make_room(&mut self, length: usize) {
        if self.len() < length {
            *self = Aligned::zeros(length);
        }
    }
}

impl<T: Copy + Default> Clone for Aligned<T> {
    fn clone(&self) -> Aligned<T> {
        let mut copy = Aligned::zeros(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.start..]
    }
}
