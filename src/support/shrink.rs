//! The step that every shrinker shares: leave things out while the failure stays.

/// Drops runs of items, long runs first, wherever `fails` holds without them.
pub fn drop_items<T: Clone>(mut items: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut run = items.len();
    while run > 0 {
        let mut end = items.len();
        while end >= run {
            let shorter = [&items[..end - run], &items[end..]].concat();
            if fails(&shorter) {
                items = shorter;
                end -= run;
            } else {
                // Pairs are tried at every offset, since two steps often cancel.
                end -= if run == 2 { 1 } else { run };
            }
        }
        run = if run == 3 { 2 } else { run / 2 };
    }
    items
}
