//! GIF's LZW, for frames that are nearly all transparent. A general encoder takes a step for each
//! pixel, which would be most of an export's time; this one takes a transparent run in one.

use super::palette::TRANSPARENT;

const MOST_CODES: usize = 1 << 12;

/// The minimum code size, then the codes. No index is above `highest`.
pub fn compress(mut indices: &[u8], highest: u8) -> Vec<u8> {
    let index_bits = (u8::BITS - highest.leading_zeros()).max(2);
    let clear = 1 << index_bits;
    let mut out = BitWriter { bytes: vec![index_bits as u8], pending: 0, pending_bits: 0 };
    let mut table = Table::new(clear);
    out.push(clear, table.code_bits());
    while !indices.is_empty() {
        let (code, length) = table.longest_prefix(indices);
        out.push(code, table.code_bits());
        indices = &indices[length..];
        if table.strings.len() == MOST_CODES {
            out.push(clear, table.code_bits());
            table = Table::new(clear);
        } else {
            // After the last code too, because a decoder sizes the end code as if more followed.
            table.extend(code, indices.first().copied().unwrap_or(TRANSPARENT));
        }
    }
    out.push(clear + 1, table.code_bits());
    out.finish()
}

/// A string of indices that has a code. No string has the code 0 as a child, so 0 is none.
#[derive(Clone, Copy, Default)]
struct Entry {
    last: u8,
    first_child: u16,
    next_sibling: u16,
}

struct Table {
    /// By code.
    strings: Vec<Entry>,
    /// The codes of one transparent pixel, of two, and so on.
    runs: Vec<u16>,
}

impl Table {
    fn new(clear: u16) -> Self {
        let strings = vec![Entry::default(); usize::from(clear) + 2];
        Self { strings, runs: vec![TRANSPARENT.into()] }
    }

    fn code_bits(&self) -> u32 {
        usize::BITS - (self.strings.len() - 1).leading_zeros()
    }

    /// The code and the length of the longest known string that `indices` starts with.
    fn longest_prefix(&self, indices: &[u8]) -> (u16, usize) {
        let (mut code, mut length) =
            match transparent_run(&indices[..indices.len().min(self.runs.len())]) {
                0 => (indices[0].into(), 1),
                run => (self.runs[run - 1], run),
            };
        while let Some(child) = indices.get(length).and_then(|next| self.child(code, *next)) {
            (code, length) = (child, length + 1);
        }
        (code, length)
    }

    fn child(&self, code: u16, last: u8) -> Option<u16> {
        let mut child = self.strings[usize::from(code)].first_child;
        while child != 0 && self.strings[usize::from(child)].last != last {
            child = self.strings[usize::from(child)].next_sibling;
        }
        (child != 0).then_some(child)
    }

    /// Gives the next code to the string of `code` followed by `last`.
    fn extend(&mut self, code: u16, last: u8) {
        let new = self.strings.len() as u16;
        let next_sibling = std::mem::replace(&mut self.strings[usize::from(code)].first_child, new);
        self.strings.push(Entry { last, first_child: 0, next_sibling });
        if last == TRANSPARENT && self.runs.last() == Some(&code) {
            self.runs.push(new);
        }
    }
}

/// How many transparent pixels `indices` starts with.
fn transparent_run(indices: &[u8]) -> usize {
    const BLOCK: [u8; 16] = [TRANSPARENT; 16];
    let blocks = indices.as_chunks().0.iter().take_while(|block| **block == BLOCK).count();
    let rest = &indices[blocks * BLOCK.len()..];
    blocks * BLOCK.len() + rest.iter().take_while(|index| **index == TRANSPARENT).count()
}

struct BitWriter {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl BitWriter {
    fn push(&mut self, code: u16, bits: u32) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.push(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Fails unless the codes run to an end code.
    fn decoded(packed: &[u8]) -> Vec<u8> {
        weezl::decode::Decoder::new(weezl::BitOrder::Lsb, packed[0]).decode(&packed[1..]).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn runs_and_noise_decode_to_what_they_were(
            mask in prop::sample::select(vec![1, 7, 63, 255]),
            pieces in vec((0..400_usize, vec(any::<u8>(), 1..100)), 1..120),
        ) {
            let mut indices = Vec::new();
            for (run, noise) in pieces {
                indices.extend(noise.iter().map(|index| index & mask));
                indices.resize(indices.len() + run, TRANSPARENT);
            }
            prop_assert_eq!(decoded(&compress(&indices, mask)), indices);
        }
    }

    #[test]
    fn it_may_end_at_any_code_size_and_on_a_full_table() {
        let noise: Vec<_> = (0..4400_u32).map(|it| (it.wrapping_pow(3) >> 9) as u8).collect();
        for length in (1..300).chain(3800..noise.len()) {
            assert_eq!(decoded(&compress(&noise[..length], 255)), noise[..length]);
        }
    }
}
