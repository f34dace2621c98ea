//! Bits from bytes. Nothing here bears on soundness, since what is read is only advice.

/// The first three bytes of a certificate.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// How many positions the checker will have to remember.
    pub positions: usize,
    /// Whether the pairing rule closes branches.
    pub uses_pairing: bool,
    /// Whether the moves that close a branch are left out, for the checker to find.
    pub is_terse: bool,
}

impl Header {
    /// The bits that count the positions.
    pub const COUNT_BITS: u32 = 21;
}

/// Reads numbers from a certificate, lowest bit first.
#[derive(Debug)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    /// Bits that have left `bytes` but are not yet read, and how many.
    buffer: u32,
    buffered: u32,
    is_damaged: bool,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `certificate`.
    pub const fn new(certificate: &'a [u8]) -> Self {
        Self { bytes: certificate, buffer: 0, buffered: 0, is_damaged: false }
    }

    /// Reads the header.
    pub const fn header(&mut self) -> Header {
        let positions = self.number(Header::COUNT_BITS);
        let (uses_pairing, is_terse) = (self.number(1) == 1, self.number(1) == 1);
        // The last bit is kept for a later format.
        self.is_damaged |= self.number(1) == 1;
        Header { positions, uses_pairing, is_terse }
    }

    /// Reads a number of up to 24 `bits`. Past the end every bit is 0.
    #[inline(always)]
    pub const fn number(&mut self, bits: u32) -> usize {
        while self.buffered < bits {
            if let [byte, rest @ ..] = self.bytes {
                self.buffer += (*byte as u32) << self.buffered;
                self.bytes = rest;
            } else {
                self.is_damaged = true;
            }
            self.buffered += 8;
        }
        let number = self.buffer & !(u32::MAX << bits);
        self.buffer >>= bits;
        self.buffered -= bits;
        number as usize
    }

    /// Whether just the whole certificate was read, but for zeros that fill its last byte.
    pub(crate) const fn is_finished(&self) -> bool {
        self.bytes.is_empty() && self.buffer == 0 && !self.is_damaged
    }
}
