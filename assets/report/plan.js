// What a player should work on: priorities, openings and the clock, each with its examples.

const MOST_OPENINGS = 6;
const MOST_REPEATED_ERRORS = 5;

/**
 * @param {Example} example
 * @param {number} playerIndex
 * @returns {HTMLElement}
 */
function exampleLink({ game, move, label, opponent }, playerIndex) {
  const href = `#game/${game}/${move + 1}/${playerIndex}`;
  return html("a", { href }, label, opponent && ` against ${opponent}`);
}

/**
 * @param {Example[]} examples
 * @param {number} playerIndex
 * @param {(example: Example) => string | null} remarkOn
 * @returns {Child}
 */
function exampleList(examples, playerIndex, remarkOn) {
  const items = examples.map((example) => {
    const remark = remarkOn(example);
    return html("li", {}, exampleLink(example, playerIndex), remark && `: ${remark}`);
  });
  return items.length > 0 && html("ul", { class: "small" }, items);
}

/**
 * @param {Example} example
 * @returns {string | null}
 */
function reasonFor({ reason, best }) {
  return reason ?? (best && `${best} was better.`);
}

/**
 * @param {Plan} plan
 * @param {number} playerIndex
 * @returns {HTMLElement}
 */
export function prioritiesCard(plan, playerIndex) {
  const items = plan.priorities.map(({ title, text, isClear, examples }) =>
    html("li", {},
      html("h3", {}, title, " ", isClear && html("span", { class: "badge" }, "clear")),
      html("p", {}, text),
      exampleList(examples, playerIndex, reasonFor)),
  );
  return card("Priorities",
    items.length ? html("ol", { class: "priorities" }, items) : "These games have no mistake or blunder.",
    plan.strength && html("p", {}, html("b", {}, "A strength. "), plan.strength));
}

/**
 * @param {Opening} opening
 * @param {number} playerIndex
 * @returns {Child[]}
 */
function openingRow({ name, games, score, lead }, playerIndex) {
  const links = games.toReversed().map((place) => {
    const game = DATA.games[place];
    const href = `#game/${place}/0/${playerIndex}`;
    const names = sideOrder(game).map((side) => nameOf(game, side)).join(" – ");
    return html("li", {}, html("a", { href }, names), game.date && `, ${game.date}`);
  });
  return [
    html("details", { id: `opening-${games[0]}` },
      html("summary", {}, name),
      html("ul", { class: "small" }, links)),
    games.length,
    figure(score === null ? null : 100 * score, 0, "%"),
    (Number(lead) > 0 ? "+" : "") + figure(lead, 1).replace("-", "−"),
  ];
}

/**
 * @param {Plan} plan
 * @param {number} side
 * @param {number} playerIndex
 * @returns {Child}
 */
export function openingsCard(plan, side, playerIndex) {
  const openings = plan.openings.filter((opening) => opening.side === side);
  if (!openings.length) return null;
  const titles = ["", "Games", "Score", `Move 10, ${plan.leadUnit}`];
  const rows = openings.map((opening) => openingRow(opening, playerIndex));
  const rest = rows.splice(MOST_OPENINGS);
  const repeated = openings.flatMap((opening) => opening.repeated).sort((a, b) => b.length - a.length);
  const errors = repeated.slice(0, MOST_REPEATED_ERRORS).map(([latest, ...earlier]) =>
    html("li", {},
      `Wrong ${earlier.length + 1} times in one position, last with `,
      exampleLink(latest, playerIndex),
      latest.best && `. ${latest.best} was better.`),
  );
  return card(`Openings as ${SIDES[side]}`,
    plainTable(titles, rows),
    rest.length > 0 && html("details", { id: `openings-${side}` },
      html("summary", { class: "soft small" }, counted(rest.length, "other")),
      plainTable(titles, rest)),
    errors.length > 0 && html("ul", { class: "small" }, errors));
}

/**
 * @param {string} title
 * @param {Band[]} bands
 * @returns {Child}
 */
function bandTable(title, bands) {
  const rows = bands.map(({ label, moves, errors }) => [label, moves, figure((100 * errors) / moves, 0, "%")]);
  return rows.length > 0 && plainTable([title, "Moves", "Mistakes and blunders"], rows);
}

/**
 * @param {Example} example
 * @returns {string | null}
 */
function timeTaken({ seconds, clock }) {
  if (seconds === null || clock === null) return null;
  const left = clock >= 120 ? figure(clock / 60, 0, " min") : figure(clock, 0, " s");
  return `${figure(seconds, 0, " s")}, with ${left} left.`;
}

/**
 * @param {Plan} plan
 * @param {number} playerIndex
 * @returns {Child}
 */
export function clockCard({ clock }, playerIndex) {
  if (!clock.byTimeLeft.length && !clock.losses) return null;
  return card("The clock",
    html("div", { class: "columns" },
      bandTable("Thinking time", clock.byThinkingTime),
      bandTable("Time left", clock.byTimeLeft)),
    clock.rushing && html("p", {}, clock.rushing),
    exampleList(clock.rushed, playerIndex, timeTaken),
    clock.losses && html("p", {}, clock.losses),
    exampleList(clock.lost, playerIndex, () => null));
}

/** @returns {Child} */
export function sharedWeaknessesCard() {
  /** @type {Map<string, { title: string, links: Child[] }>} */
  const shared = new Map();
  for (const [index, { name, kind, plan }] of DATA.players.entries()) {
    for (const { title } of plan?.priorities.filter((priority) => priority.isShared) ?? []) {
      const links = shared.get(kind + title)?.links ?? [];
      links.push([links.length > 0 && ", ", html("a", { href: `#player/${index}` }, name)]);
      shared.set(kind + title, { title, links });
    }
  }
  const weaknesses = [...shared.values()].sort((a, b) => b.links.length - a.links.length);
  const items = weaknesses.map(({ title, links }) => html("li", {}, html("b", {}, title), ": ", links));
  return items.length > 0 && card("Shared weaknesses", html("ul", {}, items));
}
