// The two boards. Each makes a start state, plays a step on a copy, and draws a state.
// A drawing's `marks` are the last step, the better one, and the steps of a line being shown.

const BETTER = "#0b62c4";
const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

function goBoard({ width, height, stones, stars }) {
  const indexOf = (name) => (height - name.slice(1)) * width + COLUMNS.indexOf(name[0]);
  const place = (index) => ({ x: (index % width) + 1.3, y: Math.floor(index / width) + 1.3 });
  const neighbours = (index) =>
    [index % width ? index - 1 : -1, (index + 1) % width ? index + 1 : -1, index - width, index + width]
      .filter((other) => other >= 0 && other < width * height);

  function removeIfCaptured(state, start) {
    const chain = new Set([start]);
    for (const stone of chain) {
      for (const other of neighbours(stone)) {
        if (state[other] == null) return;
        if (state[other] === state[start]) chain.add(other);
      }
    }
    chain.forEach((stone) => (state[stone] = null));
  }

  function edit(state, { black = [], white = [], empty = [] }) {
    const next = state.slice();
    [black, white, empty].forEach((names, side) => names.forEach((name) => (next[indexOf(name)] = side < 2 ? side : null)));
    return next;
  }

  function play(state, side, step) {
    const next = state.slice();
    if (step === "pass") return next;
    const point = indexOf(step);
    next[point] = side;
    neighbours(point).forEach((other) => next[other] === 1 - side && removeIfCaptured(next, other));
    removeIfCaptured(next, point);
    return next;
  }

  function draw(state, { last, better, picked, line = [] }) {
    const parts = [svg("rect", { width: width + 1.6, height: height + 1.6, fill: "#e3bd73" })];
    const text = (x, y, size, colour, label) => svg("text", { x, y, "font-size": size, fill: colour }, label);
    const circle = (name, r, style) => {
      const { x, y } = place(typeof name === "string" ? indexOf(name) : name);
      return svg("circle", { cx: x, cy: y, r, ...style });
    };
    const labelSize = 0.2 + Math.max(width, height) / 75;
    let grid = "";
    for (let x = 0; x < width; x++) {
      grid += `M${x + 1.3} 1.3v${height - 1}`;
      parts.push(text(x + 1.3, 0.45, labelSize, "#4a3717", COLUMNS[x]));
    }
    for (let y = 0; y < height; y++) {
      grid += `M1.3 ${y + 1.3}h${width - 1}`;
      parts.push(text(0.43, y + 1.3, labelSize, "#4a3717", height - y));
    }
    parts.push(svg("path", { d: grid, stroke: "#5b4420", "stroke-width": 0.035 }), stars.map((star) => circle(star, 0.1, { fill: "#5b4420" })));
    state.forEach((side, index) => side != null && parts.push(circle(index, 0.47, { class: "man", fill: side ? "#fafafa" : "#1a1a1a", stroke: "#222", "stroke-width": 0.03 })));
    const contrast = (name) => (state[indexOf(name)] ? "#111" : "#fff");
    const isStone = (name) => name && name !== "pass" && state[indexOf(name)] != null;
    line.forEach((name, order) => {
      if (isStone(name) && line.lastIndexOf(name) === order) parts.push(text(place(indexOf(name)).x, place(indexOf(name)).y, 0.6, contrast(name), order + 1));
    });
    if (!line.length && isStone(last)) parts.push(circle(last, 0.25, { fill: "none", stroke: contrast(last), "stroke-width": 0.09 }));
    if (picked) parts.push(circle(picked, 0.47, { class: "picked", fill: BETTER, opacity: 0.6 }));
    if (better && better !== "pass") {
      const { x, y } = place(indexOf(better));
      parts.push(circle(better, 0.43, { class: "better", fill: BETTER, stroke: "#fff", "stroke-width": 0.07 }), text(x, y, 0.6, "#fff", "A"));
    }
    return parts;
  }

  return {
    viewBox: `0 0 ${width + 1.6} ${height + 1.6}`,
    start: edit(Array(width * height).fill(null), stones ?? {}),
    edit,
    play,
    draw,
    nameAt: (x, y) => COLUMNS[Math.round(x - 1.3)] + (height - Math.round(y - 1.3)),
    contentAt: (state, name) => (/^[A-Z]\d+$/.test(name) && COLUMNS.slice(0, width).includes(name[0]) ? state[indexOf(name)] : undefined),
  };
}

// A chess step is "e2e4" and then each changed square with its new content: "e2.e4P".
function chessBoard({ men }) {
  const indexOf = (name) => (name[1] - 1) * 8 + name.charCodeAt(0) - 97;
  const nameOfSquare = (index) => "abcdefgh"[index % 8] + ((index >> 3) + 1);
  const corner = (index, isFlipped) => {
    const seen = isFlipped ? 63 - index : index;
    return { x: (seen % 8) * 100, y: (7 - (seen >> 3)) * 100 };
  };

  function play(state, side, step) {
    const next = state.slice();
    for (const change of step.slice(4).match(/.../g) ?? []) next[indexOf(change)] = change[2];
    return next;
  }

  function draw(state, { last, better, picked, isFlipped }) {
    const parts = [];
    state.forEach((man, index) => {
      const { x, y } = corner(index, isFlipped);
      const [name, isLight] = [nameOfSquare(index), (index + (index >> 3)) % 2];
      const square = { x, y, width: 100, height: 100 };
      parts.push(svg("rect", { ...square, fill: isLight ? "#f0d9b5" : "#b58863" }));
      if (last?.slice(0, 4).includes(name)) parts.push(svg("rect", { ...square, fill: "#ffd92e", opacity: 0.55 }));
      if (picked === name) parts.push(svg("rect", { ...square, fill: BETTER, opacity: 0.45 }));
      const label = (dx, dy, text) => svg("text", { x: x + dx, y: y + dy, "font-size": 19, fill: "#3d2b18" }, text);
      parts.push(x === 0 && label(10, 14, name[1]), y === 700 && label(90, 86, name[0]));
      const style = { fill: man < "a" ? "#fff" : "#484848", stroke: "#111", "stroke-width": 3, "stroke-linejoin": "round" };
      if (man !== ".") parts.push(svg("use", { class: "man", href: `#${man.toLowerCase()}`, x, y, ...style }));
    });
    if (better) {
      const [from, to] = [better, better.slice(2)].map((name) => corner(indexOf(name), isFlipped));
      const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI];
      const transform = `translate(${from.x + 50} ${from.y + 50}) rotate(${angle})`;
      parts.push(svg("path", { class: "better", d: `M0 -9H${length - 38}v-16l38 25-38 25v-16H0z`, transform, fill: BETTER, opacity: 0.8 }));
    }
    return parts;
  }

  return {
    viewBox: "0 0 800 800",
    start: [...men],
    play,
    draw,
    nameAt(x, y, isFlipped) {
      const seen = (7 - Math.floor(y / 100)) * 8 + Math.floor(x / 100);
      return nameOfSquare(isFlipped ? 63 - seen : seen);
    },
    contentAt: (state, name) => state[indexOf(name)],
  };
}
