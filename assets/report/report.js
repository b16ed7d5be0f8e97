// Starts a report.

import * as lessons from "gsa/lessons";
import * as plan from "gsa/plan";
import * as question from "gsa/question";
import * as quiz from "gsa/quiz";

// The plain scripts cannot import.
Object.assign(globalThis, lessons, plan, question, quiz);
route();
