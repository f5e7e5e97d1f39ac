// What every page of the book runs. tools/book/src/pages.rs says how it gets there.

import "./ideas.js";
import "./listings.js";
import "./printing.js";
import "./slides.js";
import "./upright.js";
import "./workbench-offer.js";
import "./questions/start.js";
