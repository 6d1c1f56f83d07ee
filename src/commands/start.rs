//! Starting a game, and drawing its secret when no member gives one.

use super::{
    call::{Call, HandlerResult, may_play},
    daily,
};
use crate::{
    chat::{Location, Setup},
    game::{
        Game, Kind, Mode, Puzzle, Rules, Seat,
        anagram::{self, Anagram, Lexicon},
        price::{self, Lot},
    },
    store::{
        Db, StoreError,
        games::{self, Home},
        scene::{self, Scene, Target},
    },
    view::{Refusal, verdict},
    words,
};

/// Which word to draw.
#[derive(Clone, Copy, Default)]
pub struct Draw {
    pub length: Option<usize>,
    /// `None` is the game's own language.
    pub lexicon: Option<Lexicon>,
}

/// A channel where a game may start, checked and not yet written to.
pub struct Vacancy {
    pub scene: Scene,
    setup: Setup,
    opponent_scene: Option<Scene>,
}

/// `/anagram start` and `/prix start`.
pub async fn command(call: &Call, kind: Kind) -> HandlerResult {
    let request = &call.request;
    let draw = Draw {
        length: request.integer("length"),
        lexicon: request.text("language").map(Lexicon::of),
    };
    drawn(call, setup_from_options(call, kind)?, draw).await
}

/// Starts a game whose secret the bot draws.
pub async fn drawn(call: &Call, setup: Setup, draw: Draw) -> HandlerResult {
    call.write(move |db, call| Box::pin(open_drawn(db, call, setup, draw)))
        .await
}

pub fn setup_from_options(call: &Call, kind: Kind) -> Result<Setup, Refusal> {
    let request = &call.request;
    let opponent = request.member_option("opponent");
    if opponent.is_some_and(|opponent| opponent.is_bot) {
        return Err(Refusal::BotsDoNotPlay);
    }
    Ok(Setup {
        kind,
        mode: request
            .text("mode")
            .and_then(Mode::named)
            .unwrap_or(Mode::Together),
        max_tries: request
            .integer("max")
            .or((kind == Kind::Anagram).then_some(anagram::DEFAULT_TRIES)),
        upto: request.integer("upto").unwrap_or(price::DEFAULT_UPTO),
        opponent: opponent.map(|opponent| opponent.id),
    })
}

impl Vacancy {
    /// Checks that this member may start this game here and now.
    pub async fn check(db: &mut Db, call: &Call, setup: Setup) -> HandlerResult<Self> {
        let mut scene = call.scene(db, Target::Latest(setup.kind)).await?;
        may_play(&scene)?;
        let opponent_scene = match setup.opponent {
            None => None,
            Some(user) if user == call.request.member.id => {
                return Err(Refusal::SelfOpponent.into());
            }
            Some(_) if setup.mode == Mode::Race => return Err(Refusal::OpponentInRace.into()),
            Some(_) if call.request.place == Location::BotDm => {
                return Err(Refusal::NobodyElseHere.into());
            }
            Some(user) => Some(scene::load(db, &call.other(user), Target::Nothing).await?),
        };
        if opponent_scene
            .as_ref()
            .is_some_and(|opponent| opponent.is_excluded)
        {
            return Err(Refusal::ExcludedOpponent.into());
        }
        if let Some(live) = scene.game.take_if(|game| game.is_live()) {
            return Err(Refusal::AlreadyLive(Box::new(live), scene.player).into());
        }
        Ok(Self {
            scene,
            setup,
            opponent_scene,
        })
    }

    /// The lexicon of the language that the game will be played in.
    pub fn lexicon(&self, call: &Call) -> Lexicon {
        Lexicon::of(call.public_localizer(&self.scene, None).language.code())
    }

    /// Stores the game. `note` goes with a member's secret.
    pub async fn fill(
        &self,
        db: &mut Db,
        call: &Call,
        puzzle: Puzzle,
        is_set: bool,
        note: Option<String>,
    ) -> HandlerResult<Game> {
        let (member, now) = (&call.request.member, call.context.now());
        let starter = self.scene.enrol(db, &call.visitor(), now).await?;
        let mut names = vec![(starter.player, member.name.clone())];
        let mut opponent = None;
        if let Some((user, scene)) = self.setup.opponent.zip(self.opponent_scene.as_ref()) {
            let player = scene.enrol(db, &call.other(user), now).await?.player;
            names.extend(scene.name.clone().map(|name| (player, name)));
            opponent = Some(Seat {
                player,
                user: Some(user),
            });
        }
        let rules = Rules {
            puzzle,
            mode: self.setup.mode,
            max_tries: self.setup.max_tries,
            starter: Seat {
                player: starter.player,
                user: Some(member.id),
            },
            is_set,
            opponent,
            note,
            language: call.localizer().language.code().to_owned(),
        };
        let number = self.scene.game.as_ref().map_or(1, |last| last.number + 1);
        let mut game = games::insert(
            db,
            Home::Channel(starter.place, call.request.channel),
            number,
            rules,
            now,
        )
        .await?;
        game.names.extend(names);
        Ok(game)
    }
}

async fn open_drawn(db: &mut Db, call: &Call, setup: Setup, draw: Draw) -> HandlerResult {
    let vacancy = Vacancy::check(db, call, setup).await?;
    let puzzle = match setup.kind {
        Kind::Anagram => Puzzle::Anagram(draw_word(db, call, &vacancy, draw).await?),
        Kind::Prix => Puzzle::Prix(Lot::draw(setup.upto, &mut call.rng())),
    };
    let game = vacancy.fill(db, call, puzzle, false, None).await?;
    Ok(verdict::opening(call.public_localizer(&vacancy.scene, Some(&game)), &game).into())
}

async fn draw_word(
    db: &mut Db,
    call: &Call,
    vacancy: &Vacancy,
    draw: Draw,
) -> HandlerResult<Anagram> {
    let mut avoid = daily::todays_words(db, call).await?;
    if let Some(place) = vacancy.scene.place {
        avoid.extend(games::recent_words(db, place, call.request.channel).await?);
    }
    let lexicon = draw.lexicon.unwrap_or_else(|| vacancy.lexicon(call));
    let lengths = draw
        .length
        .map_or(anagram::USUAL_LENGTHS, |length| length..=length);
    let rng = &mut call.rng();
    let secret =
        words::draw(lexicon, lengths, &avoid, rng).ok_or(StoreError::Unreadable("word list"))?;
    Ok(Anagram {
        asked_length: draw.length,
        ..words::shuffled(secret, lexicon, rng)
    })
}
