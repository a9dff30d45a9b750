//! Searches for a smaller case that still fails.
//!
//! In both functions `fails` returns `None` to stop the search, which then returns `None`.

/// Removes runs of items, the longest runs first, wherever the rest still fail.
pub fn drop_items<T: Clone>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Option<bool>,
) -> Option<Vec<T>> {
    let mut run = items.len();
    while run > 0 {
        let mut end = items.len();
        while end >= run {
            let shorter = [&items[..end - run], &items[end..]].concat();
            if fails(&shorter)? {
                items = shorter;
                end -= run;
            } else {
                // Pairs are tried at every offset, since two steps often cancel.
                end -= if run == 2 { 1 } else { run };
            }
        }
        run = if run == 3 { 2 } else { run / 2 };
    }
    Some(items)
}

/// Given that `size` fails, bisects to find a size that fails while the one below does not.
pub fn least_failing(size: usize, mut fails: impl FnMut(usize) -> Option<bool>) -> Option<usize> {
    let (mut low, mut high) = (0, size);
    while low < high {
        let middle = (low + high) / 2;
        if fails(middle)? {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(high)
}
