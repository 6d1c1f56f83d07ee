mod zones;

pub mod posting;
