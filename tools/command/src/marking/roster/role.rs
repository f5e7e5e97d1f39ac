//! Who is on a roster without being a student.

use super::name;

/// Words for those who teach or look on, as Moodle, Canvas and people write them.
const STAFF: [&str; 10] = [
    "assistant",
    "designer",
    "instructor",
    "lecturer",
    "manager",
    "observer",
    "staff",
    "ta",
    "teacher",
    "tutor",
];

/// Whether somebody with this `name` and `role`, which may be empty, is no student. Canvas makes a
/// test student for the teacher's use, and a list of names has the role in brackets.
pub fn is_staff(name: &str, role: &str) -> bool {
    let in_brackets = name.strip_suffix(')').and_then(|start| start.rsplit_once('('));
    let role = name::key(in_brackets.filter(|_| role.is_empty()).map_or(role, |(_, role)| role));
    role.split('-').any(|word| STAFF.contains(&word))
        || name::keys(name).iter().any(|key| key == "test-student")
}
