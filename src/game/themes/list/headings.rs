//! The words by which people name a list's columns, its title and its totals. They are in lower case, with
//! no accents.

use crate::game::{
    prices::money::{Currency, read_money},
    typed_text::comparable,
};

const WORDS: &str = "word words mot mots term terms terme termes vocabulary vocabulaire vocab answer \
    answers reponse reponses solution expression palabra palabras respuesta termino wort worter \
    vokabel begriff antwort parola palavra";
const ITEMS: &str = "name item items objet objets lot lots article articles product produit nom \
    designation libelle dish plat object producto articulo nombre artikel produkt";
const CLUES: &str = "clue clues hint hints indice indices piste pistes definition definitions \
    description meaning sens signification translation traduction question pista definicion \
    traduccion significado hinweis bedeutung ubersetzung frage indizio traduzione dica traducao";
const PRICES: &str = "price prices prix cost cout tarif precio preis prezzo preco";
/// These head prices only in a table that has no better column for them.
const AMOUNTS: &str = "amount montant value valeur total importe betrag";
/// What may stand beside a heading of prices, as in `Prix de vente` or `Unit price`.
const QUALIFIERS: &str = "en in de vente unitaire unit ttc ht retail sale selling your votre ton";
/// The headings of columns that are never played.
const OTHERS: &str = "n no nb nr num numero number id ref reference code sku qty qte quantity \
    quantite category categorie tags tag type genre gender level niveau date week semaine lesson \
    lecon unit unite theme stock timestamp horodateur email courriel";
/// These columns are clues only if the table has no other.
const NOTES: &str = "note notes comment comments commentaire commentaires remarque example exemple";
/// The names of each language, of each side of a card, and of each half of a pair that classes learn.
const SIDES: [&str; 15] = [
    "francais french frances franzosisch fr",
    "anglais english ingles englisch en",
    "espagnol spanish espanol spanisch es",
    "allemand german aleman deutsch de",
    "italien italian italiano",
    "portugais portuguese portugues",
    "front recto",
    "back verso",
    "singulier singular",
    "pluriel plural",
    "masculin masculine",
    "feminin feminine",
    "pays country",
    "capitale capital",
    "infinitif infinitive",
];
const TOTALS: &str = "total totals totaux subtotal somme sum summe gesamt tva vat tax taxes moyenne \
    average cb especes rendu cash change";
const BESIDE_A_TOTAL: &str =
    "sous sub grand general ttc ht a payer due price prix cost amount du dont budget";
const TITLES: &str = "theme title titre topic week semaine lesson lecon unit unite chapter chapitre \
    vocabulary vocabulaire vocab list liste words mots homework devoirs class classe spellings dictee";
/// The numbers from 0 to 20, then the tens, a hundred and a thousand, in each language.
const NUMBERS: [&str; 4] = [
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize - - - \
    vingt trente quarante cinquante soixante septante huitante nonante cent mille",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety \
    hundred thousand",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince \
    dieciseis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta \
    ochenta noventa cien mil",
    "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn \
    sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig funfzig sechzig siebzig achtzig \
    neunzig hundert tausend",
];

/// What a heading says of its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// It has the words.
    Word,
    /// It has the items, or else the words.
    Item,
    /// It has the clues.
    Clue,
    /// It has the prices.
    Price,
    /// It has sums of money, which may be the prices.
    Amount,
    /// It has one language, or one side of the cards or pairs. Two names of the same one have the same number.
    Side(usize),
    /// It has remarks.
    Note,
    /// It has ids, quantities or categories.
    Other,
}

impl Heading {
    /// What a cell means as a heading, if it is a known one.
    pub fn of(cell: &str) -> Option<Self> {
        const LONGEST: usize = 40;
        if cell.len() > LONGEST {
            return None;
        }
        let label = label(cell);
        let named = [
            (WORDS, Self::Word),
            (ITEMS, Self::Item),
            (CLUES, Self::Clue),
            (PRICES, Self::Price),
            (AMOUNTS, Self::Amount),
            (NOTES, Self::Note),
            (OTHERS, Self::Other),
        ];
        let sides = (0..)
            .zip(SIDES)
            .map(|(side, names)| (names, Self::Side(side)));
        let known = |word: &str| {
            let mut all = named.into_iter().chain(sides.clone());
            all.find(|(names, _)| is_one_of(names, word))
                .map(|(_, it)| it)
        };
        let has_one_capital =
            cell.starts_with(char::is_uppercase) && cell.matches(char::is_uppercase).count() == 1;
        match label.split(' ').collect::<Vec<_>>()[..] {
            [""] if cell == "#" => Some(Self::Other),
            [only] => known(only),
            // `Price per kg` and `Prix estimé` head prices, whatever follows.
            [first, ..] if is_one_of(PRICES, first) && has_one_capital && !names_a_total(cell) => {
                Some(Self::Price)
            }
            ref words => Self::of_phrase(words, known),
        }
    }

    /// The meaning of a heading such as `Unit price`, `French word` or `Item name`.
    fn of_phrase(words: &[&str], known: impl Fn(&str) -> Option<Self>) -> Option<Self> {
        let is_beside =
            |word: &str| is_one_of(QUALIFIERS, word) || word == "du" || currency_in(word).is_some();
        // Most cells are no heading, and this finds that out soonest.
        words.iter().find_map(|word| known(word))?;
        let others = words.iter().filter(|word| !is_beside(word));
        let meanings: Vec<Self> = others.map(|word| known(word)).collect::<Option<_>>()?;
        match meanings[..] {
            [only] => Some(only),
            [Self::Side(_), other] | [other, Self::Side(_)] => Some(other),
            [Self::Amount, Self::Price] | [Self::Price, Self::Amount] => Some(Self::Amount),
            [Self::Item | Self::Word, other] => Some(other),
            [other, Self::Item | Self::Word] => Some(other),
            _ => None,
        }
    }
}

/// The currency that a heading names, as `Prix (€)` does.
pub fn currency_in(cell: &str) -> Option<Currency> {
    let mut words = cell.split([' ', '(', ')', '[', ']', '_']);
    words.find_map(|word| read_money(&format!("1 {word}"))?.currency)
}

/// Whether a cell names a sum of the rows above it.
pub fn names_a_total(cell: &str) -> bool {
    let label = label(cell);
    let words = label
        .split(' ')
        .filter(|it| it.contains(char::is_alphabetic));
    let mut words = words
        .filter(|word| !is_one_of(BESIDE_A_TOTAL, word))
        .peekable();
    words.peek().is_some() && words.all(|word| is_one_of(TOTALS, word))
}

/// Whether a text has a word that titles have, such as `Week` or `Vocabulaire`.
pub fn sounds_like_a_title(text: &str) -> bool {
    label(text).split(' ').any(|word| is_one_of(TITLES, word))
}

/// The number that a cell spells, as `vingt et un` or `two hundred` does.
pub fn number_spelled_by(cell: &str) -> Option<u64> {
    let value_of = |word: &str| {
        let position = |names: &str| names.split(' ').position(|it| it == word);
        let mut values = (0..=20).chain((30..=100).step_by(10)).chain([1000]);
        values.nth(NUMBERS.into_iter().find_map(position)?)
    };
    let label = label(cell)
        .replace("vingts", "vingt")
        .replace("cents", "cent");
    let (mut thousands, mut rest) = (0, 0_u64);
    for word in label.split(' ').filter(|it| !is_one_of("et and a y", it)) {
        match value_of(word)? {
            1000 => (thousands, rest) = (rest.max(1), 0),
            100 => rest = rest.clamp(1, 99) * 100,
            // In French, eighty is four twenties.
            20 if rest % 100 == 4 => rest += 76,
            value => rest += value,
        }
    }
    Some(thousands * 1000 + rest)
}

fn is_one_of(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| name == word)
}

/// A cell without its unit and its punctuation: `Prix (€)` is `prix`.
fn label(cell: &str) -> String {
    let before_unit = cell.split(['(', '[']).next().unwrap_or_default();
    comparable(&before_unit.replace(|c: char| !c.is_alphanumeric(), " "))
}
