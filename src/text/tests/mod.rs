mod audit;
mod calls;
mod catalogue;

use super::*;

/// Words a message of the test's own, beside the English ones.
fn say(pattern: &str, arg: impl Into<Arg>) -> String {
    let source = format!("{ENGLISH}\nsample = {pattern}\n");
    Text::new(unic_langid::langid!("en"), source).say(&Message {
        id: "sample".into(),
        args: vec![("it", arg.into())],
    })
}

#[test]
fn a_list_has_its_joint_before_the_last_item() {
    let list = |joint: Joint, count: u8| say("{ $it }", joint.list(1..=count));
    assert_eq!(
        [0, 1, 2, 3].map(|count| list(Joint::And, count)),
        ["", "1", "1 and 2", "1, 2 and 3"]
    );
    assert_eq!(list(Joint::Or, 3), "1, 2 or 3");
    assert_eq!(list(Joint::Comma, 3), "1, 2, 3");
    assert_eq!(
        say("{ $it }", Joint::Sentences.list(["Go.", "Stop."])),
        "Go. Stop."
    );
}

#[test]
fn a_number_chooses_its_plural_and_keeps_every_digit() {
    let taps = "{ $it ->\n [one] a tap\n *[other] { $it } taps\n}";
    assert_eq!(
        [0, 1, 2].map(|count| say(taps, count)),
        ["0 taps", "a tap", "2 taps"]
    );
    assert_eq!(say("{ $it }", 100_000), "100000");
    assert_eq!(say("{ $it }", u64::MAX), u64::MAX.to_string());
}

#[test]
fn capital_opens_a_sentence_and_clause_quotes_one() {
    let place = crate::engine::Cell::new(1, 0);
    assert_eq!(
        say("{ CAPITAL($it) } is empty.", place),
        "Row 1, column 2 is empty."
    );
    assert_eq!(say("{ CAPITAL($it) }", "été"), "Été");
    assert_eq!(say("{ CAPITAL($it) }", 7), "7");
    assert_eq!(
        say("No: { CLAUSE($it) }!", "The JSON ends."),
        "No: the JSON ends!"
    );
    assert_eq!(say("{ CLAUSE($it) }", "“X” is wrong."), "“X” is wrong");
    assert_eq!(say("{ CLAUSE($it) }", ""), "");
}

#[test]
fn a_users_text_is_never_read_as_fluent() {
    assert_eq!(say("{ $it }", "{ place }"), "{ place }");
}
