use num_bigint::BigUint;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Seeded random numbers that are the same on every machine.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated sequences under a seed, so that parts of a job can run in any order.
    pub(crate) fn stream(seed: u64, number: u64) -> Random {
        Random::new(Random::new(seed).bits() ^ number.wrapping_mul(0xd134_2543_de82_ef95))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`, which is not 0, each exactly as likely (Lemire's method).
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// The same for a bound of any size: random bits, drawn again if they are too large.
    pub(crate) fn below_big(&mut self, bound: &BigUint) -> BigUint {
        let words = bound.bits().div_ceil(32);
        loop {
            let bits = BigUint::new((0..words).map(|_| self.bits() as u32).collect());
            let number = bits >> (32 * words - bound.bits());
            if number < *bound {
                return number;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Random bytes in bulk: eight of [`Random`]'s generators side by side, to fill a vector.
pub(crate) struct RandomBytes([[u64; 8]; 4]);

impl RandomBytes {
    pub(crate) fn new(random: &mut Random) -> RandomBytes {
        RandomBytes([(); 4].map(|()| [(); 8].map(|()| random.bits())))
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, blocks: &mut [[u8; 64]]) {
        let [mut a, mut b, mut c, mut d] = self.0;
        for block in blocks {
            for (lane, bytes) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let (a, b, c, d) = (&mut a[lane], &mut b[lane], &mut c[lane], &mut d[lane]);
                *bytes = a.wrapping_add(*d).rotate_left(23).wrapping_add(*a).to_le_bytes();
                let shifted = *b << 17;
                *c ^= *a;
                *d ^= *b;
                *b ^= *c;
                *a ^= *d;
                *c ^= shifted;
                *d = d.rotate_left(45);
            }
        }
        self.0 = [a, b, c, d];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lane_of_bytes_is_the_library_generator() {
        let mut bytes = RandomBytes::new(&mut Random::new(1));
        let seed = bytes.0.map(|words| words[5].to_le_bytes());
        let mut twin = Xoshiro256PlusPlus::from_seed(seed.as_flattened().try_into().unwrap());
        let mut blocks = [[0; 64]; 20];
        bytes.fill(&mut blocks);
        assert!(blocks.iter().all(|block| block[40..48] == twin.next_u64().to_le_bytes()));
    }
}
