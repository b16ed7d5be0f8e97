// The address says what is shown: #class, #player/3, or #game/12/PLY/PLAYER.

let view;
let shown;
const left = new Map();
const DEPTHS = { class: 0, player: 1, game: 2 };

function route() {
  const parse = (path) => path.split("/").map((part, index) => (index ? Number(part) : part));
  let [kind, index, ply, playerIndex] = parse(location.hash.slice(1));
  if (!{ game: DATA.games, player: DATA.players }[kind]?.[index]) [kind, index] = parse(DATA.home);
  const player = kind === "game" && DATA.players[playerIndex];
  const ownSide = player ? player.games.find(([game]) => game === index)?.[1] : null;
  const follow = (ply) => history.replaceState(null, "", `#game/${index}/${ply}${player ? `/${playerIndex}` : ""}`);
  if (shown) left.set(shown.path, { top: scrollY, opened: [...document.querySelectorAll("details[open]")].map((details) => details.id) });
  const returnsTo = shown && DEPTHS[kind] < DEPTHS[shown.kind] && left.get(`${kind}/${index}`);
  shown = { kind, path: `${kind}/${index}` };
  view = kind === "game" ? gameView(DATA.games[index], ply || 0, ownSide, follow) : kind === "player" ? playerView(index) : classView();

  const links = [
    DATA.home === "class" && kind !== "class" && html("a", { href: "#class" }, "← All players"),
    player && html("a", { href: `#player/${playerIndex}` }, `← ${player.name}`),
  ];
  const heading = html("h1", { tabindex: -1 }, view.title);
  replace(document.querySelector("main"), html("header", {}, html("nav", {}, links), heading, html("p", { class: "soft" }, view.subtitle)), view.node);
  document.title = `${view.title} · gsa`;
  heading.focus();
  returnsTo?.opened?.forEach((id) => (document.getElementById(id).open = true));
  scrollTo(0, returnsTo?.top ?? 0);
}

history.scrollRestoration = "manual";
DATA.players.forEach((player) => (player.name ??= "No name"));
addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  const isForUs = !event.altKey && !event.ctrlKey && !event.metaKey && event.target.tagName !== "INPUT";
  if (isForUs && view.onkey?.(event)) event.preventDefault();
});
