//! Reads a compiled Java class, as far as is needed to list its superclass and its methods.
//!
//! The file starts with a numbered list of constants. Its later parts give every name as the
//! number of a constant. A part that is not needed is read only to get past it.

const MAGIC_NUMBER: &[u8] = b"\xca\xfe\xba\xbe";

pub struct ClassFile {
    /// The full name, as in `java.lang.Object`.
    pub superclass: String,
    /// The methods that the class declares itself.
    pub methods: Vec<Member>,
}

/// A field or a method.
pub struct Member {
    access_flags: usize,
    pub name: String,
    /// Its type. For example, `()V` is a method that has no parameters and returns void.
    pub descriptor: String,
}

impl Member {
    pub fn is_public(&self) -> bool {
        self.access_flags & 0x1 != 0
    }

    pub fn is_private(&self) -> bool {
        self.access_flags & 0x2 != 0
    }

    pub fn is_static(&self) -> bool {
        self.access_flags & 0x8 != 0
    }
}

/// Returns `None` if the bytes are not a class file.
pub fn parse(bytes: &[u8]) -> Option<ClassFile> {
    let mut reader = Reader { rest: bytes.strip_prefix(MAGIC_NUMBER)?, constants: Vec::new() };
    let _version = reader.bytes(4)?;
    reader.read_constants()?;
    let _access_flags_and_own_name = reader.bytes(4)?;
    let superclass = reader.class_name()?;
    let interface_count = reader.number(2)?;
    let _interfaces = reader.bytes(2 * interface_count)?;
    let _fields = reader.members()?;
    let methods = reader.members()?;
    Some(ClassFile { superclass, methods })
}

struct Reader<'a> {
    rest: &'a [u8],
    /// The content of each constant, by its number.
    constants: Vec<&'a [u8]>,
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let (bytes, rest) = self.rest.split_at_checked(count)?;
        self.rest = rest;
        Some(bytes)
    }

    /// Reads a number that is `size` bytes long.
    fn number(&mut self, size: usize) -> Option<usize> {
        self.bytes(size).map(big_endian)
    }

    fn read_constants(&mut self) -> Option<()> {
        let count = self.number(2)?;
        // No constant has the number 0.
        self.constants.push(&[]);
        while self.constants.len() < count {
            let kind = self.number(1)?;
            let size = match kind {
                // A text starts with its length.
                1 => self.number(2)?,
                // A class, a string, a method type, a module or a package.
                7 | 8 | 16 | 19 | 20 => 2,
                // A method handle.
                15 => 3,
                // A long or a double.
                5 | 6 => 8,
                _ => 4,
            };
            let content = self.bytes(size)?;
            self.constants.push(content);
            // A long or a double counts as two constants.
            if matches!(kind, 5 | 6) {
                self.constants.push(&[]);
            }
        }
        Some(())
    }

    /// Reads the number of a constant, and returns that constant's content.
    fn constant(&mut self) -> Option<&'a [u8]> {
        let number = self.number(2)?;
        self.constants.get(number).copied()
    }

    fn text(&mut self) -> Option<String> {
        Some(String::from_utf8_lossy(self.constant()?).into())
    }

    /// The constant for a class holds the number of another constant, which is its name.
    fn class_name(&mut self) -> Option<String> {
        let number = big_endian(self.constant()?);
        Some(String::from_utf8_lossy(self.constants.get(number)?).replace('/', "."))
    }

    fn members(&mut self) -> Option<Vec<Member>> {
        let count = self.number(2)?;
        (0..count).map(|_| self.member()).collect()
    }

    fn member(&mut self) -> Option<Member> {
        let access_flags = self.number(2)?;
        let name = self.text()?;
        let descriptor = self.text()?;
        let attribute_count = self.number(2)?;
        for _ in 0..attribute_count {
            let _attribute_name = self.bytes(2)?;
            let size = self.number(4)?;
            let _content = self.bytes(size)?;
        }
        Some(Member { access_flags, name, descriptor })
    }
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte))
}
