//! The blocks and the rules that move them.
//!
//! Nothing is ever put on an empty position, so position p is either empty or
//! has block p at the bottom. Its stack therefore keeps p as its first entry
//! for good, and block p is at home unless some other stack holds it. Sending
//! blocks home is then just cutting a stack short, and with an index of where
//! each block was last put, a command costs only the blocks that it carries.

/// The four commands are two independent choices.
#[derive(Clone, Copy)]
pub struct Command {
    pub a: usize,
    pub b: usize,
    /// `move` sends home the blocks above a; `pile` carries them along.
    pub clear_a: bool,
    /// `onto` sends home the blocks above b; `over` leaves them there.
    pub clear_b: bool,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub position: usize,
    /// The number of blocks underneath.
    pub height: usize,
}

#[derive(Clone, Default)]
pub struct World {
    /// By position. Those past the size are spares from a larger world.
    stacks: Vec<Vec<usize>>,
    /// By block: where it was last put.
    index: Vec<Place>,
}

impl World {
    pub fn new(size: usize) -> World {
        let mut world = World::default();
        world.reset(size);
        world
    }

    /// Starts again with `size` blocks, in the memory that the last world used.
    pub fn reset(&mut self, size: usize) {
        for position in 0..self.size() {
            self.cut(position, 1);
        }
        self.stacks.extend((self.stacks.len()..size).map(|block| vec![block]));
        self.index.clear();
        self.index.extend((0..size).map(home));
    }

    pub fn size(&self) -> usize {
        self.index.len()
    }

    /// A block is where it was last put, unless it has since been cut off.
    pub fn find(&self, block: usize) -> Place {
        let place = self.index[block];
        let stack = &self.stacks[place.position];
        if stack[place.height.min(stack.len() - 1)] == block {
            place
        } else {
            home(block)
        }
    }

    pub fn is_home(&self, block: usize) -> bool {
        self.find(block).position == block
    }

    /// The blocks on a position, from the bottom up.
    pub fn stack(&self, position: usize) -> &[usize] {
        if self.is_home(position) {
            &self.stacks[position]
        } else {
            &[]
        }
    }

    /// Carries out a command. Returns false if the rules say to ignore it.
    #[inline(always)]
    pub fn step(&mut self, command: Command) -> bool {
        let from = self.find(command.a);
        let to = self.find(command.b);
        if from.position == to.position {
            return false;
        }
        let top = self.height_after(from, command.clear_a);
        self.cut(to.position, self.height_after(to, command.clear_b));
        for level in from.height..top {
            let height = self.stacks[to.position].len();
            let block = self.stacks[from.position][level];
            self.stacks[to.position].push(block);
            self.index[block] = Place { height, ..to };
        }
        self.cut(from.position, from.height.max(1));
        true
    }

    /// How tall the stack at `place` is, once cleared above there if `clear`.
    /// It is arithmetic, since an `if` on a random command is often guessed wrong.
    pub fn height_after(&self, place: Place, clear: bool) -> usize {
        let reach = place.height + 1 + usize::from(!clear) * self.size();
        reach.min(self.stacks[place.position].len())
    }

    #[inline(always)]
    fn cut(&mut self, position: usize, height: usize) {
        let stack = &mut self.stacks[position];
        stack.truncate(height);
        // Otherwise a tower that visits every position leaves n * n slots behind.
        // A copy frees the whole buffer, where shrinking in place would leave holes.
        if stack.capacity() > 4 * height + 32 {
            *stack = stack.to_vec();
        }
    }
}

fn home(block: usize) -> Place {
    Place { position: block, height: 0 }
}
