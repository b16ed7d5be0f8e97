// The address says what is shown: #class, #player/3, or #game/12/PLY/PLAYER.

let view;

function route() {
  const parse = (path) => path.split("/").map((part, index) => (index ? Number(part) : part));
  let [kind, index, ply, playerIndex] = parse(location.hash.slice(1));
  if (!{ game: DATA.games, player: DATA.players }[kind]?.[index]) [kind, index] = parse(DATA.home);
  const player = kind === "game" && DATA.players[playerIndex];
  const playsBlack = player && player.games.some(([game, side]) => game === index && side === 0);
  view = kind === "game" ? gameView(DATA.games[index], ply || 0, playsBlack) : kind === "player" ? playerView(index) : classView();

  const links = [
    DATA.home === "class" && kind !== "class" && html("a", { href: "#class" }, "← All players"),
    player && html("a", { href: `#player/${playerIndex}` }, `← ${player.name}`),
  ];
  const heading = html("h1", { tabindex: -1 }, view.title);
  replace(document.querySelector("main"), html("header", {}, html("nav", {}, links), heading, html("p", { class: "soft" }, view.subtitle)), view.node);
  document.title = `${view.title} · gsa`;
  heading.focus();
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  const isForUs = !event.altKey && !event.ctrlKey && !event.metaKey && event.target.tagName !== "INPUT";
  if (isForUs && view.onkey?.(event)) event.preventDefault();
});
route();
