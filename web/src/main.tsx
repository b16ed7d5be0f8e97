// Starts whichever page the data asks for.

import "./styles/page.css";
import "./styles/board.css";
import "./styles/game.css";
import "./styles/diagram.css";
import "./styles/print.css";

import { render } from "preact";

import { HomeworkApp } from "./homework/HomeworkApp";
import { LANGUAGE } from "./language";
import { LiveApp } from "./LiveApp";
import { unpacked } from "./packed";
import type { Page } from "./payloads";
import { ReportApp } from "./ReportApp";

const page = unpacked("data") as Page;

document.documentElement.lang = LANGUAGE;
render(
  page.page === "live" ? <LiveApp /> : page.page === "report" ? <ReportApp collection={page.data} /> : <HomeworkApp data={page.data} />,
  document.getElementById("page") ?? document.body,
);
