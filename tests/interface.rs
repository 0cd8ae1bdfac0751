//! The library's values as text and as data, and its smaller conveniences.

use queens::{Error, Format, Method, Position, Search, Size, Solution, Square, Strategy, Writer};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::time::Duration;

/// Empty, sparse and full boards, with queens that attack each other or stand on blocked squares.
fn positions() -> impl Iterator<Item = Position> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(20);
    (0..12).cycle().take(600).chain([64, 65, 70]).map(move |n| {
        let mut some = || -> Vec<Square> {
            let share = [0.0, 0.02, 0.2, 1.0][random.random_range(0..4)];
            (0..n * n).filter(|_| random.random_bool(share)).map(|i| Square::new(i / n, i % n)).collect()
        };
        Position::new(Size::new(n).unwrap()).with_queens(some()).unwrap().with_blocked(some()).unwrap()
    })
}

fn solutions() -> impl Iterator<Item = Solution> {
    (0..9)
        .flat_map(|n| queens::solutions(n).unwrap())
        .chain([64, 65, 1000].map(|n| queens::solve(n).unwrap().unwrap()))
}

#[test]
fn what_is_displayed_parses_back() {
    for position in positions() {
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position), "{position}");
    }
    for solution in solutions() {
        assert_eq!(solution.to_string().parse().as_ref(), Ok(&solution));
        assert_eq!(Solution::from_columns(solution.columns()), Ok(solution));
    }
    for method in [
        Method::Auto,
        Method::First,
        Method::Formula,
        Method::Random { seed: u64::MAX },
        Method::Uniform { seed: 3 },
    ] {
        assert_eq!(method.to_string().parse(), Ok(method));
    }
    for &strategy in <Strategy as strum::VariantArray>::VARIANTS {
        assert!(Error::UnknownStrategy.to_string().contains(&strategy.to_string()));
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
}

#[test]
fn only_a_solution_becomes_one() {
    for code in 0..5u32.pow(4) {
        let columns = [1, 5, 25, 125].map(|place| code / place % 5);
        assert_eq!(Solution::from_columns(columns).is_ok(), [[1, 3, 0, 2], [2, 0, 3, 1]].contains(&columns));
    }
    for text in ["", "hello", ".Q..\n....\nQ...\n..Q.", "1 2 3 4", "2 4 1 3\n3 1 4 2"] {
        assert!(text.parse::<Solution>().is_err(), "{text}");
    }
    assert_eq!("random:x".parse::<Method>(), Err(Error::UnknownMethod));
    assert_eq!("climb".parse::<Strategy>(), Err(Error::UnknownStrategy));
}

#[test]
fn blocked_squares_are_listed_and_queens_removed() {
    for mut position in positions() {
        let n = position.size().get();
        let all = (0..n * n).map(|index| Square::new(index / n, index % n));
        assert!(position.blocked().eq(all.clone().filter(|&square| position.is_blocked(square))));
        for square in all {
            assert_eq!(position.has_queen(square), position.remove(square));
        }
        assert!(position.queens().is_empty());
    }
}

#[test]
fn columns_are_written_from_zero() {
    let mut writer = Writer::new(Vec::new(), "columns0".parse::<Format>().unwrap());
    queens::solutions(4).unwrap().for_each(|solution| writer.solution(&solution).unwrap());
    assert_eq!(writer.finish().unwrap(), b"1 3 0 2\n2 0 3 1\n");
}

#[test]
fn a_time_limit_holds_for_each_kind_of_search() {
    let (search, size) = (Search::new().time_limit(Duration::from_millis(5)), |n| Size::new(n).unwrap());
    assert_eq!(search.count(&size(26).into()), Err(Error::Cancelled));
    assert_eq!(search.count_unique(size(26)), Err(Error::Cancelled));
    assert_eq!(search.solve(&size(100).into(), Method::First), Err(Error::Cancelled));
    assert_eq!(search.solutions(&size(26).into()).unwrap().find_map(Result::err), Some(Error::Cancelled));
    assert_eq!(Search::new().time_limit(Duration::MAX).count(&size(8).into()), Ok(92));
    assert_eq!(search.estimate(&size(256).into(), 1), Err(Error::Cancelled));
}

#[test]
fn data_comes_back_whole_and_is_checked() {
    use serde_json::{from_str, to_string};
    for position in positions() {
        assert_eq!(from_str::<Position>(&to_string(&position).unwrap()).unwrap(), position);
    }
    assert_eq!(to_string(&queens::solve(4).unwrap()).unwrap(), "[1,3,0,2]");
    assert_eq!(from_str::<Solution>("[1,3,0,2]").ok(), queens::solve(4).unwrap());
    assert_eq!(from_str::<Method>("\"random:7\"").unwrap(), Method::Random { seed: 7 });
    assert!(from_str::<Solution>("[0,1,2,3]").is_err());
    assert!(from_str::<Position>(r#"{"n":4,"queens":[[4,0]]}"#).is_err());
    assert!(from_str::<Size>("4000000000").is_err());
}
