//! Rosters as teachers type, save and export them.

use super::{Person, Roster, System};

fn labels(text: &str) -> Vec<String> {
    Roster::parse(text).unwrap().people().iter().map(Person::label).collect()
}

#[test]
fn a_list_is_read_however_it_is_typed() {
    for text in [
        "Ann Lee\nRay, Zoë\n",
        "\n  Ann   Lee \n\n\"Ray, Zoe\u{308}\"",
        "# Tuesdays\n1. Ann Lee\n2) Ray, Zoë",
        "Class 4b\nName\n- Ann Lee\n• Ray, Zoë",
        "name,,\nAnn Lee,,\n,,\n\"Ray, Zoë\",,\n",
    ] {
        assert_eq!(labels(text), ["Ann Lee", "Ray, Zoë"], "{text}");
    }
}

#[test]
fn a_sheet_is_read_by_its_headings() {
    for (text, system) in [
        ("name,id\nAnn Lee,7\nAnn Lee,8", System::Other),
        ("Class 4b;;\nStudent ID;Last_name;First_name\n7.0;Lee;Ann\n;;\n8;Lee;Ann", System::Other),
        ("Identifier,Full name\nParticipant 7,Ann Lee\nParticipant 8,Ann Lee", System::Moodle),
        (
            "ID\tVoller Name\tStatus\nTeilnehmer/in7\tAnn Lee\nTeilnehmer/in8\tAnn Lee",
            System::Moodle,
        ),
        ("Student,ID,Week (1)\n Points Possible,,5\nAnn Lee,7,\nAnn Lee,8,", System::Canvas),
    ] {
        assert_eq!(labels(text), ["Ann Lee (7)", "Ann Lee (8)"], "{text}");
        assert_eq!(Roster::parse(text).unwrap().people()[0].system, system, "{text}");
    }
    assert_eq!(labels("Name,E-mail\nAnn Lee,al@example.org"), ["Ann Lee (al@example.org)"]);
}

#[test]
fn a_folder_is_plain_whatever_its_owner_is_called() {
    let roster = Roster::parse("name,id\n../Ann O'Lee,7\n<b>Zoë</b>,\n李 伟,a.b\n").unwrap();
    let folders: Vec<_> = roster.people().iter().map(Person::folder).collect();
    assert_eq!(folders, ["ann-olee-7", "bzoëb", "李-伟-a-b"]);
}

#[test]
fn a_roster_that_could_be_misread_is_refused() {
    for (text, cause) in [
        ("", "lists no students"),
        ("name,id\n", "lists no students"),
        ("Ann Lee\nBo\nann  lee", "lines 1 and 3 are both"),
        ("Ann Lee,7\nBo,8", "line 1 has more than a name"),
        ("Ann Lee\t7", "line 1 has more than a name"),
        ("name,id\nLee, Ann,7", "line 2 do not fit"),
        ("name,room\nAnn,1\n,2", "line 3 has no name"),
        ("Bo\n\"Ann Lee\nCy", "line 2 is never closed"),
        ("Zo\u{FFFD}", "line 1 has a letter that was lost"),
        (&"long ".repeat(50), "line 1 does not look like a name"),
        ("PK\u{3}\u{4}\0", "Save a workbook as CSV"),
    ] {
        let fault = Roster::parse(text).unwrap_err();
        assert!(fault.contains(cause), "{text}: {fault}");
    }
}

/// A room stores each project under this name, so it may never change.
#[test]
fn a_folder_keeps_its_name_when_an_id_is_tidied() {
    let roster = Roster::parse("name;id\nAnn;7.0\nBo;8.00\nCy;9,0").unwrap();
    let named = |one: &Person| format!("{} in {}", one.id, one.folder());
    let folders: Vec<String> = roster.people().iter().map(named).collect();
    assert_eq!(folders, ["7 in ann-7", "8 in bo-8-00", "9 in cy-9-0"]);
}
