//! The releases of the course, by which tasks are told old from new.

/// A release, such as 0.2. A later one compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release {
    major: u32,
    minor: u32,
}

impl Release {
    /// The earliest release.
    pub const FIRST: Release = Release { major: 0, minor: 1 };
    pub(super) const WITH_MILESTONES: Release = Release { major: 0, minor: 2 };
    pub(super) const WITH_PART_TWO: Release = Release { major: 0, minor: 4 };

    pub(super) fn parse(text: &str) -> Option<Release> {
        let (major, minor) = text.split_once('.')?;
        Some(Release { major: major.parse().ok()?, minor: minor.parse().ok()? })
    }
}
