//! A week's marking, in two stages: all that can be refused, and then all that takes time.

use std::path::PathBuf;

use set_by_step::stage::{Error, io};

use super::adjustments::{self, Adjustments};
use super::arguments::Options;
use super::download::{Clues, Download, Entry};
use super::enrolment::{self, Member};
use super::examiner::{self, Findings, MakeExaminer};
use super::gradebook::Gradebook;
use super::marks::{GROUP_UNKNOWN, Marks, NOTHING_SENT, Row};
use super::reports::{self, Output, Shape};
use super::roster::{Roster, room};
use super::scheme::Scheme;
use super::student::{self, Student};
use super::work::Work;
use super::{destinations, earlier_run, scoring, similarity};
use set_by_step_class::progress::Progress;
use set_by_step_class::tasks::{Catalogue, Release};
use set_by_step_game::words::counted;

/// Everyone's work, in memory before any of it runs, so that none can change another's.
pub struct Week {
    /// How the download was read, and how many students there are.
    pub summary: String,
    scheme: Scheme,
    students: Vec<Student>,
    /// For each hand-in: whose it is, and what is in it.
    senders: Vec<String>,
    work: Vec<Work>,
    adjustments: Adjustments,
    gradebook: Option<Gradebook>,
    /// That of `--return`'s zip.
    shape: Option<Shape>,
    notes: Vec<String>,
}

impl Week {
    /// Reads all that `options` names. It runs no student's code, and writes nothing.
    pub fn gather(options: &Options) -> Result<Week, Error> {
        let in_room = |path: &str| -> Option<PathBuf> {
            let is_a_room =
                !options.is_one_student && options.download.join(room::ROSTER).is_file();
            Some(options.download.join(path)).filter(|path| is_a_room && path.exists())
        };
        let catalogue = match options.exercises.clone().or(in_room(room::EXERCISES)) {
            Some(folder) => Catalogue::ours().with_folder(&folder)?,
            None => Catalogue::ours(),
        };
        let only = match (&options.only, in_room(room::TASKS)) {
            (None, Some(path)) => Some(io::read_file(&path)?.text().replace('\n', ",")),
            (only, _) => only.clone(),
        };
        let mut scheme = Scheme::new(&catalogue, only.as_deref(), options.credit)?;
        options.points.iter().try_for_each(|list| scheme.weigh(list))?;

        let roster = options.roster.clone().or(in_room(room::ROSTER));
        let roster = roster.as_deref().map(Roster::read).transpose()?;
        let open = |path| Gradebook::open(path, options);
        let gradebook = options.gradebook.as_deref().map(open).transpose()?;
        let in_gradebook = gradebook.as_ref().map_or(&[][..], |gradebook| &gradebook.people);
        let class = enrolment::class(roster.as_ref(), in_gradebook)?;
        let (tasks, is_a_room) = (catalogue.tasks(), in_room(room::ROSTER).is_some());
        let clues = Clues { class: &class, tasks, layout: options.layout, is_a_room };
        let download = match options.is_one_student {
            true => Download::of_one_student(&options.download, &class)?,
            false => Download::of_a_class(&options.download, &clues)?,
        };
        destinations::check(options)?;
        reports::check(options, &scheme)?;

        let mut students = student::all(&download, &class);
        for student in students.iter_mut().filter(|one| one.hand_in.is_some()) {
            let listed = gradebook.as_ref().zip(student.in_gradebook);
            student.is_late = student.is_late.or(listed.and_then(|(book, at)| book.is_late(at)));
        }
        let shape = |_| Shape::choose(options, download.layout, &students, gradebook.as_ref());
        let shape = options.upload.as_ref().map(shape).transpose()?;
        let summary = summary(&download, &class, &students);
        let Download { hand_ins, entries, strays, .. } = download;
        let stray = |path: &String| format!("'{path}' is no student's, and was not read.");
        let mut notes: Vec<String> = strays.iter().map(stray).collect();

        let mut work = read(entries, &scheme, &catalogue);
        if only.is_none() && options.points.is_none() && !options.is_one_student {
            leave_out_what_nobody_was_given(&mut work, &mut scheme);
        } else if only.is_some() && work.len() > 1 {
            notes.extend(what_few_have_sent(&work, &scheme));
        }
        let adjust = |path| adjustments::read(path, &students, &scheme);
        let mut adjustments =
            options.adjust.as_deref().map(adjust).transpose()?.unwrap_or_default();
        earlier_run::keep_teachers_word(options, &students, &scheme, &mut adjustments)?;

        let mut senders: Vec<String> = hand_ins.iter().map(|one| one.sender.label()).collect();
        for student in students.iter().filter(|one| one.group.is_none()) {
            student.hand_in.into_iter().for_each(|place| senders[place] = student.label());
        }
        Ok(Week { summary, scheme, students, senders, work, adjustments, gradebook, shape, notes })
    }

    /// Has the answers judged, and writes what `options` asks for.
    pub fn mark(self, options: &Options, make_examiner: MakeExaminer) -> Result<Output, Error> {
        let Week { summary, scheme, students, work, mut adjustments, notes, .. } = self;
        let findings = examiner::examine(&work, make_examiner, options)?;
        let caught_up: Vec<_> = work.iter().map(|work| work.caught_up.clone()).collect();
        let mut marked: Vec<Row> =
            work.into_iter().map(|work| scoring::row(work, &scheme, &findings)).collect();
        similarity::note(&mut marked, &self.senders, &caught_up, &scheme);

        let [absent, unsure] = [NOTHING_SENT, GROUP_UNKNOWN]
            .map(|why| scoring::row(Work::unmarkable(why, &scheme), &scheme, &Findings::default()));
        let mut rows = Vec::new();
        for (place, student) in students.into_iter().enumerate() {
            let no_work = if student.may_be_in_a_group { &unsure } else { &absent };
            let mut row = student.hand_in.map_or(no_work, |hand_in| &marked[hand_in]).clone();
            for result in &mut row.results {
                result.adjustment = adjustments.remove(&(place, Some(result.item.task.id())));
            }
            rows.push(Row { student, adjustment: adjustments.remove(&(place, None)), ..row });
        }
        let marks = Marks { scheme, rows, summary, protection: findings.protection, notes };
        reports::write(marks, self.gradebook, self.shape, options)
    }
}

fn summary(download: &Download, class: &[Member], students: &[Student]) -> String {
    let mut summary = download.summary.clone();
    if class.is_empty() || download.is_one_students {
        return summary;
    }
    let absent = students.iter().filter(|one| one.is_absent()).count();
    let listed = counted(class.len(), "student");
    summary += &format!(" The roster has {listed}, {absent} of them with no work.");
    match students.len() - class.len() {
        0 => summary,
        _ if absent == class.len() => {
            summary + " Nobody in the download is on it. Is it another class's?"
        }
        others => summary + &format!(" It lacks {others} of those who sent some."),
    }
}

fn read(hand_ins: Vec<Vec<Entry>>, scheme: &Scheme, catalogue: &Catalogue) -> Vec<Work> {
    let mut progress = Progress::new(hand_ins.len() as u64, "submissions read");
    let mut class = Vec::new();
    for entries in hand_ins {
        class.push(Work::read(entries, scheme, catalogue));
        progress.show(class.len() as u64);
    }
    class
}

/// A class whose projects all come from an earlier release is marked out of that one's exercises.
fn leave_out_what_nobody_was_given(class: &mut [Work], scheme: &mut Scheme) {
    let is_answered = |&column: &usize| class.iter().any(|work| work.answers(column));
    let answered = (0..scheme.items.len()).filter(is_answered);
    let release = answered.map(|column| scheme.items[column].task.since()).max();
    scheme.items.retain(|item| item.task.since() <= release.unwrap_or(Release::FIRST));
    class.iter_mut().for_each(|work| work.found.truncate(scheme.items.len()));
}

/// A warning of tasks that most have not sent, as when last week's download meets this week's list.
fn what_few_have_sent(class: &[Work], scheme: &Scheme) -> Option<String> {
    let is_rare = |&column: &usize| {
        2 * class.iter().filter(|work| work.answers(column)).count() < class.len()
    };
    let rare = (0..scheme.items.len()).filter(is_rare);
    let ids: Vec<&str> = rare.map(|column| scheme.items[column].task.id()).collect();
    let cure = "Check that the download goes with the list.";
    (!ids.is_empty())
        .then(|| format!("Most of the class has no answer to {}. {cure}", ids.join(", ")))
}
