// UVa 101, The Blocks Problem.
//
// Each position has a stack of blocks, and an index says where each block is.
// So a command searches for nothing, and costs only the blocks that it moves.

/// The four commands are two independent choices.
#[derive(Clone, Copy)]
pub struct Command {
    pub a: usize,
    pub b: usize,
    /// `move` sends home the blocks above a, and `pile` carries them along.
    pub clear_a: bool,
    /// `onto` sends home the blocks above b, and `over` leaves them there.
    pub clear_b: bool,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub position: usize,
    /// The number of blocks underneath.
    pub height: usize,
}

#[derive(Default)]
pub struct World {
    /// `stacks[p]` lists the blocks on position p, from the bottom up.
    pub stacks: Vec<Vec<usize>>,
    /// `index[b]` is the place of block b.
    pub index: Vec<Place>,
}

impl World {
    /// Starts again with `size` blocks, each alone on the position with its number.
    pub fn reset(&mut self, size: usize) {
        self.stacks.resize(size, Vec::new());
        self.index.resize(size, Place { position: 0, height: 0 });
        for block in 0..size {
            self.cut(block, 0);
            self.put(block, block);
        }
    }

    /// Carries out a command, or ignores it if a and b are in the same stack.
    #[inline(always)]
    pub fn step(&mut self, command: Command) {
        let (from, to) = (self.index[command.a], self.index[command.b]);
        if from.position == to.position {
            return;
        }
        // The lowest `keep` blocks of b's stack stay, and any others go home.
        let top = self.stacks[to.position].len();
        let keep = if command.clear_b { to.height + 1 } else { top };
        for height in keep..top {
            let block = self.stacks[to.position][height];
            self.put(block, block);
        }
        self.cut(to.position, keep);

        // From a upwards, the blocks below the height `limit` go there. Any others go home.
        let top = self.stacks[from.position].len();
        let limit = if command.clear_a { from.height + 1 } else { top };
        for height in from.height..top {
            let block = self.stacks[from.position][height];
            self.put(block, if height < limit { to.position } else { block });
        }
        self.cut(from.position, from.height);
    }

    /// Puts a block on top of the stack on a position.
    #[inline(always)]
    fn put(&mut self, block: usize, position: usize) {
        self.index[block] = Place { position, height: self.stacks[position].len() };
        self.stacks[position].push(block);
    }

    /// Drops all the blocks on a position, except the lowest `keep`.
    #[inline(always)]
    fn cut(&mut self, position: usize, keep: usize) {
        let stack = &mut self.stacks[position];
        stack.truncate(keep);
        // Free the spare room, or a tower would use memory on every position it has left.
        if stack.capacity() > 4 * keep + 32 {
            *stack = stack.to_vec();
        }
    }
}
