//! The routes that compile and test a learner's programs.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_class::history;

use super::visit::Visit;
use crate::workbench::content_hash::ContentHash;
use crate::workbench::project::paths::Program;
use crate::workbench::project::snapshots::{Contents, Snapshot};
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};
use crate::workbench::toolchain::compiling::Build;
use crate::workbench::toolchain::testing::TestStatus;
use crate::workbench::wall;

const LARGEST_PICTURE: usize = 200_000;
/// In pixels. A small file can hold a picture that would fill the teacher's memory.
const LONGEST_SIDE: u32 = 1280;

#[derive(Deserialize)]
pub struct Root {
    file: String,
}

/// The program that drew a picture.
#[derive(Deserialize)]
pub struct Drawer {
    file: Option<String>,
}

#[derive(Deserialize)]
pub struct Text {
    text: String,
}

#[derive(Deserialize)]
pub struct Accept {
    name: String,
    version: ContentHash,
}

pub async fn format(visit: Visit, Json(Text { text }): Json<Text>) -> Reply {
    let formatting = visit.in_lane(Lane::Builds, move |Visit { workbench, learner }, _| {
        Ok(workbench.toolchain.format(&learner.project, &text)?)
    });
    Ok(Json(json!({ "text": formatting.await? })))
}

pub async fn problems(visit: Visit, Json(Root { file }): Json<Root>) -> Reply {
    let program = Program::new(&file)?;
    let compiling = visit.in_lane(Lane::Builds, move |Visit { workbench, learner }, is_wanted| {
        let problems = workbench.toolchain.problems(&learner.project, &program, is_wanted)?;
        learner.notice(|progress| progress.compiled(&file, &problems, history::now()));
        Ok(Json(json!({ "problems": problems })))
    });
    compiling.await
}

pub async fn build(visit: Visit, Json(Root { file }): Json<Root>) -> Reply<Vec<u8>> {
    let program = Program::new(&file)?;
    let building = visit.in_lane(Lane::Builds, move |Visit { workbench, learner }, is_wanted| {
        let build = workbench.toolchain.build(&learner.project, &program, is_wanted)?;
        if build.wasm.is_some() && workbench.register.is_some() {
            wall::note_a_build(learner, &program);
        }
        learner.notice(|progress| progress.compiled(&file, &build.problems, history::now()));
        Ok(packed(build))
    });
    building.await
}

/// A line of JSON, and then the WebAssembly.
pub fn packed(Build { problems, wasm }: Build) -> Vec<u8> {
    let line = format!("{}\n", json!({ "problems": problems }));
    [line.into_bytes(), wasm.unwrap_or_default()].concat()
}

pub async fn test(visit: Visit, Json(Root { file }): Json<Root>) -> Reply {
    let program = Program::new(&file)?;
    let testing = visit.in_lane(Lane::Checks, move |Visit { workbench, learner }, is_wanted| {
        let run = workbench.toolchain.test(&learner.project, &program, is_wanted)?;
        Ok(Json(json!({
            "status": run.status,
            "isPass": run.status == TestStatus::Passed,
            "problems": run.problems,
            "output": run.output,
            "snapshots": run.snapshots.iter().map(snapshot).collect::<Vec<_>>(),
        })))
    });
    testing.await
}

pub async fn accept(visit: Visit, Json(Accept { name, version }): Json<Accept>) -> Reply {
    let accepting = visit.with_files(move |learner| {
        learner.project.accept_snapshot(&name, &version)?;
        Ok(done(&format!("Accepted {name}.")))
    });
    accepting.await
}

pub async fn show_on_the_wall(
    visit: Visit,
    Query(Drawer { file }): Query<Drawer>,
    png: Bytes,
) -> Reply {
    let is_small = |size: [u32; 2]| size.iter().all(|&side| side <= LONGEST_SIDE);
    if png.len() > LARGEST_PICTURE || !size_of_png(&png).is_some_and(is_small) {
        let most = format!("{} KB and {LONGEST_SIDE} pixels each way", LARGEST_PICTURE / 1000);
        let sentence = format!("A picture for the wall is a PNG of at most {most}.");
        return Err(Refusal(StatusCode::BAD_REQUEST, sentence));
    }
    let showing = visit.with_files(move |learner| match file {
        Some(file) if wall::show(learner, &Program::new(&file)?, &png)? => {
            Ok(done("It is on the wall."))
        }
        _ => Ok(done("The wall is for pictures of your own programs.")),
    });
    showing.await
}

fn size_of_png(png: &[u8]) -> Option<[u32; 2]> {
    let (width, rest) =
        png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR")?.split_first_chunk()?;
    Some([*width, *rest.first_chunk()?].map(u32::from_be_bytes))
}

fn snapshot(snapshot: &Snapshot) -> Value {
    let as_text = |contents: &Contents| match contents {
        Contents::Picture(png) => BASE64_STANDARD.encode(png),
        Contents::Text(text) => text.clone(),
    };
    json!({
        "name": snapshot.name,
        "version": snapshot.version,
        "kind": if matches!(snapshot.new, Contents::Picture(_)) { "picture" } else { "text" },
        "new": as_text(&snapshot.new),
        "old": snapshot.old.as_ref().map(as_text),
    })
}
