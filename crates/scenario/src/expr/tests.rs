use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::abi::Abis;
use crate::value::Value;

fn evaluate(text: &str) -> Result<String, String> {
    let expr = Expr::parse(text).map_err(|why| why.0)?;
    match Evaluator::new(&Scope::default(), &Abis::default()).value(&expr) {
        Ok(value) => Ok(value.to_string()),
        Err(why) => Err(format!("{why:?}")),
    }
}

#[test]
fn expressions_are_exact() {
    for text in [
        "not ('0' >= 1000)",
        "'0xAb' == '0xab' and 0xAB == '0xab'",
        "1e18 + 1 != 1e18",
        "'1000000000000000' == 0.001 ether",
        "1 + 2 * 3 ** 2 == 19 and -2 ** 2 == -4 and 7 - 2 - 1 == 4",
        "[1, 2, 3].filter(x, x > 1).map(x, x * 2) == [4, 6]",
        "[{ a: 1 }, { a: 2 }].one(x, x.a == 2).a == 2 and [1, 2][-1] == 2",
        "if(1 in [2, 1], true, 1 / 0) and 'b' not in { a: 1 }",
        "len(unique(['0xAB', 0xab, '7', 7])) == 2",
        "keccak(utf8('')) == 0xc5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470",
        "text(jcs({ b: 1, a: 1e18 })) == '{\"a\":\"1000000000000000000\",\"b\":1}'",
        "parse_json(from_data_uri(data_uri({ a: [1] }))).a == [1]",
        "abi_decode('int8,(bool,string)[]', abi_encode('int8,(bool,string)[]', -1, [[true, 'x']])) == [-1, [[true, 'x']]]",
        "except([1, 'a', 0xab, 2], ['0xAB', 2]) == [1, 'a']",
        "descendants({ a: [{ a: 1 }], b: { a: 2 } }, 'a') == [[{ a: 1 }], 1, 2]",
        "sum_decimals(['0.1', '0.20', '-1']) == '-0.7' and sum_decimals(['9.5', '0.5']) == '10' and sum_decimals([]) == '0'",
        "stringify({ b: 1, '2': 2 }) == '{\"2\":2,\"b\":1}'",
        "selector('transfer(address,uint256)') == 0xa9059cbb",
    ] {
        assert_eq!(evaluate(text).as_deref(), Ok("true"), "{text}");
    }
}

#[test]
fn a_data_uri_is_read_unpadded_unescaped_or_packed() {
    let read = |uri: &str| evaluate(&format!("text(from_data_uri('{uri}')) == '{{#}}'"));
    let packed = |bytes: &[u8]| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        std::io::Write::write_all(&mut packer, bytes).unwrap();
        let body = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, packer.finish().unwrap());
        format!("data:application/json;enc=gzip;level=6;base64,{body}")
    };
    for uri in ["data:;base64,eyN9", "data:,{#}", "data:,%7B%23%7D", &packed(b"{#}")] {
        assert_eq!(read(uri).as_deref(), Ok("true"), "{uri}");
    }
    assert_eq!(evaluate("from_data_uri('data:;base64,e30') == utf8('{}')").as_deref(), Ok("true"));
    assert!(read(&packed(&vec![0; (1 << 20) + 1])).unwrap_err().contains("unpacks to more than"));
    assert!(read("data:a/b;enc=gzip;base64,eyN9").unwrap_err().contains("is not gzip"));
    assert!(read("data:a/b;enc=zstd;base64,eyN9").unwrap_err().contains("only gzip is read"));
}

#[test]
fn what_could_mislead_is_an_error() {
    for text in [
        "[].all(x, true)",
        "1 < 2 < 3",
        "null != 1",
        "[1, true] != [2, 1]",
        "keccak('text')",
        "abi_encode('uint8', 256)",
        "abi_decode('bool', word(2))",
        "repeat('x', 1e12)",
        "range(100000).map(x, range(100000))",
        "1.5 + 1",
    ] {
        assert!(evaluate(text).is_err(), "{text}");
    }
    assert!(evaluate(&"(".repeat(10_000)).unwrap_err().contains("nests deeper"));
    assert!(evaluate(&format!("1{}", "+1".repeat(10_000))).unwrap_err().contains("nests deeper"));
}

/// The message of each is that of the part which stopped, and not that of the finished value's check.
#[test]
fn what_would_be_too_large_is_refused_before_it_is_built() {
    let shared = "bytes(word(32), word(3000), repeat(word(96000), 3000), word(3000), repeat(word(1), 3000))";
    for text in [
        "split(repeat(',', 2100000), ',')",
        "parse_json(concat('[', repeat('0,', 2100000), '0]'))",
        &format!("abi_decode('uint256[][]', {shared})"),
        "abi_decode('bytes[]', bytes(word(32), word(3000), repeat(word(96000), 3000), word(3e4), repeat(0x00, 3e4)))",
        "abi_decode('uint8[1000000000][]', bytes(word(32), word(0)))",
        "[repeat('x', 4e7)].map(x, concat(x, x))",
        "[repeat('x', 4e7)].map(x, { a: x, b: x })",
        "[repeat('x', 4e7)].map(x, [x] + [x])",
        "[repeat('x', 1e6)].map(x, range(100).map(n, x))",
        "join(range(100), repeat('x', 1e6))",
        "replace(repeat('x', 100), 'x', repeat('y', 1e6))",
        "lower(repeat(0x00, 4e7))",
        "base64(repeat(0x00, 6e7))",
        "json(repeat(0x00, 4e7))",
        "jcs(repeat(0x00, 4e7))",
    ] {
        let why = evaluate(text).unwrap_err();
        assert!(why.contains("a value may hold") && !why.contains("nest") && !why.contains("repeat"), "{text}: {why}");
    }
    assert!(evaluate("matches('', repeat('a|', 1e5))").unwrap_err().contains("a pattern may have"));
}

#[test]
fn parsing_json_gives_what_an_answer_with_that_json_would() {
    let text = r#"{"b":[1,-2,1.5,1e30,18446744073709551615,null,true,"é\n"],"a":{},"b2":[[]]}"#;
    let answer = Value::from(&serde_json::from_str::<serde_json::Value>(text).unwrap());
    assert_eq!(format!("{:?}", Value::parse_json(text.as_bytes()).unwrap()), format!("{answer:?}"));
    assert!(Value::parse_json(b"1 2").is_err());
}

/// A literal of each kind that compares with no other.
fn literal_of(kind: usize) -> BoxedStrategy<String> {
    match kind {
        0 => Just("null".to_owned()).boxed(),
        1 => any::<bool>().prop_map(|bool| bool.to_string()).boxed(),
        2 => any::<i128>().prop_map(|int| int.to_string()).boxed(),
        3 => "0x([0-9a-fA-F]{2}){0,32}".boxed(),
        4 => "'[g-z][a-z0-9 ]{0,8}'".boxed(),
        5 => any::<u8>().prop_map(|int| format!("[{int}]")).boxed(),
        _ => any::<u8>().prop_map(|int| format!("{{ a: {int} }}")).boxed(),
    }
}

fn mixed_pair() -> impl Strategy<Value = (String, String)> {
    (0..7usize, 1..7usize).prop_flat_map(|(kind, offset)| (literal_of(kind), literal_of((kind + offset) % 7)))
}

/// Ways to wrap a test that could hide an error in it.
fn wrapped(test: &str) -> [String; 5] {
    [
        test.to_owned(),
        format!("not ({test})"),
        format!("({test}) or true"),
        format!("[1, 2].any(x, x == 1 or ({test}))"),
        format!("({test}) != true"),
    ]
}

fn comparison() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["==", "!=", "<", "<=", ">", ">="][..])
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8004), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_mixed_comparison_has_a_value((a, b) in mixed_pair(), operator in comparison()) {
        for test in [format!("{a} {operator} {b}"), format!("{a} not in [{b}]"), format!("[{a}] != [{b}]")] {
            for text in wrapped(&test) {
                prop_assert!(Expr::parse(&text).is_ok() && evaluate(&text).is_err(), "{text}");
            }
        }
    }

    #[test]
    fn no_missing_field_has_a_value(
        holder in (0..7usize).prop_flat_map(literal_of),
        other in (0..7usize).prop_flat_map(literal_of),
        field in "[b-z]{1,6}_",
        operator in comparison(),
    ) {
        for text in wrapped(&format!("({holder}).{field} {operator} {other}")) {
            prop_assert!(Expr::parse(&text).is_ok() && evaluate(&text).is_err(), "{text}");
        }
    }

    #[test]
    fn no_overflow_has_a_value(gap in any::<u64>(), more in 1..u64::MAX, operator in comparison()) {
        let near = alloy::primitives::U256::MAX - alloy::primitives::U256::from(gap);
        for sum in [format!("{near} + {gap} + {more}"), format!("{near} * 2"), format!("{near} ** 3"), format!("0 - {near}")] {
            for text in wrapped(&format!("{sum} {operator} 0")) {
                prop_assert!(evaluate(&text).is_err_and(|why| why.contains("256 bits")), "{text}");
            }
        }
    }

    #[test]
    fn decimal_text_compares_as_its_number(a in any::<u128>(), b in any::<u128>()) {
        prop_assert_eq!(evaluate(&format!("'{a}' < {b}")), Ok((a < b).to_string()));
    }

    #[test]
    fn no_text_panics_the_parser(text in "[-+*/%<>=!.,:(){}\\[\\]'\"\\\\a-fx0-9 é$]{0,24}") {
        prop_assert!(evaluate(&text).map_or_else(|why| !why.is_empty(), |value| !value.is_empty()));
    }
}
