// UVa 101, The Blocks Problem.
//
// Each position has a stack of blocks, and an index says where each block is.
// So a command searches for nothing, and costs only the blocks that it moves.
// Function calls then take about a fifth of the time, so `#[inline(always)]` removes them.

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
    /// Starts again with `size` blocks, each alone at its home: the position with its number.
    pub fn reset(&mut self, size: usize) {
        self.stacks.resize(size, Vec::new());
        self.index.resize(size, Place { position: 0, height: 0 });
        for block in 0..size {
            self.cut(block, 0);
            self.put(block, block);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, command: Command) {
        if self.share_a_stack(command.a, command.b) {
            return;
        }
        if command.clear_a {
            self.send_home_above(command.a);
        }
        if command.clear_b {
            self.send_home_above(command.b);
        }
        self.carry(command.a, command.b);
    }

    pub fn share_a_stack(&self, a: usize, b: usize) -> bool {
        self.index[a].position == self.index[b].position
    }

    #[inline(always)]
    fn send_home_above(&mut self, block: usize) {
        let place = self.index[block];
        for height in place.height + 1..self.stacks[place.position].len() {
            let leaving = self.stacks[place.position][height];
            let home = leaving; // A block's home is the position with the same number.
            self.put(leaving, home);
        }
        self.cut(place.position, place.height + 1);
    }

    /// Puts a, and the blocks above it in the same order, on top of b's stack.
    #[inline(always)]
    fn carry(&mut self, a: usize, b: usize) {
        let (from, to) = (self.index[a], self.index[b]);
        for height in from.height..self.stacks[from.position].len() {
            self.put(self.stacks[from.position][height], to.position);
        }
        self.cut(from.position, from.height);
    }

    #[inline(always)]
    fn put(&mut self, block: usize, position: usize) {
        self.index[block] = Place { position, height: self.stacks[position].len() };
        self.stacks[position].push(block);
    }

    /// Shortens the stack on a position to the given height.
    #[inline(always)]
    fn cut(&mut self, position: usize, height: usize) {
        let stack = &mut self.stacks[position];
        stack.truncate(height);
        // Free the spare room, or a tower would use memory on every position it has left.
        // Freeing copies the stack, so wait until it is under a quarter full. Room for 32
        // blocks may always stay, so that the statement's 24 blocks never cause a copy.
        if stack.capacity() > 4 * height + 32 {
            *stack = stack.to_vec();
        }
    }
}
