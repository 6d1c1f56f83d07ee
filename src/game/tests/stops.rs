//! Who may stop a game, and what becomes of its secret.

use super::games::{STARTER, at, game, lot, play, price_game, word_game};
use crate::{
    game::{Attempt, Disclosure, Foul, Game, Mode, Outcome, Puzzle, Stopper},
    ids::PlayerId,
};

fn stopped_by(game: &Game, stopper: Stopper, seconds: i64) -> Result<Outcome, Foul> {
    let mut game = game.clone();
    game.stop(stopper, at(seconds))?;
    Ok(game.outcome().unwrap())
}

fn member(player: i64) -> Stopper {
    Stopper {
        player: Some(PlayerId(player)),
        is_moderator: false,
        disclosure: None,
    }
}

#[test]
fn having_guessed_gives_no_right_to_stop() {
    let may_stop = |game: &Game, player, seconds| stopped_by(game, member(player), seconds).is_ok();
    for mode in [Mode::Together, Mode::Race] {
        let game = &mut game(Puzzle::Prix(lot(917, 1000)), mode, None);
        play(game, STARTER, 0, Attempt::Price(1)).unwrap();
        assert_eq!(
            [STARTER, 2].map(|player| may_stop(game, player, 0)),
            [true, false]
        );
        play(game, 2, 100, Attempt::Price(2)).unwrap();
        assert_eq!(
            [STARTER, 2].map(|player| may_stop(game, player, 699)),
            [false, false]
        );
        assert!(may_stop(game, 3, 700));
    }
    let game = &mut word_game("potence", 7);
    play(game, 2, 0, Attempt::Hint).unwrap();
    assert_eq!(
        [599, 600].map(|seconds| may_stop(game, 2, seconds)),
        [false, true]
    );
    assert!(may_stop(game, STARTER, 0));
}

#[test]
fn a_moderator_chooses_to_reveal_or_hide_only_another_members_secret() {
    let moderator = |player, disclosure| Stopper {
        is_moderator: true,
        disclosure,
        ..member(player)
    };
    let secret = &word_game("potence", 7);
    for (disclosure, outcome) in [
        (None, Err(Foul::RevealOrHide)),
        (Some(Disclosure::Reveal), Ok(Outcome::Stopped)),
        (Some(Disclosure::Hide), Ok(Outcome::Withheld)),
    ] {
        assert_eq!(stopped_by(secret, moderator(9, disclosure), 0), outcome);
    }
    assert_eq!(
        stopped_by(secret, moderator(STARTER, None), 0),
        Ok(Outcome::Stopped)
    );
    assert_eq!(
        stopped_by(&price_game(None), moderator(9, None), 0),
        Ok(Outcome::Stopped)
    );

    let demoted = Stopper {
        disclosure: Some(Disclosure::Hide),
        ..member(9)
    };
    assert_eq!(stopped_by(secret, demoted, 3600), Err(Foul::NotYoursToHide));
}
