//! Themes: what a drawn word or lot is about.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A theme that comes with the bot. Its name is what the lists, the options and the database hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum BuiltInTheme {
    /// Animals' names.
    Animals,
    /// Food and drink.
    Food,
    /// Parts of the body.
    Body,
    /// Rooms, furniture and utensils.
    Home,
    /// Plants, landscapes and weather.
    Nature,
    /// Trades and professions.
    Jobs,
    /// Sports, their gear and their people.
    Sport,
    /// Countries' names.
    Countries,
    /// Cities' names.
    Cities,
}
