//! Whatever is sent, there is no fault and no reply past Discord's limits: the stage checks both on
//! every answer.

use std::sync::LazyLock;

use proptest::{
    prelude::*,
    strategy::ValueTree,
    string::{RegexGeneratorStrategy, string_regex},
    test_runner::TestRunner,
};

use super::{stage::Stage, transcript};
use crate::{
    chat::{Action, Input, Location, Member, OptionKind, Response, Role, Value, Visibility},
    features::matches::{
        commands::turn::{Turn, report_turn, take_turn},
        engine::schedule::PageReceipt,
    },
    game::tests::helpers::seeded,
    ids::{MatchId, RoleId, UserId},
    router::specs,
};

type Pattern = LazyLock<RegexGeneratorStrategy<String>>;

static TEXT: Pattern = Pattern::new(|| {
    pattern("potence|tecnpoe|lots|pays|off|917|[0-9]{1,4}|[a-c]{3}||(?s:.){0,110}|[*_`😀]{90,100}")
});
static ACTION: Pattern = Pattern::new(|| {
    pattern("guess|hint|shuffle|status|stop|moderate|again|review|share-review|set|use-draft")
});
static ID_PART: Pattern = Pattern::new(|| {
    pattern(
        "|0|1|-1|7|1000|4294967295|18446744073709551615|9223372036854775807|\
         -9223372036854775808|prix|anagram|race|daily|together|season|both|wins|tries|server|erase|\
         forget|start|stop|guess|estimate|bring-lot|more-points|.{0,3}",
    )
});

fn pattern(regex: &str) -> RegexGeneratorStrategy<String> {
    string_regex(regex).unwrap()
}

fn draw<T>(runner: &mut TestRunner, strategy: impl Strategy<Value = T>) -> T {
    strategy.new_tree(runner).unwrap().current()
}

fn command(stage: &Stage, runner: &mut TestRunner) -> Input {
    let spec = draw(runner, prop::sample::select(specs().collect::<Vec<_>>()));
    let mut options = Vec::new();
    for option in spec.options {
        let value = match option.kind {
            _ if draw(runner, 0..20) == 0 => Value::Text(draw(runner, &*TEXT)),
            _ if !option.is_required && draw(runner, 0..3) > 0 => continue,
            OptionKind::Integer(_) => {
                Value::Integer(draw(runner, prop_oneof![8 => -1..25i64, 1 => any::<i64>()]))
            }
            OptionKind::Text | OptionKind::Theme | OptionKind::Pack | OptionKind::Zone => {
                Value::Text(draw(runner, &*TEXT))
            }
            OptionKind::File => Value::File(stage.attach("list.txt", draw(runner, &*TEXT))),
            OptionKind::Boolean => Value::Boolean(draw(runner, any::<bool>())),
            OptionKind::Role => Value::Role(Role {
                id: RoleId(draw(runner, 0..3u64)),
                is_mentionable: draw(runner, any::<bool>()),
            }),
            OptionKind::Member => Value::Member(Member {
                id: UserId(draw(runner, 1..5u64)),
                name: draw(runner, &*TEXT),
                is_bot: false,
            }),
            kind => Value::Text(draw(runner, prop::sample::select(kind.choices())).into()),
        };
        options.push((option.name.to_owned(), value));
    }
    Input::Command {
        path: spec.path.into(),
        options,
    }
}

/// An id that the bot has sent, often under another action's name or with one part changed.
fn id(runner: &mut TestRunner, sent: &[String]) -> String {
    let mut parts: Vec<String> = sent[sent.len() - 1 - draw(runner, 0..sent.len().min(12))]
        .split(':')
        .map(Into::into)
        .collect();
    match (draw(runner, 0..4), draw(runner, 0..parts.len())) {
        (0, at) => parts[at] = draw(runner, &*ID_PART),
        (1, _) => parts[0] = draw(runner, &*ACTION),
        _ => {}
    }
    parts.join(":")
}

/// Takes a match's turn, and delivers its page.
async fn buttons_of_next_pages(stage: &Stage, id: MatchId) -> Vec<String> {
    let is_wanted = stage.context.now().as_second() % 2 == 0;
    let turn = take_turn(&stage.context, id, is_wanted).await.unwrap();
    let Turn::Show { current, claim, .. } = turn else {
        return Vec::new();
    };
    let outcome = claim.map(|claim| (claim, PageReceipt::Delivered));
    report_turn(&stage.context, id, Vec::new(), outcome)
        .await
        .unwrap();
    transcript::assert_within_limits(&current.message.clone().into());
    let buttons = current.message.buttons.iter();
    buttons.map(|button| button.action.to_string()).collect()
}

#[tokio::test]
async fn any_request_gets_a_valid_answer() {
    let stage = Stage::new("fr").await;
    let runner = &mut TestRunner::new(seeded(1));
    let mut sent = vec!["cancel".to_owned()];
    let mut done = 0;
    let mut form = None;
    for _ in 0..2500 {
        let on = draw(
            runner,
            prop_oneof![Just(Visibility::Public), Just(Visibility::Private)],
        );
        let fields = ["guess", "secret", "note", "max", "text"]
            .map(|name| (name.to_owned(), draw(runner, &*TEXT)))
            .to_vec();
        let input = match (form.take(), draw(runner, 0..6)) {
            (Some(id), _) => Input::Form {
                id,
                fields,
                on: Some(on),
            },
            (None, 0..3) => command(&stage, runner),
            (None, 3) => Input::Form {
                id: id(runner, &sent),
                fields,
                on: None,
            },
            (None, _) => Input::Button {
                id: id(runner, &sent),
                on,
            },
        };
        let member = stage.member("x").with(|request| {
            request.member = Member {
                id: UserId(draw(runner, 1..5u64)),
                name: draw(runner, &*TEXT),
                is_bot: false,
            };
            let locales = prop_oneof!["fr|en-US|es-419|de|it|pt-BR", &*TEXT];
            request.locale = draw(runner, locales);
            request.rights.manage_server = draw(runner, 0..4) == 0;
            let locations = prop_oneof![
                8 => Just(request.channel.location),
                1 => Just(Location::BotDm),
                1 => Just(Location::Group),
            ];
            request.channel.location = draw(runner, locations);
        });
        let answer = member.send(input).await;
        done += u32::from(answer.outcome == "done");
        sent.extend(
            answer
                .messages()
                .flat_map(|message| &message.buttons)
                .map(|button| button.action.to_string()),
        );
        if let Some(Response::Match(response)) = &answer.response {
            sent.extend(buttons_of_next_pages(&stage, response.id).await);
        }
        if let Some(Response::Form(opened)) = answer.response {
            form = Some(opened.action.to_string());
            sent.push(opened.action.to_string());
        }
        stage.wait(draw(runner, 0..200i64));
    }
    assert!(done > 500, "only {done} requests got past the guards");
    for id in sent {
        assert_eq!(
            Action::read(&format!("{id}~123")).map(|action| action.to_string()),
            Some(id)
        );
    }
}
