//! Reads a download: who has handed in what, and the answers in it.

use set_by_step::stage::Error;

use super::arguments::Options;
use super::download::{Clues, Download, Entry, Layout};
use super::enrolment::{self, Member};
use super::gradebook::Gradebook;
use super::roster::Roster;
use super::scheme::Scheme;
use super::student::{self, Student};
use super::work::Work;
use set_by_step_class::progress::Progress;
use set_by_step_class::tasks::{Catalogue, Release};
use set_by_step_game::words::counted;

/// Everyone's work, in memory before any of it runs, so that none can change another's.
pub struct HandIns {
    /// How the download was read, and how many students there are.
    pub summary: String,
    pub layout: Layout,
    pub students: Vec<Student>,
    /// For each hand-in: whose it is, and what is in it.
    pub senders: Vec<String>,
    pub work: Vec<Work>,
    pub notes: Vec<String>,
}

impl HandIns {
    /// With no list, it takes out of `scheme` what the class was never given.
    pub fn read(
        options: &Options,
        catalogue: &Catalogue,
        scheme: &mut Scheme,
        roster: Option<&Roster>,
        gradebook: Option<&Gradebook>,
    ) -> Result<HandIns, Error> {
        let class = enrolment::class(roster, gradebook.map_or(&[], |book| &book.people))?;
        let clues = Clues { class: &class, tasks: catalogue.tasks(), layout: options.layout };
        let download = match options.is_one_student {
            true => Download::of_one_student(&options.download, &class)?,
            false => Download::of_a_class(&options.download, &clues)?,
        };
        let mut students = student::all(&download, &class);
        for student in students.iter_mut().filter(|one| one.hand_in.is_some()) {
            let listed = gradebook.zip(student.in_gradebook);
            student.is_late = student.is_late.or(listed.and_then(|(book, at)| book.is_late(at)));
        }
        let summary = summary(&download, &class, &students);
        let Download { layout, hand_ins, entries, strays, .. } = download;
        let stray = |path: &String| format!("'{path}' is no student's, and was not read.");
        let mut notes: Vec<String> = strays.iter().map(stray).collect();

        let mut work = read(entries, scheme, catalogue);
        if options.only.is_none() && options.points.is_none() && !options.is_one_student {
            leave_out_what_nobody_was_given(&mut work, scheme);
        } else if options.only.is_some() && work.len() > 1 {
            notes.extend(what_few_have_sent(&work, scheme));
        }
        let mut senders: Vec<String> = hand_ins.iter().map(|one| one.sender.label()).collect();
        for student in students.iter().filter(|one| one.group.is_none()) {
            student.hand_in.into_iter().for_each(|place| senders[place] = student.label());
        }
        Ok(HandIns { summary, layout, students, senders, work, notes })
    }

    /// The `students` of a room. Their work is in their histories, which are read later.
    pub fn in_a_room(students: Vec<Student>, summary: String) -> HandIns {
        let senders = students.iter().map(Student::label).collect();
        let (work, notes) = Default::default();
        HandIns { summary, layout: Layout::Folders, students, senders, work, notes }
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
