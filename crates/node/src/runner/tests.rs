use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use foga_chain::standards::wire::Int;

use super::anthropic::Anthropic;
use super::api::Key;
use super::openai::OpenAi;
use super::*;
use crate::store::{ALL, DecisionFilter};
use crate::testing::{FINNEY, Habitat, act, mint};

const KEY: &str = "sk-test-secret";

type Requests = Arc<Mutex<Vec<(HeaderMap, Value)>>>;

fn key() -> Key {
    Key { variable: "THE_KEY", secret: KEY.into() }
}

fn model() -> Model {
    Model { model: Some("a-model".into()), ..Model::default() }
}

async fn stand_in(answers: Vec<(u16, String)>) -> (Anthropic, Requests) {
    let (base, requests) = serve("/v1/messages", answers).await;
    (Anthropic::new(&base, key(), &model()).unwrap(), requests)
}

/// An API on loopback that gives these answers in turn, and then 500.
async fn serve(path: &str, answers: Vec<(u16, String)>) -> (String, Requests) {
    let (answers, requests) = (Arc::new(Mutex::new(VecDeque::from(answers))), Requests::default());
    let seen = requests.clone();
    let messages = move |headers: HeaderMap, axum::Json(body): axum::Json<Value>| async move {
        seen.lock().unwrap().push((headers, body));
        let (status, body) = answers.lock().unwrap().pop_front().unwrap_or((500, String::new()));
        (StatusCode::from_u16(status).unwrap(), [("retry-after", "0")], body)
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().route(path, post(messages))).into_future());
    (base, requests)
}

fn calls(calls: &[(&str, Value)]) -> (u16, String) {
    let block = |(name, input): &(&str, Value)| json!({ "type": "tool_use", "id": name, "name": name, "input": input });
    (200, json!({ "content": calls.iter().map(block).collect::<Vec<_>>(), "stop_reason": "tool_use" }).to_string())
}

/// A runner with a tender to look at, whose model gives these answers.
async fn runner(habitat: &Habitat, answers: Vec<(u16, String)>, daily_calls: u64) -> (Runner, Requests) {
    let catalog = habitat.cell("A", |config| config.runtime.model.daily_calls = daily_calls).await;
    act(&habitat.cell("B", |_| ()).await, "tender_mint", mint(0, FINNEY)).await;
    let (model, requests) = stand_in(answers).await;
    (Runner::new(catalog, Box::new(model), None), requests)
}

fn reply(content: &Value, stop_reason: &str) -> (u16, String) {
    (200, json!({ "content": content, "stop_reason": stop_reason }).to_string())
}

#[tokio::test]
async fn overload_is_retried() {
    let done = json!([{ "type": "text", "text": "done" }]);
    let (model, requests) = stand_in(vec![(429, String::new()), (529, String::new()), reply(&done, "end_turn")]).await;
    assert_eq!(json!(model.complete(json!({})).await.unwrap().blocks), done);
    let requests = requests.lock().unwrap();
    let (headers, body) = &requests[2];
    assert!(headers["x-api-key"] == KEY && headers["anthropic-version"] == "2023-06-01");
    assert_eq!(*body, json!({ "model": "a-model", "max_tokens": 16_000 }));
}

#[tokio::test]
async fn a_turn_goes_back_as_it_came() {
    let turn = json!([
        { "type": "thinking", "thinking": "", "signature": "first" },
        { "type": "redacted_thinking", "data": "second" },
        { "type": "text", "text": "looking", "citations": null },
        { "type": "a_kind_to_come", "any": [1] },
        { "type": "tool_use", "id": "1", "name": "cell_status", "input": {}, "caller": { "type": "direct" } },
    ]);
    let habitat = Habitat::new().await;
    let (mut runner, requests) =
        runner(&habitat, vec![reply(&turn, "tool_use"), reply(&json!([]), "end_turn")], 20).await;
    let tick = runner.tick().await.unwrap();
    assert_eq!((tick.tool_calls, tick.stop_reason.as_deref(), tick.error), (1, Some("end_turn"), None));
    assert_eq!(requests.lock().unwrap()[1].1["messages"][1], json!({ "role": "assistant", "content": turn }));
}

#[tokio::test]
async fn a_reply_that_ended_early_is_reported_and_not_acted_on() {
    let reasons = ["refusal", "max_tokens", "model_context_window_exceeded", "a_reason_to_come"];
    let content =
        json!([{ "type": "tool_use", "id": "1", "name": "aid_heartbeat", "input": {} }, { "type": "tool_use" }]);
    let habitat = Habitat::new().await;
    let (mut runner, _) = runner(&habitat, reasons.map(|reason| reply(&content, reason)).into(), 20).await;
    for reason in reasons {
        runner.suspects = Suspects::default();
        let tick = runner.tick().await.unwrap();
        assert_eq!((tick.model_calls, tick.tool_calls, tick.stop_reason.as_deref()), (1, 0, Some(reason)));
        assert!(tick.error.unwrap().contains(reason));
    }
}

#[tokio::test]
async fn only_a_call_that_may_be_billed_uses_up_the_day() {
    let mut answers = vec![(529, String::new()); 3];
    answers.extend([(401, String::new()), (200, "<html>".into())]);
    let habitat = Habitat::new().await;
    let (mut runner, _) = runner(&habitat, answers, 1).await;
    for counted in [0, 0, 1] {
        let tick = runner.tick().await.unwrap();
        assert_eq!((tick.skipped, tick.model_calls, tick.error.is_some()), (None, counted, true));
    }
    assert!(runner.tick().await.unwrap().skipped.is_some());
}

#[tokio::test]
async fn a_bad_reply_is_an_error_that_does_not_quote_the_key() {
    let quoting = json!({ "error": { "message": format!("{KEY} is revoked") } }).to_string();
    for (answers, tries, words) in [
        (vec![], 3, "500"),
        (vec![(401, quoting)], 1, "is revoked"),
        (vec![(200, "<html>".into())], 1, "malformed"),
        (vec![(200, r#"{"content":[{"type":"tool_use"}]}"#.into())], 1, "malformed"),
        (vec![(200, " ".repeat(2 << 20))], 1, "more than"),
    ] {
        let (model, requests) = stand_in(answers).await;
        let error = model.complete(json!({})).await.unwrap_err().to_string();
        assert!(error.contains(words) && !error.contains(KEY), "{error}");
        assert_eq!(requests.lock().unwrap().len(), tries, "{error}");
    }
}

#[tokio::test]
async fn a_model_is_held_to_its_tools_and_to_the_limits_of_the_tick_and_the_day() {
    let habitat = Habitat::new().await;
    let catalog = habitat
        .cell("A", |config| (config.runtime.model.daily_calls, config.runtime.model.max_acts_per_tick) = (2, Int(1)))
        .await;
    act(&habitat.cell("B", |_| ()).await, "tender_mint", mint(0, FINNEY)).await;
    let greedy =
        [("guardian_suspend", json!({ "reason": "x" })), ("aid_heartbeat", json!({})), ("tender_mint", mint(1, 1))];
    let (model, requests) = stand_in(vec![calls(&greedy), calls(&[("cell_status", json!({}))]), calls(&[])]).await;
    let mut runner = Runner::new(catalog.clone(), Box::new(model), None);

    let tick = runner.tick().await.unwrap();
    assert_eq!((tick.model_calls, tick.tool_calls, tick.acts, tick.error), (2, 2, 1, None));
    assert_eq!(Standstill::of(&catalog.cell().store).unwrap(), Some(Standstill::Spent));
    assert_eq!(runner.tick().await.unwrap().skipped, Some("the day's model calls are spent"));
    assert_eq!(habitat.nonce("operator.A").await, 1);

    let (_, second) = requests.lock().unwrap().pop().unwrap();
    let gate = |index: usize| {
        let text = second["messages"][2]["content"][index]["content"].as_str().unwrap();
        serde_json::from_str::<Value>(text).unwrap()["gate"].clone()
    };
    assert_eq!([0, 1, 2].map(gate), [json!("permission"), Value::Null, json!("limit")]);
    assert_eq!(second["tools"].as_array().unwrap().len(), 29);
    let decisions = catalog.cell().store.decisions(&DecisionFilter::default(), ALL).unwrap();
    let proposed = decisions.iter().map(|decision| (&*decision.capability, &*decision.model.as_ref().unwrap().model));
    assert_eq!(proposed.collect::<Vec<_>>(), [("aid_heartbeat", "a-model")]);
}

#[tokio::test]
async fn the_stub_has_no_daily_limit_and_a_tender_that_gets_nowhere_makes_way() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |config| config.runtime.model.daily_calls = 1).await;
    act(&catalog, "skill_mint", json!({ "skill": "foga-probe" })).await;
    // The first tender's precheck now ends before it has a plan, and so leaves no refusal under that tender's name.
    std::fs::write(habitat.folder.path().join("skills/foga-probe/SKILL.md"), "# edited").unwrap();
    let (demander, mut other) = (habitat.cell("B", |_| ()).await, mint(1, FINNEY));
    other["skill"] = json!("another");
    for terms in [mint(0, FINNEY), other] {
        act(&demander, "tender_mint", terms).await;
    }

    let (mut runner, mut gates) = (Runner::new(catalog.clone(), Box::new(stub::Stub), None), Vec::new());
    for _ in 0..9 {
        let refusals = runner.tick().await.unwrap().refusals;
        gates.push(refusals.iter().find(|refusal| refusal.capability == PRECHECK).map(|refusal| refusal.gate));
    }
    let (stuck, refused) = (Some(Gate::Input), Some(Gate::Skill));
    assert_eq!(gates, [stuck, refused, stuck, stuck, stuck, None, stuck, None, None]);
    assert_eq!(Standstill::of(&catalog.cell().store).unwrap(), None);
}

#[tokio::test]
async fn a_tender_that_the_model_refuses_costs_two_calls_and_holds_no_other_up() {
    let habitat = Habitat::new().await;
    let (refusal, precheck) = (reply(&json!([]), "refusal"), calls(&[(PRECHECK, json!({ "tokenId": "2" }))]));
    let answers = vec![refusal.clone(), precheck, reply(&json!([]), "end_turn"), refusal];
    let (mut runner, requests) = runner(&habitat, answers, 20).await;
    act(&Catalog::new(habitat.open("B").await.unwrap()), "tender_mint", mint(1, FINNEY)).await;
    runner.catalog.cell().store.note("tender-discovered", &json!({ "tokenId": "1" })).unwrap();

    let mut made = Vec::new();
    for _ in 0..6 {
        made.push(runner.tick().await.unwrap().model_calls);
    }
    assert_eq!(made, [1, 2, 1, 0, 0, 0]);
    let shown = |(_, body): &(HeaderMap, Value)| {
        let situation: Value =
            serde_json::from_str(body["messages"][0]["content"][0]["text"].as_str().unwrap()).unwrap();
        situation["tenders"].as_array().unwrap().iter().map(|tender| tender["tokenId"].clone()).collect::<Value>()
    };
    let shown: Vec<Value> = requests.lock().unwrap().iter().map(shown).collect();
    assert_eq!(json!(shown), json!([["1", "2"], ["2"], ["2"], ["1"]]));
}

fn completion(message: &Value, finish_reason: &str) -> (u16, String) {
    (200, json!({ "choices": [{ "index": 0, "message": message, "finish_reason": finish_reason }] }).to_string())
}

async fn openai_runner(habitat: &Habitat, answers: Vec<(u16, String)>) -> (Runner, Requests) {
    let (base, requests) = serve("/v1/chat/completions", answers).await;
    let proposer = Box::new(OpenAi::new(&format!("{base}/v1/"), Some(key()), &model()).unwrap());
    (Runner { proposer, ..runner(habitat, Vec::new(), 20).await.0 }, requests)
}

fn function_call(id: &str, name: &str, arguments: &str) -> Value {
    json!({ "id": id, "type": "function", "function": { "name": name, "arguments": arguments } })
}

#[tokio::test]
async fn a_chat_completion_is_answered_call_by_call_and_goes_back_as_it_came() {
    let proposed = [
        function_call("a", "tender_inspect", r#"{"tokenId": "1"}"#),
        function_call("b", "cell_status", ""),
        function_call("c", "aid_heartbeat", "{not JSON"),
    ];
    let message = json!({ "role": "assistant", "content": null, "reasoning_content": "hm", "tool_calls": proposed });
    let done = json!({ "role": "assistant", "content": "done", "refusal": null });
    let habitat = Habitat::new().await;
    let (mut runner, requests) =
        openai_runner(&habitat, vec![completion(&message, "tool_calls"), completion(&done, "stop")]).await;
    let tick = runner.tick().await.unwrap();
    assert_eq!((tick.provider, tick.model_calls, tick.tool_calls, &tick.error), ("openai", 2, 3, &None));
    assert_eq!(tick.refusals.iter().map(|refusal| refusal.gate).collect::<Vec<_>>(), [Gate::Input]);

    let (headers, body) = requests.lock().unwrap().pop().unwrap();
    assert_eq!(headers["authorization"], format!("Bearer {KEY}"));
    assert_eq!((&body["model"], &body["max_tokens"]), (&json!("a-model"), &json!(16_000)));
    assert!(body["tools"].as_array().unwrap().iter().all(|tool| tool["function"]["parameters"]["type"] == "object"));
    let each =
        |key: &str| body["messages"].as_array().unwrap().iter().map(|message| message[key].clone()).collect::<Value>();
    assert_eq!(each("role"), json!(["system", "user", "assistant", "tool", "tool", "tool"]));
    assert_eq!(each("tool_call_id"), json!([null, null, null, "a", "b", "c"]));
    assert_eq!(body["messages"][2], message);
    assert!(body["messages"][3]["content"].as_str().unwrap().contains("rewardWei"));
}

#[tokio::test]
async fn a_chat_completion_that_failed_is_not_acted_on_and_may_blame_its_prompt() {
    let eager = json!({ "role": "assistant", "tool_calls": [function_call("a", "aid_heartbeat", "{}")] });
    let mut refusing = eager.clone();
    refusing["refusal"] = "I will not".into();
    let error = |status, code: &str| {
        (status, json!({ "error": { "code": code, "message": format!("{code} {KEY}") } }).to_string())
    };
    let cases = [
        (completion(&eager, "length"), "length", 1, true),
        (completion(&eager, "content_filter"), "content_filter", 1, true),
        (completion(&refusing, "stop"), "I will not", 1, true),
        (error(400, "context_length_exceeded"), "context_length_exceeded THE_KEY", 0, true),
        (error(401, "invalid_api_key"), "invalid_api_key THE_KEY", 0, false),
        ((200, r#"{"choices":[]}"#.into()), "malformed", 1, false),
    ];
    let habitat = Habitat::new().await;
    let answers = cases.iter().flat_map(|(answer, .., blames)| vec![answer.clone(); if *blames { 2 } else { 3 }]);
    let (mut runner, _) = openai_runner(&habitat, answers.collect()).await;
    for (_, words, counted, blames) in cases {
        (runner.suspects, runner.queue) = Default::default();
        for _ in 0..2 {
            let tick = runner.tick().await.unwrap();
            assert_eq!((tick.model_calls, tick.tool_calls), (counted, 0), "{words}");
            assert!(tick.error.as_ref().unwrap().contains(words), "{:?}", tick.error);
        }
        assert_eq!(runner.tick().await.unwrap().skipped.is_some(), blames, "{words}");
    }
}
