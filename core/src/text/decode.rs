//! Bytes to text. Every file and stream that we read comes through here.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

/// A stream of UTF-8, or of UTF-16 with a byte-order mark, as UTF-8 with no mark. It gives all the
/// text before any other bytes, and then an error that names their line.
#[derive(Debug)]
pub struct TextStream<R> {
    source: BufReader<R>,
    /// Gone once the text has ended.
    decoder: Option<Decoder>,
    text: Cursor<String>,
    line_ends: usize,
    is_broken: bool,
}

impl<R: Read> TextStream<R> {
    /// Decodes `source` as it is read.
    pub fn new(source: R) -> Self {
        let (source, decoder) = (BufReader::new(source), Some(UTF_8.new_decoder()));
        Self { source, decoder, text: Cursor::default(), line_ends: 0, is_broken: false }
    }
}

impl<R: Read> Read for TextStream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() {
            if self.is_broken {
                let line = self.line_ends + 1;
                let message = format!("line {line} is not UTF-8: save it as UTF-8 text");
                return Err(io::Error::new(ErrorKind::InvalidData, message));
            }
            let Some(decoder) = &mut self.decoder else { break };
            let (bytes, mut text) = (self.source.fill_buf()?, String::with_capacity(1 << 14));
            let is_last = bytes.is_empty();
            let (result, used) =
                decoder.decode_to_string_without_replacement(bytes, &mut text, is_last);
            self.source.consume(used);
            self.decoder.take_if(|_| is_last);
            // No text has a zero in it, but UTF-32 and unmarked UTF-16 are full of them.
            let zero = text.find('\0');
            text.truncate(zero.unwrap_or(text.len()));
            self.is_broken = zero.is_some() || matches!(result, DecoderResult::Malformed(..));
            self.line_ends += text.matches('\n').count();
            self.text = Cursor::new(text);
        }
        self.text.read(buffer)
    }
}

/// The whole of a [`TextStream`].
///
/// # Errors
///
/// If reading fails, if the bytes are not text, or as soon as they pass the limit.
pub fn read_text(source: impl Read, megabytes: usize) -> io::Result<String> {
    let mut source = source.take(((megabytes as u64) << 20) + 1);
    let text = io::read_to_string(TextStream::new(&mut source));
    io::copy(&mut source, &mut io::sink())?;
    let too_large = format!("it is over the limit of {megabytes} MB");
    if source.limit() == 0 { Err(io::Error::new(ErrorKind::FileTooLarge, too_large)) } else { text }
}
