"""Classroom 50 runs this in a student's repository. Set the course's address and the week."""
import shutil
from subprocess import run

COURSE = "https://github.com/YOUR-ORGANISATION/set-by-step"
WEEK = ["--only", "step4,game4", "--points", "game4=6", "--partial"]

if not shutil.which("set-by-step"):
    # Cargo would obey any settings in the student's own folder.
    run(["cargo", "install", "--locked", "--git", COURSE, "set-by-step"], cwd="/", check=True)
run(["set-by-step", "class", "grade", ".", *WEEK, "--classroom50", "result.json"], check=True)
