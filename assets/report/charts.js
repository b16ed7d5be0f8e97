// Charts are drawn in pixels and again when their width changes, so their text keeps its size.

const CHART = { left: 44, right: 12, top: 22, bottom: 22 };

// `paint(x, y)` returns the parts. `onpick` gets the step under the pointer.
function chart({ label, height, steps, range: [low, high], ticks, tickLabel, stepLabel, paint, onpick }) {
  const node = svg("svg", { class: "chart", height, role: "img", "aria-label": label });
  let width = 600;
  const x = (step) => CHART.left + ((width - CHART.left - CHART.right) * step) / Math.max(steps, 1);
  const y = (value) => CHART.top + ((height - CHART.top - CHART.bottom) * (high - value)) / (high - low);
  node.redraw = () => {
    node.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const grid = ticks.map((tick) => [
      svg("line", { class: "grid", x1: x(0), x2: x(Math.max(steps, 1)), y1: y(tick), y2: y(tick) }),
      svg("text", { x: CHART.left / 2 - 2, y: y(tick) }, tickLabel(tick)),
    ]);
    const stride = [1, 2, 4, 10, 20, 50, 100, 200, 1000].find((stride) => x(stride) - x(0) > 12 + 7 * String(stepLabel(steps)).length) ?? steps;
    const labels = [];
    for (let step = 0; step <= steps; step += stride) labels.push(svg("text", { x: Math.min(x(step), width - 3.6 * String(stepLabel(step)).length), y: height - 9 }, stepLabel(step)));
    replace(node, grid, labels, paint(x, y));
  };
  node.addEventListener("click", (event) => {
    const share = (event.clientX - node.getBoundingClientRect().left - x(0)) / (x(Math.max(steps, 1)) - x(0));
    onpick(Math.max(0, Math.min(steps, Math.round(share * steps))));
  });
  new ResizeObserver(() => {
    width = node.clientWidth || width;
    node.redraw();
  }).observe(node);
  node.redraw();
  return node;
}

const pointList = (points) => points.map((point) => point.map((value) => value.toFixed(1))).join(" ");

// A curve through the known values, with a band from low to high where there is one.
function series(x, y, values) {
  const known = values.map((value, step) => [step, ...value]).filter(([, value]) => value != null);
  const edge = (field) => known.filter((entry) => entry[field] != null).map((entry) => [x(entry[0]), y(entry[field])]);
  return [
    svg("polygon", { class: "area", points: pointList([...edge(2), ...edge(3).reverse()]) }),
    svg("polyline", { class: "curve", points: pointList(edge(1)) }),
  ];
}

function gameChart(game, moves, currentPly, onpick) {
  const marked = moves.filter((move) => move.verdict != null && move.chance != null);
  const isLabelled = (move) => marked.length <= 16 || game.sides[move.side].costliest.includes(move.index);
  marked.sort((a, b) => isLabelled(b) - isLabelled(a) || b.verdict - a.verdict || b.loss - a.loss);
  function marks(x, y) {
    const taken = [];
    const claim = (left, top, reach) =>
      taken.every((other) => Math.hypot(other.left - left, other.top - top) >= other.reach + reach) && taken.push({ left, top, reach }) > 0;
    return marked.map((move) => {
      const [cx, cy, style] = [x(move.index + 1), y(move.chance), `mark j${move.verdict}`];
      const r = [4, 2.5, 3.5, 4.8][move.verdict] * (isLabelled(move) ? 1 : 0.55);
      if (!claim(cx, cy, r + 0.5)) return null;
      const offsets = move.chance > 80 ? [17] : move.chance < 12 ? [-17] : move.side === sideOrder(game)[0] ? [17, -17] : [-17, 17];
      const offset = isLabelled(move) && offsets.find((offset) => claim(cx, cy + offset, 11));
      return [svg("circle", { class: style, cx, cy, r }), offset && svg("text", { class: style, x: cx, y: cy + offset }, SYMBOLS[move.verdict])];
    });
  }
  const paint = (x, y) => [
    game.phases.map((start, phase) => {
      if (start == null) return null;
      const room = x(game.phases.slice(phase + 1).find((next) => next != null) ?? moves.length) - x(start);
      const label = room > 74 ? PHASES[phase] : room > 28 ? ["Op.", "Mid.", "End."][phase] : "";
      return [svg("line", { class: "edge", x1: x(start), x2: x(start), y1: 4, y2: y(0) }), svg("text", { x: x(start) + room / 2, y: 9 }, label)];
    }),
    series(x, y, [[null], ...moves.map((move) => [move.chance, 50, move.chance])]),
    svg("line", { class: "now", x1: x(currentPly()), x2: x(currentPly()), y1: y(100), y2: y(0) }),
    marks(x, y),
  ];
  const label = `${SIDES[sideOrder(game)[0]]}'s winning chances by move`;
  const stepLabel = (ply) => moves[ply - 1]?.number ?? "";
  return chart({ label, height: 190, steps: moves.length, range: [0, 100], ticks: [0, 50, 100], tickLabel: (tick) => `${tick}%`, stepLabel, paint, onpick });
}

// `values` holds [value, low, high] for each game, and `dots` a single game's own value.
function timeChart({ label, values, dots, stated = [], units, tickLabel, stepLabel, onpick }) {
  const all = [...values.flat(), ...dots, ...stated].filter((value) => value != null);
  if (!all.length) return html("p", { class: "soft" }, "These games give no figure.");
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const unit = units.find((unit) => (most - least) / unit <= 5) ?? units.at(-1);
  const high = Math.ceil(most / unit) * unit;
  const low = Math.min(Math.floor(least / unit) * unit, high - unit);
  const ticks = Array.from({ length: Math.round((high - low) / unit) + 1 }, (_, index) => low + index * unit);
  const dot = (x, y) => (value, step) => value != null && svg("circle", { class: "mark j0", cx: x(step), cy: y(value), r: dots.length > 60 ? 2 : 3.5, opacity: 0.7 });
  const paint = (x, y) => [series(x, y, values), dots.map(dot(x, y)),
    svg("polyline", { class: "stated", points: pointList(stated.flatMap((value, step) => (value == null ? [] : [[x(step), y(value)]]))) })];
  return chart({ label, height: 220, steps: values.length - 1, range: [low, high], ticks, tickLabel, stepLabel, paint, onpick });
}
