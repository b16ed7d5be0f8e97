// The first page: taking in games, playing, the players and the library.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { ask, pause, useWork } from "../api";
import type { Shelf } from "../payloads";
import { unfinishedGame } from "../play/terms";
import { link } from "../route";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { Installer, TroubleNote } from "../ui/TroubleNote";
import { KIND_NAMES, capitalised } from "../words";
import { Intake } from "./Intake";
import { LibraryCard } from "./LibraryCard";

/** In milliseconds. While many games are reviewed, the list is not read for each. */
const WAIT_BETWEEN_LOOKS = 300;
/** Another gsa may write to the library too. */
const LONGEST_WAIT = 5000;

/** It is shown at once on the way back from a game. */
let lastShelf: Shelf | null = null;

function Players({ shelf }: { shelf: Shelf }): JSX.Element {
  return (
    <Card title="Players" name="players">
      <p class="soft">Each player's page has their strength, their trend and what to work on.</p>
      <div class="buttons">
        <a class="button primary" href="#class">{shelf.hasRoster ? "The class" : "All players"}</a>
        {shelf.players.map((name) => <a class="button" href={link(["class"], { name })}>{name}</a>)}
      </div>
    </Card>
  );
}

function MissingEngines({ shelf }: { shelf: Shelf }): JSX.Element {
  const kinds = [...new Set(shelf.missing.map(({ kind }) => kind))];
  return (
    <Card title="Engines" name="engines">
      <div class="columns">
        {kinds.map((kind) => (
          <div key={kind}>
            <p>{KIND_NAMES[kind]} needs {shelf.missing.filter((own) => own.kind === kind).map(({ name }) => name).join(" and ")}, which gsa can download into your data folder.</p>
            <Installer kind={kind} />
          </div>
        ))}
      </div>
    </Card>
  );
}

export function StartPage(): JSX.Element {
  const server = useServer();
  const [shelf, setShelf] = useState(lastShelf);
  const unfinished = unfinishedGame();
  const version = useRef<number>();
  version.current = server?.status?.version;
  const trouble = useWork(async (signal) => {
    for (;;) {
      const read = version.current;
      setShelf((lastShelf = await ask("library", {}, signal)));
      const due = Date.now() + LONGEST_WAIT;
      do await pause(WAIT_BETWEEN_LOOKS, signal);
      while (version.current === read && (Date.now() < due || document.hidden));
    }
  }, [server?.installed, server?.trouble === null]);
  return (
    <Frame title="gsa" subtitle="Review your games of Go and chess, ask “what if?”, and play.">
      <div class="stack">
        {!server?.trouble && <TroubleNote trouble={trouble} />}
        {shelf && shelf.missing.length > 0 && <MissingEngines shelf={shelf} />}
        <Intake />
        <div class="columns">
          <Card title="Play">
            <p class="soft">The opponents play like people, and can stop your errors as you make them.</p>
            <div class="buttons">
              {unfinished && <a class="button primary" href={unfinished}>Go on with your game</a>}
              <a class="button primary" href="#new/chess">Play chess</a>
              <a class="button primary" href="#new/go-9">Play Go</a>
              <a class="button" href="#game/chess">A chess board</a>
              <a class="button" href="#game/go-19">A Go board</a>
            </div>
          </Card>
          {shelf?.hasHomework && <Card title="Homework"><p class="soft">See who has handed in, and what they missed.</p><div class="buttons"><a class="button primary" href="#homework">The results</a></div></Card>}
          {shelf && shelf.players.length > 0 && <Players shelf={shelf} />}
        </div>
        {shelf && shelf.faults.length > 0 && <Card title="What could not be read">{shelf.faults.map((fault) => <p class="trouble">{capitalised(fault)}</p>)}</Card>}
        {shelf && <LibraryCard shelf={shelf} />}
      </div>
    </Frame>
  );
}
