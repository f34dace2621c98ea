//! What the statements, titles and fields beside a position have stated.

use super::lexer::{is_punctuation, normalize, tokenize};
use super::{Rule, Statement, match_row, parse_clauses, stored, title};
use crate::notation::{Key, ReadErrorKind};
use crate::puzzle::Claim;
use crate::rules::{Colour, MoveList, Size};

type Result<T> = core::result::Result<T, ReadErrorKind>;

/// A player, as a statement or a move names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Colour(Colour),
    /// `x` or player 1, or else `o` or player 2.
    Symbol {
        is_x: bool,
    },
}

impl Player {
    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::Colour(colour) => Self::Colour(colour.other()),
            Self::Symbol { is_x } => Self::Symbol { is_x: !is_x },
        }
    }
}

/// What is stated beside a position: its side to move, its size, its game and so on.
///
/// A [`Reader`](crate::notation::Reader) collects these from its own text. Use this type for text
/// that is stored apart from the position, such as the other columns of a sheet.
///
/// ```
/// # use connect4_core::{notation::{Facts, Key, Reader}, rules::Colour};
/// let mut facts = Facts::default();
/// facts.add_note("Puzzle 12: Yellow just moved")?;
/// facts.add_field(Key::Size, "6x5")?;
/// let position = Reader::new().with_facts(facts).read("4453")?.setup.position()?;
/// assert_eq!((position.turn(), position.size().width()), (Some(Colour::Red), 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub(crate) turn: Option<Colour>,
    pub(crate) is_x_next: Option<bool>,
    /// The turn as a bare number, which identifies a player only where the discs have no colours.
    pub(crate) is_one_next: Option<bool>,
    pub(crate) first: Option<Colour>,
    pub(crate) is_x_first: Option<bool>,
    /// Whether `first` is from a statement. A flag only decides between equal disc counts.
    pub(crate) is_first_stated: bool,
    /// The colour that a legend gives to `x`.
    pub(crate) x_colour: Option<Colour>,
    pub(crate) size: Option<Size>,
    width: Option<usize>,
    height: Option<usize>,
    /// A column index, and a row number from 1 if the move is a square.
    pub(crate) last_move: Option<(usize, Option<usize>)>,
    pub(crate) game: Option<MoveList>,
    pub(super) is_zero_based: bool,
    claim: Option<Claim>,
    /// A claim such as `Red wins in 2`, which does not say that its player is to move.
    player_claim: Option<(Player, Claim)>,
    /// Only a puzzle has a use for the claim, so a position is not refused for this.
    has_claim_conflict: bool,
    /// The player of the only prompt.
    pub(crate) prompt: Option<Player>,
    has_prompt: bool,
    /// Whether a title has a token that may determine the side to move.
    pub(crate) has_unclear_turn: bool,
    /// The first two distinct sizes in titles. Two are enough to show that one is not in use.
    pub(crate) title_sizes: [Option<Size>; 2],
}

impl Facts {
    /// Adds the statements of a title or a comment, and records any other token in it that could
    /// change the position. Returns whether `line` consists of statements alone.
    ///
    /// # Errors
    ///
    /// If a statement is invalid, or contradicts an earlier one.
    pub fn add_title(&mut self, line: &str) -> Result<bool> {
        self.add_line(line, false)
    }

    /// The same, for a line that `is_stored` in a puzzle file or not.
    pub(crate) fn add_line(&mut self, line: &str, is_stored: bool) -> Result<bool> {
        let normalized = normalize(line);
        let tokens = tokenize(&normalized);
        let (mut statements, title) = parse_clauses(&tokens);
        let has_title = !title.iter().all(|token| is_punctuation(token));
        if has_title {
            if title::has_unknown_player(&title) && (!is_stored || tokens.len() == 3) {
                return Err(ReadErrorKind::UnknownPlayer);
            }
            title::scan_title(&title, self)?;
        }
        if is_stored {
            // A statement may be applied twice, but a second prompt would cancel the first.
            let is_prompt = |statement: &Statement| statement.rule == Rule::Prompt;
            let has_prompt = statements.iter().any(is_prompt);
            let embedded = stored::find_embedded_statements(&tokens).into_iter();
            statements.extend(embedded.filter(|statement| !(has_prompt && is_prompt(statement))));
            let has_legend = statements.iter().any(Statement::has_legend);
            self.has_unclear_turn |= stored::names_mover(&tokens, has_legend);
        } else {
            // `Red wins in 2` names a player, and does not say whose turn it is.
            let has_player_claim = statements.iter().any(|statement| {
                statement.rule == Rule::Claim && statement.captures.player().is_some()
            });
            self.has_unclear_turn |= has_player_claim || (has_title && title::names_player(&title));
        }
        statements.iter().try_for_each(|statement| self.apply(statement))?;
        Ok(!has_title && !statements.is_empty())
    }

    /// Adds the statements of a note. The rest of `text` is ignored.
    ///
    /// # Errors
    ///
    /// As [`add_title`](Self::add_title).
    pub fn add_note(&mut self, text: &str) -> Result<()> {
        let normalized = normalize(text);
        let tokens = tokenize(&normalized);
        // Every statement has at least two tokens, and most notes are one.
        if tokens.len() < 2 {
            return Ok(());
        }
        let (statements, _) = parse_clauses(&tokens);
        let mut definite = statements.iter().filter(|statement| statement.rule != Rule::Prompt);
        definite.try_for_each(|statement| self.apply(statement))
    }

    /// Adds the `value` of a `key` that a statement can give, such as [`Key::Turn`].
    ///
    /// # Errors
    ///
    /// If `value` is not valid for `key`, or contradicts an earlier statement.
    pub fn add_field(&mut self, key: Key, value: &str) -> Result<()> {
        let normalized = normalize(value);
        let tokens = tokenize(&normalized);
        let is_whole = |_: &Statement, rest: &[&str]| matches!(rest, [] | ["." | "!"]);
        if let Some((statement, _)) = match_row(&tokens, Some(key), &is_whole) {
            return self.apply(&statement);
        }
        let (statements, title) = parse_clauses(&tokens);
        if !statements.is_empty() && title.iter().all(|token| is_punctuation(token)) {
            return statements.iter().try_for_each(|statement| self.apply(statement));
        } else if key == Key::LastMove {
            // Coordinates have too many conventions to read, and matter only if counts are equal.
            self.has_unclear_turn |= !matches!(tokens[..], [] | ["none" | "-"]);
            return Ok(());
        }
        Err(ReadErrorKind::InvalidValue(key.name()))
    }

    fn apply(&mut self, Statement { rule, captures }: &Statement) -> Result<()> {
        if let (Some(colour), Some(is_x)) = (captures.colour, captures.is_x) {
            set_once(&mut self.x_colour, colour.other_if(!is_x))?;
        }
        match (rule, captures.player(), captures.numbers, captures.claim) {
            (Rule::Turn, Some(player), _, None) => self.set_turn(player)?,
            (Rule::Turn, Some(player), _, Some(claim)) => {
                self.set_turn(player)?;
                self.set_claim(claim);
            }
            (Rule::TurnNumber, Some(Player::Symbol { is_x }), ..) => {
                set_once(&mut self.is_one_next, is_x)?;
            }
            (Rule::Prompt, player, ..) => {
                self.prompt = player.filter(|_| !self.has_prompt);
                self.has_unclear_turn |= self.has_prompt;
                self.has_prompt = true;
            }
            (Rule::LastPlayer, Some(player), ..) => self.set_turn(player.opponent())?,
            (Rule::LastMove, ..) if let Some(last_move) = captures.last_move => {
                set_once(&mut self.last_move, last_move)?;
            }
            (Rule::First, Some(player), ..) => self.set_first(player)?,
            (Rule::Size, _, [Some(width), Some(height)], _) => {
                set_once(&mut self.size, Size::new(width, height).map_err(ReadErrorKind::Size)?)?;
            }
            (Rule::Width, _, [Some(width), _], _) => set_once(&mut self.width, width)?,
            (Rule::Height, _, [Some(height), _], _) => set_once(&mut self.height, height)?,
            (Rule::InARow, _, [Some(4), _], _) => {}
            (Rule::InARow | Rule::OtherRules, ..) => return Err(ReadErrorKind::OtherRules),
            (Rule::ZeroBased, ..) => self.is_zero_based = true,
            (Rule::Claim, Some(player), _, Some(claim)) => {
                self.player_claim = Some((player, claim));
            }
            (Rule::Claim, None, _, Some(claim)) => self.set_claim(claim),
            (Rule::WinsIn, _, [Some(moves @ 1..), _], _) => self.set_claim(Claim::WinsIn(moves)),
            (Rule::WinsIn, ..) => return Err(ReadErrorKind::InvalidValue(Key::WinsIn.name())),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn set_turn(&mut self, player: Player) -> Result<()> {
        match player {
            Player::Colour(colour) => set_once(&mut self.turn, colour),
            Player::Symbol { is_x } => set_once(&mut self.is_x_next, is_x),
        }
    }

    pub(crate) fn set_first(&mut self, player: Player) -> Result<()> {
        self.is_first_stated |= matches!(player, Player::Colour(_));
        match player {
            Player::Colour(colour) => set_once(&mut self.first, colour),
            Player::Symbol { is_x } => set_once(&mut self.is_x_first, is_x),
        }
    }

    /// `Red to play and win` agrees with `Win in 3`, which is more exact.
    fn set_claim(&mut self, claim: Claim) {
        match (self.claim, claim) {
            (Some(Claim::WinsIn(_) | Claim::WinsWithin(_)), Claim::Wins) => {}
            (None, _) | (Some(Claim::Wins), Claim::WinsIn(_) | Claim::WinsWithin(_)) => {
                self.claim = Some(claim);
            }
            (Some(first), _) if first == claim => {}
            _ => self.has_claim_conflict = true,
        }
    }

    pub(crate) fn add_title_size(&mut self, size: Size) {
        let index = usize::from(self.title_sizes[0].is_some_and(|first| first != size));
        self.title_sizes[index] = Some(size);
    }

    /// These facts, and from `defaults` whatever they leave open.
    #[must_use]
    pub fn or(self, defaults: Self) -> Self {
        let choose = |is_stated: bool| if is_stated { &self } else { &defaults };
        let has_symbol_turn = self.is_x_next.or(self.is_one_next).is_some();
        let turn = choose(self.turn.is_some() || has_symbol_turn);
        let first = choose(self.first.is_some());
        let size = choose(self.size.is_some() || self.width.and(self.height).is_some());
        let claim = choose(self.claim.is_some() || self.player_claim.is_some());
        let mut merged = Self {
            turn: turn.turn,
            is_x_next: turn.is_x_next,
            is_one_next: turn.is_one_next,
            first: first.first,
            is_first_stated: first.is_first_stated,
            is_x_first: self.is_x_first.or(defaults.is_x_first),
            x_colour: self.x_colour.or(defaults.x_colour),
            size: size.size,
            width: self.width.or(size.width),
            height: self.height.or(size.height),
            last_move: self.last_move.or(defaults.last_move),
            game: self.game.or(defaults.game),
            is_zero_based: self.is_zero_based || defaults.is_zero_based,
            claim: claim.claim,
            player_claim: claim.player_claim,
            has_claim_conflict: claim.has_claim_conflict,
            prompt: choose(self.has_prompt).prompt,
            has_prompt: self.has_prompt || defaults.has_prompt,
            has_unclear_turn: self.has_unclear_turn || defaults.has_unclear_turn,
            title_sizes: self.title_sizes,
        };
        defaults.title_sizes.into_iter().flatten().for_each(|size| merged.add_title_size(size));
        merged
    }

    /// Whether both state the same of the position. Claims and the tokens of titles are ignored.
    pub fn has_same_position_facts(&self, other: &Self) -> bool {
        let Self { claim, player_claim, has_claim_conflict, has_unclear_turn, title_sizes, .. } =
            *other;
        *other
            == Self {
                claim,
                player_claim,
                has_claim_conflict,
                has_unclear_turn,
                title_sizes,
                ..*self
            }
    }

    /// The stated claim about a position in which it is the `mover`'s turn.
    ///
    /// # Errors
    ///
    /// If two stated claims differ.
    pub fn claim(&self, mover: Colour) -> Result<Option<Claim>> {
        let mut facts = *self;
        let x_colour = self.x_colour.unwrap_or(Colour::Yellow);
        let movers = [Player::Colour(mover), Player::Symbol { is_x: mover == x_colour }];
        if let Some((_, claim)) = self.player_claim.filter(|(player, _)| movers.contains(player)) {
            facts.set_claim(claim);
        }
        if facts.has_claim_conflict { Err(ReadErrorKind::Contradiction) } else { Ok(facts.claim) }
    }

    /// The stated size. If only one side is stated, the other is that of 7×6.
    ///
    /// # Errors
    ///
    /// If no board has that size, or a stated side differs from the stated size.
    pub fn size(&self) -> Result<Option<Size>> {
        let mut size = self.size;
        if self.width.or(self.height).is_some() {
            let default = size.unwrap_or_default();
            let width = self.width.unwrap_or(default.width());
            let sides = Size::new(width, self.height.unwrap_or(default.height()));
            set_once(&mut size, sides.map_err(ReadErrorKind::Size)?)?;
        }
        Ok(size)
    }

    /// Whether column numbers are stated to count from 0.
    pub fn is_zero_based(&self) -> bool {
        self.is_zero_based
    }

    /// The colour that started, as stated or as the turn after `move_count` moves implies.
    pub(crate) fn find_starter(&self, move_count: usize) -> Option<Colour> {
        self.first.or(self.turn.map(|turn| turn.other_if(move_count % 2 == 1)))
    }
}

/// Stores `value` in `slot`, and fails if that holds another value.
pub(crate) fn set_once<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> Result<()> {
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(ReadErrorKind::Contradiction) }
}
