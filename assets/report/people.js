// A player's games, and a class of players.

const orders = new Map();
const keptOrder = (table, first) => orders.get(table) ?? orders.set(table, first).get(table);
const rankLabel = (level) => (level > 0 ? `${level}d` : `${1 - level}k`);

function appearances(player) {
  return player.games.map(([index, side, value, low, high, stated]) => {
    const game = DATA.games[index];
    const points = game.result == null ? null : game.result === "draw" ? 0.5 : Number(game.result === SIDES[side].toLowerCase());
    return { index, side, game, estimate: [value, low, high], stated, points, own: game.sides[side], length: game.kind === "go" ? game.moves.length : Math.ceil(game.moves.length / 2) };
  });
}

const meanAccuracy = (games) => mean(games.map(({ own }) => own.accuracy));
const phaseAccuracies = (games) => PHASES.map((_, phase) => mean(games.map(({ own }) => own.phases[phase])));
const record = (games) => [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length).join("–");

// A change that chance could explain is shown, but not as an arrow.
function trendText({ trend, hasRanks }) {
  if (!trend) return "–";
  const [change, isClear] = trend;
  return `${isClear ? (change > 0 ? "↗" : "↘") : "≈"}\u00a0${change < 0 ? "−" : "+"}${Math.abs(change).toFixed(hasRanks ? 1 : 0)} ${hasRanks ? "ranks" : "points"}`;
}

function resultTable(title, groups) {
  const row = ([name, games]) => {
    const score = mean(games.map((game) => game.points));
    return [name, games.length, record(games), figure(score == null ? null : 100 * score, 0, "%"), figure(meanAccuracy(games), 0, "%")];
  };
  return card(title, plainTable(["", "Games", "W–D–L", "Score", "Accuracy"], groups.filter(([, games]) => games.length).map(row)));
}

function recurringErrors(games, link) {
  const kinds = new Map();
  for (const game of games) {
    for (const [kind, indices] of Object.entries(game.own.kinds)) {
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind).push(...indices.map((index) => ({ game, index, loss: game.game.moves[index][6] })));
    }
  }
  const sorted = [...kinds].sort((a, b) => a[0].startsWith("Other") - b[0].startsWith("Other") || b[1].length - a[1].length);
  const most = Math.max(...sorted.map(([, errors]) => errors.length));
  const row = ([kind, errors]) => {
    const worst = errors.reduce((a, b) => (b.loss > a.loss ? b : a));
    const bar = html("div", { class: "bar", style: `width:${(100 * errors.length) / most}%` });
    return [[kind, bar], errors.length, figure(errors.length / games.length, 1), html("a", { href: link(worst.game, worst.index + 1) }, "show")];
  };
  return card("All errors, inaccuracies too", sorted.length ? plainTable(["", "Times", "A game", "Worst"], sorted.map(row)) : html("p", {}, "No errors."));
}

function playerView(playerIndex) {
  const player = DATA.players[playerIndex];
  const games = appearances(player);
  const link = ({ index }, ply = 0) => `#game/${index}/${ply}/${playerIndex}`;
  const overTime = { stepLabel: (step) => games[step].game.date ?? `game ${step + 1}`, onpick: (step) => (location.hash = link(games[step])) };
  const recentAccuracy = games.map((_, index) => [meanAccuracy(games.slice(Math.max(0, index - 9), index + 1))]);
  const tile = (title, value, detail) => card(null, html("p", { class: "soft small" }, title), html("p", { class: "big" }, value), html("p", { class: "soft small" }, detail));
  const [short, long] = player.kind === "go" ? [120, 220] : [25, 45];
  const errorsIn = (phase) => games.flatMap(({ game, own }) => Object.values(own.kinds).flat().filter((index) => game.phases.findLastIndex((start) => start != null && start <= index) === phase));
  const reaching = (phase) => games.filter(({ game }) => game.phases[phase] != null).length;
  const errorsAGame = (phase) => figure(reaching(phase) ? errorsIn(phase).length / reaching(phase) : null, 1);
  const stated = games.map((game) => game.stated);
  const level = player.hasRanks ? "rank" : "rating";
  const [early, late] = [games.length >> 1, games.length - (games.length >> 1)];

  const columns = [
    { title: "Date", value: (game) => games.indexOf(game), text: (game) => game.game.date ?? `Game ${games.indexOf(game) + 1}` },
    { title: "Opponent", value: ({ game, side }) => nameOf(game, 1 - side) },
    { title: "Colour", value: ({ side }) => SIDES[side], wide: true },
    { title: "Result", value: ({ points }) => points, text: ({ points }) => ["Lost", "Drawn", "Won"][points == null ? -1 : 2 * points] ?? "–" },
    { title: "Moves", value: ({ length }) => length, wide: true },
    { title: "Accuracy", value: ({ own }) => own.accuracy, text: ({ own }) => figure(own.accuracy, 0, "%") },
    { title: "Blunders", value: ({ own }) => own.counts[3], wide: true },
    { title: "Played like", value: ({ own }) => own.estimate.value, text: ({ own }) => own.estimate.label ?? html("span", { class: "soft small" }, own.estimate.reason ?? "–"), wide: true },
  ];
  const node = html("div", { class: "stack" },
    html("div", { class: "tiles" },
      tile("Estimate", player.estimate.label ?? "–", player.estimate.interval ? `80% likely ${player.estimate.interval}` : player.estimate.reason),
      tile("Accuracy", figure(meanAccuracy(games), 1, "%")),
      tile("Won–drawn–lost", record(games), counted(games.length, "game")),
      tile("Trend", trendText(player), player.trend ? `The estimate from the last ${late} games against the first ${early}${player.trend[1] ? "" : ", which may be chance"}` : "Needs four games")),
    player.plan && prioritiesCard(player.plan, playerIndex),
    html("div", { class: "columns" },
      card("Estimate over time",
        timeChart({ ...overTime, label: "Estimate over time", values: games.map((game) => game.estimate), dots: games.length > 1 ? [] : [games[0].estimate[0]], stated,
          units: player.hasRanks ? [1, 2, 5, 10] : [10, 50, 100, 200, 500], tickLabel: player.hasRanks ? rankLabel : String }),
        html("p", { class: "soft small" }, "From the last ten games at each point. The band is the 80% interval.", stated.some((value) => value != null) && ` The dashed line is the stated ${level}.`)),
      card("Accuracy over time",
        timeChart({ ...overTime, label: "Accuracy over time", values: recentAccuracy, dots: games.map(({ own }) => own.accuracy), units: [5, 10, 20], tickLabel: (tick) => `${tick}%` }),
        html("p", { class: "soft small" }, "A dot is a game, and the line the mean of the last ten."))),
    player.plan && [html("div", { class: "columns" }, sideOrder(player).map((side) => openingsCard(player.plan, side, playerIndex))), clockCard(player.plan, playerIndex)],
    latestLessons(playerIndex),
    html("div", { class: "columns" },
      recurringErrors(games, link),
      html("div", { class: "stack" },
        card("By phase", plainTable(["", "Games", "Accuracy", "Errors a game"], phaseAccuracies(games).map((accuracy, phase) => [PHASES[phase], reaching(phase), figure(accuracy, 0, "%"), errorsAGame(phase)]))),
        resultTable("By colour", SIDES.map((name, side) => [name, games.filter((game) => game.side === side)])),
        resultTable("By moves in the game", [[`Under ${short}`, 0, short], [`${short} to ${long - 1}`, short, long], [`${long} or more`, long, Infinity]]
          .map(([name, from, to]) => [name, games.filter(({ length }) => from <= length && length < to)])))),
    card("Games", sortableTable(columns, games, link, keptOrder(playerIndex, { column: 0, descends: true }))));
  return { title: player.name, subtitle: [player.pooledNames, `${player.estimate.scale} scale`, player.estimate.otherScales && `also ${player.estimate.otherScales}`, player.estimate.fromMovesAlone && "by the moves alone", player.estimate.note, player.bySpeed, player.stated && `mean stated ${player.stated}`].filter(Boolean).join(" · "), node };
}

function classView() {
  const columns = [
    { title: "Player", value: ({ player }) => player.name },
    { title: "Games", value: ({ games }) => games.length },
    { title: "Estimate", value: ({ player }) => player.estimate.value,
      text: ({ player }) => [html("b", {}, player.estimate.label ?? "–"), html("div", { class: "soft small" }, player.estimate.interval ?? player.estimate.reason)] },
    { title: "Mean stated", value: ({ player }) => player.statedValue, text: ({ player }) => player.stated ?? "–", wide: true },
    { title: "Trend", value: ({ player }) => player.trend?.[0], text: ({ player }) => trendText(player) },
    { title: "Accuracy", value: ({ games }) => meanAccuracy(games), text: ({ games }) => figure(meanAccuracy(games), 0, "%"), wide: true },
    { title: "First priority", value: ({ player }) => player.plan?.priorities[0]?.title, wide: true },
  ];
  // Ranks and ratings cannot be sorted together, so each scale has its own table.
  const rows = DATA.players.map((player, index) => ({ player, index, games: appearances(player) }));
  const scaleOf = ({ player }) => `${player.kind === "go" ? "Go" : "Chess"}, ${player.estimate.scale.split(" ")[0]} scale`;
  const table = (scale) => {
    const speeds = new Set(rows.filter((row) => scaleOf(row) === scale).flatMap(({ player }) => player.estimate.scale.split(" ").slice(1)));
    return card(scale + (speeds.size ? ` (${[...speeds].join(", ")})` : ""),
      sortableTable(columns, rows.filter((row) => scaleOf(row) === scale), ({ index }) => `#player/${index}`, keptOrder(scale, { column: 1, descends: true })));
  };
  const key = "Under each estimate is its 80% interval. The trend is the estimate from the later half of a player's games less that from the earlier half; ≈ means that chance could explain it.";
  const node = html("div", { class: "stack" }, [...new Set(rows.map(scaleOf))].map(table), html("p", { class: "soft small" }, key), sharedWeaknessesCard());
  return { title: "Players", subtitle: `${counted(rows.length, "player")} in ${counted(DATA.games.length, "game")}`, node };
}
