//! A week's marking, in two stages: all that can be refused, and then all that takes time.

use set_by_step::stage::Error;

use super::adjustments::{self, Adjustments};
use super::arguments::Options;
use super::examiner::{Examination, MakeExaminer};
use super::gradebook::Gradebook;
use super::hand_ins::HandIns;
use super::marks::{GROUP_UNKNOWN, Marks, NOTHING_SENT, Row};
use super::reports::{self, Output, Shape};
use super::room::{self, RoomWeek};
use super::roster::Roster;
use super::scheme::Scheme;
use super::{destinations, earlier_run, scoring, similarity};
use set_by_step_class::tasks::Catalogue;

/// All that is known of a week before any answer is judged.
pub struct Week {
    scheme: Scheme,
    hand_ins: HandIns,
    room: Option<RoomWeek>,
    adjustments: Adjustments,
    gradebook: Option<Gradebook>,
    /// That of `--return`'s zip.
    shape: Option<Shape>,
}

impl Week {
    /// Reads all that `options` names. It runs no student's code, and writes nothing.
    pub fn gather(options: &Options) -> Result<Week, Error> {
        let catalogue = match options.exercises.clone().or(room::own_exercises(options)) {
            Some(folder) => Catalogue::ours().with_folder(&folder)?,
            None => Catalogue::ours(),
        };
        let room = RoomWeek::open(options, &catalogue)?;
        let mut scheme = match &room {
            Some(room) => room.scheme(options, &catalogue)?,
            None => Scheme::new(&catalogue, options.only.as_deref(), options.credit)?,
        };
        scheme.weigh(options.points.as_deref().unwrap_or_default())?;

        let roster = options.roster.as_deref().map(Roster::read).transpose()?;
        let open = |path| Gradebook::open(path, options);
        let gradebook = options.gradebook.as_deref().map(open).transpose()?;
        let (roster, book) = (roster.as_ref(), gradebook.as_ref());
        let hand_ins = match &room {
            Some(room) => {
                room.check_outputs(options, &scheme, book)?;
                let students = room.students(roster, book.map_or(&[], |book| &book.people))?;
                HandIns::in_a_room(students, room.summary(&scheme))
            }
            None => HandIns::read(options, &catalogue, &mut scheme, roster, book)?,
        };
        destinations::check(options)?;
        reports::check(options, &scheme)?;
        let students = &hand_ins.students;
        let shape = |_| Shape::choose(options, hand_ins.layout, students, book);
        let shape = options.upload.as_ref().map(shape).transpose()?;

        let adjust = |path| adjustments::read(path, students, &scheme);
        let mut adjustments =
            options.adjust.as_deref().map(adjust).transpose()?.unwrap_or_default();
        if let Some(room) = &room {
            room.add_adjustments(students, &scheme, &mut adjustments)?;
        }
        earlier_run::keep_teachers_word(options, students, &scheme, &mut adjustments)?;
        Ok(Week { scheme, hand_ins, room, adjustments, gradebook, shape })
    }

    /// What is marked, and whose.
    pub fn summary(&self) -> &str {
        &self.hand_ins.summary
    }

    /// Has the answers judged, and writes what `options` asks for.
    pub fn mark(self, options: &Options, make_examiner: MakeExaminer) -> Result<Output, Error> {
        let Week { scheme, hand_ins, room, mut adjustments, gradebook, shape } = self;
        let HandIns { summary, mut students, senders, work, notes, .. } = hand_ins;
        let mut examination = Examination::new(make_examiner, options.time_limit);
        let (caught_up, mut marked): (Vec<String>, Vec<Row>) = match &room {
            Some(room) => {
                let caught_up = students.iter().map(|student| room.caught_up(student)).collect();
                (caught_up, room.results(&mut students, &scheme, &mut examination)?)
            }
            None => {
                examination.judge_hand_ins(&work)?;
                let row = |work| scoring::row(work, &scheme, &examination.verdicts);
                work.into_iter().map(|work| (work.caught_up.clone(), row(work))).unzip()
            }
        };
        if options.clippy {
            examination.add_remarks(&mut marked)?;
        }
        similarity::note(&mut marked, &senders, &caught_up, &scheme);

        let [absent, unsure] =
            [NOTHING_SENT, GROUP_UNKNOWN].map(|why| scoring::unmarked(why, &scheme));
        let mut rows = Vec::new();
        for (place, student) in students.into_iter().enumerate() {
            let no_work = if student.may_be_in_a_group { &unsure } else { &absent };
            let mut row = student.hand_in.map_or(no_work, |hand_in| &marked[hand_in]).clone();
            for result in &mut row.results {
                result.adjustment = adjustments.remove(&(place, Some(result.item.task.id())));
            }
            (row.student, row.adjustment) = (student, adjustments.remove(&(place, None)));
            row.withdraw_excess(scheme.possible());
            rows.push(row);
        }
        let marks = Marks { scheme, rows, summary, protection: examination.protection(), notes };
        let signs = gradebook.as_ref().map(room::signs);
        let output = reports::write(marks, gradebook, shape, options)?;
        room.map_or(Ok(()), |room| room.record_outputs(options, signs))?;
        Ok(output)
    }
}
