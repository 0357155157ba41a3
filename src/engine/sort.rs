//! A heapsort. Each use of the standard library's sorts adds a kilobyte of compressed wasm.

/// Equal keys may come out in any order, though in the same one every time.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if items.is_sorted_by_key(&key) {
        return;
    }
    let sink = |heap: &mut [T], mut parent: usize| {
        while let left = 2 * parent + 1
            && left < heap.len()
        {
            let right_wins = left + 1 < heap.len() && key(&heap[left]) < key(&heap[left + 1]);
            let child = left + usize::from(right_wins);
            if key(&heap[parent]) >= key(&heap[child]) {
                break;
            }
            heap.swap(parent, child);
            parent = child;
        }
    };
    for parent in (0..items.len() / 2).rev() {
        sink(items, parent);
    }
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sink(&mut items[..end], 0);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Rng;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut rng = Rng::new(1);
        for length in (0..40).cycle().take(800) {
            let mut ours: Vec<usize> = (0..length).map(|_| rng.below(30)).collect();
            let mut theirs = ours.clone();
            super::sort_by_key(&mut ours, |&item| item);
            theirs.sort_unstable();
            assert_eq!(ours, theirs);
        }
    }
}
