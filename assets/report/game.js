// One game: the board, the graph, each side's figures, and "find the better move".

function unpackMoves(game) {
  const isGo = game.kind === "go";
  const startsWithBlack = game.moves[0]?.[0] === 0;
  return game.moves.map(([side, text, change, chance, score, verdict, loss, lines, remark, cost, quiz], index) => {
    const number = isGo ? index + 1 : game.start.number + ((index + startsWithBlack) >> 1);
    const label = (isGo ? `${number} ${text}` : `${number}${side ? "." : "…"} ${text}`) + (SYMBOLS[verdict] ?? "");
    const unpackLine = ([names, steps, score]) => ({ texts: names.split(" "), steps: (steps ?? names).split(" "), score });
    const [step, setup] = isGo ? [text, change] : [change || "", null];
    return { index, side, number, label, step, setup, chance, score, verdict, loss, cost, remark, quiz, lines: (lines ?? []).map(unpackLine) };
  });
}

const resultText = (game) => ({ black: "Black won", white: "White won", draw: "Drawn" })[game.result];

const estimateNotes = (estimate) =>
  [estimate.fromMovesAlone && "By the moves alone", estimate.otherScales && `Also ${estimate.otherScales}`, estimate.note].filter(Boolean).map((note) => html("div", { class: "soft small" }, note));

function sideFigures(game) {
  const row = (title, text) => [title, ...sideOrder(game).map((side) => (game.sides[side].isReviewed ? text(game.sides[side]) : "–"))];
  const estimate = ({ estimate }) =>
    estimate.label ? [html("b", {}, estimate.label), html("div", { class: "soft small" }, estimate.interval), estimateNotes(estimate)] : html("span", { class: "soft small" }, estimate.reason ?? "–");
  const plurals = ["Brilliant moves", "Inaccuracies", "Mistakes", "Blunders"];
  const count = (verdict) => row([html("b", { class: `j${verdict}` }, SYMBOLS[verdict]), ` ${plurals[verdict]}`], (own) => figure(own.counts[verdict]));
  return plainTable(["", ...sideOrder(game).map((side) => nameOf(game, side))], [
    row(["Played like", html("div", { class: "soft small" }, `${game.sides[0].estimate.scale} scale, 80% interval`)], estimate),
    row("Accuracy", (own) => html("b", {}, figure(own.accuracy, 1, "%"))),
    ...PHASES.map((phase, index) => row(html("span", { class: "soft" }, phase), (own) => figure(own.phases[index], 0, "%"))),
    ...(game.kind === "go"
      ? [row("Go Strength Score", (own) => [figure(own.gss), own.gss < 0 ? html("div", { class: "soft small" }, "Below 0: nearer to passing than to the best moves") : []]), row("Points lost a move", (own) => figure(own.loss, 1))]
      : [row("Centipawns lost a move", (own) => figure(own.loss)), count(0)]),
    ...[1, 2, 3].map(count),
  ]);
}

function gameView(game, firstPly, ownSide, onmove) {
  let isFlipped = ownSide === 0;
  const [moves, isGo] = [unpackMoves(game), game.kind === "go"];
  const board = isGo ? goBoard(game.start) : chessBoard(game.start);
  const [before, after] = [[], [board.start]];
  for (const move of moves) {
    before.push(move.setup ? board.edit(after.at(-1), move.setup) : after.at(-1));
    after.push(board.play(before.at(-1), move.side, move.step));
  }

  // `ply` moves are played. `depth` steps of the better line replace the last. `quiz` is the open question.
  const state = { ply: 0, depth: 0, asked: [], quiz: null, reply: "" };
  const boardNode = svg("svg", { class: "board", viewBox: board.viewBox, role: "img", onclick: clickBoard });
  const verdictNode = html("section", { class: "card verdict", "aria-live": "polite" });
  const graph = gameChart(game, moves, () => state.ply, goTo);
  const current = () => moves[state.ply - 1];
  const situation = (move) => ({ kind: game.kind, board, position: before[move.index], side: move.side, legal: move.quiz?.[0] });

  function goTo(ply) {
    Object.assign(state, { ply: Math.max(0, Math.min(moves.length, ply)), depth: 0, reply: "" });
    state.quiz = state.asked.includes(current()) ? new Question(situation(current()), guess, show) : null;
    show();
    onmove(state.ply);
  }

  function step(direction) {
    if (!state.depth) return goTo(state.ply + direction);
    state.depth = Math.min(state.depth + direction, current().lines[0].steps.length);
    show();
  }

  function nextError(direction) {
    const errors = moves.filter((move) => move.verdict > 0 && (move.index + 1 - state.ply) * direction > 0);
    if (errors.length) goTo(errors.at(direction > 0 ? 0 : -1).index + 1);
  }

  function guess(guessed) {
    const { isRight, reply } = judgeGuess(current(), guessed);
    if (isRight) Object.assign(state, { quiz: null, reply });
    else state.quiz.reply = reply;
  }

  function clickBoard(event) {
    const { x, y } = pointOf(boardNode, event);
    if (state.quiz) state.quiz.tap(board.nameAt(x, y, isFlipped));
    else step(x < boardNode.viewBox.baseVal.width / 3 ? -1 : 1);
  }

  function drawBoard(move) {
    const best = move?.lines[0];
    if (state.quiz) return board.draw(before[move.index], { last: moves[move.index - 1]?.step, picked: state.quiz.picked, isFlipped });
    if (!state.depth) return board.draw(after[state.ply], { last: move?.step, better: best?.steps[0], isFlipped });
    const line = best.steps.slice(0, state.depth);
    return board.draw(positionAfter(situation(move), line), { last: line.at(-1), line, isFlipped });
  }

  function quizText(move) {
    const reveal = () => {
      Object.assign(state, { quiz: null, reply: "" });
      show();
    };
    return [
      html("h2", {}, `Find a better move for ${SIDES[move.side]} than ${move.label}`),
      html("p", {}, state.quiz.reply || `It ${move.cost ?? "is an error"}. Play on the board, or type your move.`),
      html("div", { class: "buttons screen" }, state.quiz.form(), button("Show the answer", reveal)),
    ];
  }

  function quizProgress(move) {
    const place = state.asked.indexOf(move);
    const next = state.asked[place + 1];
    return place >= 0 && html("div", { class: "buttons screen" },
      next ? button("Next position", jumpTo(next.index), { class: "primary" }) : button("End the quiz", () => startQuiz([]), { class: "primary" }),
      html("span", { class: "soft" }, `${place + 1} of ${state.asked.length}`));
  }

  function moveText(move) {
    const [best, ...others] = move.lines;
    const showLine = (depth) => () => {
      state.depth = state.depth === depth ? 0 : depth;
      show();
      verdictNode.querySelectorAll(".line button")[depth - 1].focus();
    };
    const standing = move.score && `${isGo ? "Score" : "Evaluation"} ${move.score}. ${SIDES[sideOrder(game)[0]]}'s chances${isGo ? " between amateurs" : ""}: ${move.chance}%.`;
    return [
      html("h2", {}, `${SIDES[move.side]}: ${move.label} `, move.verdict != null && html("span", { class: `j${move.verdict}` }, VERDICTS[move.verdict])),
      quizProgress(move),
      html("p", {}, state.reply && html("b", {}, `${state.reply} `), move.cost && `${state.reply ? "The move played" : "It"} ${move.cost}. `, move.remark && `${move.remark} `, standing),
      best && html("p", {}, `Better was ${best.texts[0]} (${best.score}).`, others.length > 0 && ` As good: ${others.map((line) => line.texts[0]).join(", ")}.`),
      best && html("div", { class: "buttons line" }, best.texts.map((text, order) => button(text, showLine(order + 1), { "aria-pressed": state.depth === order + 1 })),
        state.depth > 0 && button("Back to the game", showLine(state.depth))),
    ];
  }

  function show() {
    const move = current();
    const help = [html("h2", {}, "The start"), html("p", { class: "soft" }, "Step with the arrow keys, the buttons, or a tap on the board or the graph. Shift and an arrow go to the next error.")];
    replace(boardNode, drawBoard(move));
    boardNode.setAttribute("aria-label", move ? `The board at move ${move.label}` : "The board at the start");
    replace(verdictNode, state.quiz ? quizText(move) : move ? moveText(move) : help);
    graph.redraw();
  }

  function startQuiz(asked) {
    state.asked = asked;
    quizzes.forEach((quiz) => quiz.node.setAttribute("aria-pressed", quiz.asked === asked));
    node.classList.toggle("quizzing", asked.length > 0);
    if (asked.length) jumpTo(asked[0].index)();
    else goTo(state.ply);
  }

  const jumpTo = (index) => () => {
    goTo(index + 1);
    verdictNode.scrollIntoView({ block: "nearest" });
    boardNode.scrollIntoView({ block: "nearest" });
  };
  const quizzes = sideOrder(game).filter((side) => (ownSide ?? side) === side).map((side) => ({ side, asked: quizErrors(game, moves, side) })).filter(({ asked }) => asked.length);
  for (const quiz of quizzes) {
    const label = `Find the better move${quizzes.length > 1 ? ` for ${SIDES[quiz.side]}` : ""}`;
    quiz.node = button(label, () => startQuiz(state.asked === quiz.asked ? [] : quiz.asked), { "aria-pressed": false });
  }
  const costliest = sideOrder(game).map((side) =>
    html("div", { class: "buttons" }, html("span", { class: "soft", style: "width:2.8em" }, SIDES[side]),
      game.sides[side].costliest.map((index) => moves[index] && button(moves[index].label, jumpTo(index), { class: `costly j${moves[index].verdict}`, title: moves[index].cost })),
      !game.sides[side].costliest.length && (game.sides[side].isReviewed ? "No errors." : "Not reviewed.")));
  const steps = [["|‹", "Start", () => goTo(0)], ["‹ ?", "Previous error", () => nextError(-1)], ["‹", "Back", () => step(-1)],
    ["›", "Forward", () => step(1)], ["? ›", "Next error", () => nextError(1)], ["›|", "End", () => goTo(moves.length)]];
  const flip = () => {
    isFlipped = !isFlipped;
    show();
  };
  if (!isGo) steps.push(["↑↓", "Turn the board", flip]);
  const printedErrors = moves.filter((move) => game.sides[move.side].costliest.includes(move.index))
    .map((move) => html("p", {}, `${move.label} ${move.cost}. ${move.remark ?? ""}`, move.lines[0] && ` Better: ${move.lines[0].texts.join(" ")}`));

  const title = sideOrder(game).map((side) => nameOf(game, side) + (game.sides[side].stated ? ` (${game.sides[side].stated})` : "")).join(" – ");
  const node = html("div", { class: "columns" },
    html("div", { class: "stack beside" }, boardNode,
      html("div", { class: "buttons steps" }, steps.map(([text, label, action]) => button(text, action, { "aria-label": label, title: label })))),
    html("div", { class: "stack" },
      verdictNode,
      quizzes.length > 0 && html("div", { class: "buttons screen" }, quizzes.map((quiz) => quiz.node)),
      card(`${SIDES[sideOrder(game)[0]]}'s winning chances${isGo ? " between amateurs" : ""}`, graph),
      gameLessons(game, (index) => jumpTo(index)()),
      card("Costliest moves", html("div", { class: "screen" }, costliest), html("div", { class: "paper" }, printedErrors)),
      card(null, sideFigures(game)),
      html("div", { class: "soft small" }, [game.opening, `${game.origin}. ${game.method}.`, ...game.warnings].map((text) => html("p", {}, text)))));
  goTo(firstPly);

  function onkey({ key, shiftKey }) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction) (shiftKey ? nextError : step)(direction);
    else if (key === "Home" || key === "End") goTo(key === "End" ? moves.length : 0);
    else if (key === "Escape" && state.depth) step(-state.depth);
    else return false;
    return true;
  }
  const [first, firstName] = [SIDES[sideOrder(game)[0]], game.sides[sideOrder(game)[0]].name];
  return { title, subtitle: [firstName && `${firstName} has ${first}`, resultText(game), game.date].filter(Boolean).join(" · "), node, onkey };
}
