// The workbench, on a real project. These share one server, which builds the library once.

import "./workbench/journey.js";
import "./workbench/running.js";
import "./workbench/claims.js";
import "./workbench/exercises.js";
import "./workbench/editing.js";
import "./workbench/typing.js";
import "./workbench/undoing.js";
import "./workbench/saving.js";
import "./workbench/history.js";
import "./workbench/chapter.js";
import "./workbench/pixels.js";
import "./workbench/access.js";
import "./workbench/engines.js";
