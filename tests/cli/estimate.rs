use super::*;
use serde_json::Value;

fn estimate(arguments: &str) -> Value {
    let estimate = run(&format!("count {arguments} --estimate --format json"));
    estimate.says(0, &[]);
    estimate.json_lines().remove(0)
}

fn interval(estimate: &Value) -> [f64; 2] {
    ["solutions_low", "solutions_high"].map(|key| estimate[key].as_str().unwrap().parse().unwrap())
}

#[test]
fn a_quick_count_is_made_and_not_estimated() {
    run("count 10 --estimate").says(0, &["724, counted exactly"]);
    let (estimate, count) = (estimate(&tight(32, 14)), run(&format!("count {}", tight(32, 14))).out);
    assert_eq!((&estimate["solutions"], &estimate["exact"]), (&count.trim().into(), &true.into()));
}

#[test]
fn an_estimate_brackets_the_total_and_times_the_count() {
    for problem in ["14".into(), tight(40, 16)] {
        let (estimate, count) =
            (estimate(&format!("{problem} --seed 1 --samples 16")), run(&format!("count {problem}")));
        let ([low, high], count) = (interval(&estimate), count.out.trim().parse().unwrap());
        assert!(low < count && count < high && high < 1.5 * low, "{count}: {estimate}");
        assert!(estimate["seconds"].as_f64() > Some(0.0) && estimate["exact"] == false, "{estimate}");
    }
}

#[test]
fn a_board_too_large_to_count_gets_a_power_of_ten_and_no_time() {
    let first = estimate("100 --seed 5 --samples 4");
    assert!(
        first["solutions"].as_str().unwrap().ends_with("e117") && first.get("seconds").is_none(),
        "{first}"
    );
    assert_eq!(estimate("100 --seed 5 --samples 4 --threads 1"), first);
    assert_ne!(estimate("100 --seed 6 --samples 4")["margin"], first["margin"]);
    run("count 257 --estimate").refuses("n = 256");
    run("count 100").refuses("--estimate takes this board");
    run("count 6 --estimate --samples 4 --seed 1").says(0, &["about 3.84 ", "rough"]);
    run("count 8 --seed 1").refuses("--estimate");
}

#[test]
fn samples_that_all_die_prove_nothing() {
    run("count 3 --estimate --samples 4").says(3, &["not known", "none of 4 samples"]);
    assert_eq!(run("count 3 --estimate --samples 4 -f json").json_lines()[0]["solutions_high"], Value::Null);
}
