// What every page of the book runs. tools/book/src/pages.rs says how it gets there.

import "./ideas.js";
import "./inspected-line.js";
import "./listings.js";
import "./menu-bar.js";
import "./printing.js";
import "./slides.js";
import "./upright.js";
import "./workbench-offer.js";
import "./questions/start.js";
