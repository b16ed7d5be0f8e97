// The lessons of a game, and a player's latest.

const LATEST_GAMES = 5;

/**
 * @param {Game} game
 * @param {(index: number) => void} onpick Gets a move's index.
 * @returns {Child}
 */
export function gameLessons(game, onpick) {
  /**
   * @param {[number | null, string]} lesson
   * @returns {Child}
   */
  function told([index, text]) {
    return [text, " ", index !== null && button("Show", () => onpick(index), { class: "show screen" })];
  }

  const parts = [];
  for (const side of sideOrder(game)) {
    const items = game.sides[side].lessons.map((lesson) => html("li", {}, told(lesson)));
    const find = game.sides[side].find;
    if (items.length || find) parts.push(html("h3", {}, nameOf(game, side)), html("ol", {}, items), find && html("p", {}, told(find)));
  }
  const story = game.story[1] ? html("p", {}, told(game.story)) : null;
  if (!parts.length && !story) return null;
  return fill(card("Lessons", story, parts), { class: "card lessons" }, []);
}

/**
 * @param {number} playerIndex
 * @returns {Child} The first lesson of each of their last games.
 */
export function latestLessons(playerIndex) {
  const items = [];
  for (const [place, side] of DATA.players[playerIndex].games.toReversed()) {
    const game = DATA.games[place];
    const [index, text] = game.sides[side].lessons[0] ?? [];
    if (index == null) continue;
    const title = [`Against ${nameOf(game, 1 - side)}`, game.date].filter(Boolean).join(", ");
    const link = html("a", { href: `#game/${place}/${index + 1}/${playerIndex}` }, title);
    if (items.push(html("li", {}, link, `: ${text}`)) === LATEST_GAMES) break;
  }
  return items.length > 0 && card("Latest lessons", html("ul", {}, items));
}
