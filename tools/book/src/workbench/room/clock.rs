//! Deadlines as a teacher types and reads them, in this machine's own time.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{AmbiguousOffset, TimeZone};
use set_by_step::stage::{Error, quoted};
use set_by_step_class::history::Time;
use set_by_step_command::room::Deadline;

/// Reads a time such as `2027-01-15 16:00`. It may have seconds, and a `T` for its space.
pub fn read(typed: &str) -> Result<Deadline, Error> {
    read_in(&TimeZone::system(), typed)
}

/// A deadline at this moment.
pub fn at(time: Time) -> Deadline {
    at_in(&TimeZone::system(), time)
}

/// What to type for this moment.
pub fn typed(time: Time) -> String {
    moment(time).to_zoned(TimeZone::system()).strftime("%FT%T").to_string()
}

fn read_in(zone: &TimeZone, typed: &str) -> Result<Deadline, Error> {
    let refuse = |why: &str| Error::usage(format!("the deadline {} {why}.", quoted(typed)));
    let text = typed.trim().replace('T', " ");
    let read = |format: &str| DateTime::strptime(format, &text).ok();
    let local = read("%F %H:%M").or(read("%F %T")).filter(|it| (2000..9999).contains(&it.year()));
    let local = local.ok_or(refuse("is not a day and a time. Write it as \"2027-01-15 16:00\""))?;
    let time = zone.to_ambiguous_timestamp(local);
    match time.offset() {
        AmbiguousOffset::Gap { .. } => {
            Err(refuse("never comes, since the clocks go forward then. Choose a later time"))
        }
        AmbiguousOffset::Fold { .. } => {
            Err(refuse("comes twice, since the clocks go back then. Choose a later time"))
        }
        AmbiguousOffset::Unambiguous { .. } => {
            let time = time.unambiguous().map_err(|_| refuse("is too far off"))?;
            Ok(at_in(zone, time.as_second().unsigned_abs()))
        }
    }
}

fn at_in(zone: &TimeZone, time: Time) -> Deadline {
    let local = moment(time).to_zoned(zone.clone());
    let format = if local.second() == 0 { "%a %F %H:%M %Z" } else { "%a %F %T %Z" };
    Deadline { time, words: local.strftime(format).to_string() }
}

fn moment(time: Time) -> Timestamp {
    let seconds = i64::try_from(time).ok();
    seconds.and_then(|seconds| Timestamp::from_second(seconds).ok()).unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_berlin(typed: &str) -> Result<Deadline, Error> {
        read_in(&TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap(), typed)
    }

    #[test]
    fn a_deadline_is_in_the_machines_zone_and_names_it() {
        for (typed, time, words) in [
            ("2027-01-15 16:00", 1_800_025_200, "Fri 2027-01-15 16:00 CET"),
            (" 2027-1-15  9:00 ", 1_800_000_000, "Fri 2027-01-15 09:00 CET"),
            ("2027-01-15T16:00:30", 1_800_025_230, "Fri 2027-01-15 16:00:30 CET"),
            ("2027-07-15 16:00", 1_815_660_000, "Thu 2027-07-15 16:00 CEST"),
        ] {
            assert_eq!(in_berlin(typed).unwrap(), Deadline { time, words: words.to_owned() });
        }
    }

    #[test]
    fn a_time_that_could_mean_two_things_or_none_is_refused() {
        for (typed, complaint) in [
            ("2027-03-28 02:30", "never comes"),
            ("2027-10-31 02:30", "comes twice"),
            ("2027-01-15", "not a day and a time"),
            ("2027-02-30 16:00", "not a day and a time"),
            ("27-01-15 16:00", "not a day and a time"),
            ("01/02/2027 16:00", "not a day and a time"),
            ("2027-01-15 4:00 pm", "not a day and a time"),
            ("2027-01-15 16:00+05:00", "not a day and a time"),
        ] {
            let error = in_berlin(typed).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
