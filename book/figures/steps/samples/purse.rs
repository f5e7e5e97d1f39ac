//! A private field, an enum and a `Result`, for chapter 8.

// ANCHOR: purse
pub enum Coin {
    Penny,
    Pound,
}

pub struct Purse {
    pence: usize,
}

impl Purse {
    pub fn pence(&self) -> usize {
        self.pence
    }

    pub fn add(&mut self, coin: Coin) {
        self.pence += [1, 100][coin as usize];
    }
}
// ANCHOR_END: purse

impl Purse {
    // ANCHOR: spend
    /// Pays, or says how many pence are missing.
    pub fn spend(&mut self, price: usize) -> Result<(), usize> {
        if price > self.pence {
            return Err(price - self.pence);
        }
        self.pence -= price;
        Ok(())
    }
    // ANCHOR_END: spend
}

#[test]
fn a_refusal_says_what_is_missing_and_spends_nothing() {
    let mut purse = Purse { pence: 0 };
    purse.add(Coin::Penny);
    purse.add(Coin::Pound);
    assert_eq!([purse.spend(106), purse.spend(2)], [Err(5), Ok(())]);
    assert_eq!(purse.pence(), 99);
}
