//! How the share of boards that can be finished falls as more queens are placed at random.

use queens::{Family, Method, Search, Size};
use std::ops::ControlFlow;

fn main() -> Result<(), queens::Error> {
    for placed in 36..=48 {
        let family = Family::placed(Size::new(60)?, placed)?;
        let instances = family.instances(placed.into()).take(1000).collect::<Result<Vec<_>, _>>()?;
        let mut solved = 0;
        let flow = Search::new().solve_each(instances, Method::Auto, |answer| match answer.result {
            Ok(solution) => {
                solved += u32::from(solution.is_some());
                ControlFlow::Continue(())
            }
            Err(error) => ControlFlow::Break(error),
        });
        if let ControlFlow::Break(error) = flow {
            return Err(error);
        }
        println!("{placed} queens: {solved} of 1000 can be finished");
    }
    Ok(())
}
