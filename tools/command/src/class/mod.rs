//! `set-by-step class`: hands out the course's tasks, checks them and marks them.
//!
//! `check` and `grade` judge an answer in the same way, against the checks and the library that
//! this command carries. So what a student is told is what the teacher will see.

mod arguments;

use lexopt::Parser;
use set_by_step::stage::{Error, io};

use arguments::{Action, Request};

use crate::project::Project;
use crate::{authoring, checking, handout, marking, watching};

pub fn run(mut arguments: Parser) -> Result<(), Error> {
    if arguments.raw_args()?.next_if(|action| action == "grade").is_some() {
        return marking::run(arguments);
    } else if arguments.raw_args()?.next_if(|action| action == "term").is_some() {
        return marking::term::run(arguments);
    }
    let Some(request) = Request::read(arguments)? else { return io::print(arguments::HELP) };
    let project = || Project::find(request.dir.clone());
    let (id, time_limit) = (request.id(), request.time_limit);
    let id = id.as_deref();

    io::print(&match request.action {
        Action::New => handout::new(request.folder()?, &request.choice, request.version)?,
        Action::Update => handout::update(&project()?, &request.choice)?,
        Action::Hint => request.needs_id().and_then(|id| project()?.hint(&id))?,
        Action::Reset => request.needs_id().and_then(|id| project()?.reset(&id))?,
        Action::CatchUp => request.step().and_then(|step| project()?.catch_up(step))?,
        Action::Draft => authoring::draft(request.own_exercises()?, &request.needs_id()?)?,
        Action::Prove => return authoring::prove(request.own_exercises()?, id, time_limit),
        Action::Check if request.watch => {
            let (style, features) = (request.style, request.features.as_deref());
            return watching::watch(&project()?, id, style, time_limit, features);
        }
        Action::Check => return checking::check(&project()?, id, request.style, time_limit),
    })
}
