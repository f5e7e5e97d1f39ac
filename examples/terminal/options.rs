//! The command line, and the deal that it asks for.

use std::path::PathBuf;
use std::str::FromStr;

use lexopt::{Arg, Parser, ValueExt};
use set_by_step::set::{Card, Fill, Game, read_cards, shuffled_deck};
use set_by_step::stage::{Error, Seed, io};

pub const HELP: &str = "\
Set in a terminal

Flags:
  --seed N       Deal the game with this number
  --cards FILE   Deal these cards first, then the rest shuffled
  --table N      Keep N cards on the table, from 3 to 21, instead of 12
  --junior       Play with only the 27 solid cards
  --barred       Show the cards as |3,G,S,D|, even where pictures would fit
  --help         Print this text

Type one of these, and then Enter:
  a b c          Take three cards, by label (abc will do), by code or in words
  hint, ?        How many sets there are; ask again for one card, two, three
  help           What to type, and what a card's letters mean
  quit           Leave the game; so do Ctrl-C and the end of the input
  (nothing)      Draw the table again, to fit a resized window

Set the variable NO_COLOR to play without colour.
";

struct TableSize(usize);

impl FromStr for TableSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TableSize, Self::Err> {
        let size = text.parse().ok().filter(|size| (3..=Game::LARGEST_SIZE).contains(size));
        size.map(TableSize).ok_or("expected a table of 3 to 21 cards")
    }
}

pub struct Options {
    pub seed: Seed,
    pub barred: bool,
    cards: Option<PathBuf>,
    table: TableSize,
    junior: bool,
}

impl Options {
    /// Reads the command line. `None` means that it asks for help.
    pub fn read() -> Result<Option<Options>, Error> {
        let mut options = Options {
            seed: io::fresh_seed(),
            barred: false,
            cards: None,
            table: TableSize(Game::USUAL_SIZE),
            junior: false,
        };
        let mut parser = Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("seed") => options.seed = parser.value()?.parse()?,
                Arg::Long("cards") if options.cards.is_some() => {
                    return Err(Error::usage("--cards takes one file, but has two."));
                }
                Arg::Long("cards") => options.cards = Some(parser.value()?.into()),
                Arg::Long("table") => options.table = parser.value()?.parse()?,
                Arg::Long("junior") => options.junior = true,
                Arg::Long("barred") => options.barred = true,
                Arg::Long("help") | Arg::Short('h') => return Ok(None),
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(Some(options))
    }

    // ANCHOR: deal
    pub fn deal(&self) -> Result<Game, Error> {
        let mut deck = shuffled_deck(self.seed, &self.first_cards()?);
        deck.retain(|&card| self.plays_with(card));
        Ok(Game::with_table_size(deck, self.table.0))
    }

    fn plays_with(&self, card: Card) -> bool {
        !self.junior || card.fill() == Fill::Solid
    }
    // ANCHOR_END: deal

    fn first_cards(&self) -> Result<Vec<Card>, Error> {
        let Some(path) = &self.cards else { return Ok(Vec::new()) };
        let file = io::read_file(path)?;
        let cards = read_cards(&file.text()).map_err(|error| error.at(&file.name))?;
        match cards.iter().find(|&&card| !self.plays_with(card)) {
            None => Ok(cards),
            Some(card) => Err(Error::failed(format!(
                "{}: {card} is not in the junior deck. Use only solid cards, or drop --junior.",
                file.name
            ))),
        }
    }
}
