import { html, nothing } from "lit-html";
import type { playground } from "../locales/en.js";
import { type BoardGame, SIZES } from "./random.js";

/** Asks for a game and its size, and for a random one its seed. */
export function sizeDialog(
  kind: "empty" | "random",
  game: BoardGame,
  words: typeof playground,
  make: (size: number, seed: number) => void,
  change: (game: BoardGame) => void,
): unknown {
  const submit = (event: SubmitEvent): void => {
    const fields = new FormData(event.target as HTMLFormElement);
    make(Number(fields.get("size")), Number(fields.get("seed")));
  };
  const { usual, most, mostEmpty = most } = SIZES[game];
  const games = (Object.keys(SIZES) as BoardGame[]).map(
    (name) => html`<option value=${name} .selected=${name === game}>${words.games[name]}</option>`,
  );
  const seed = html`<label>${words.seed} <input name="seed" type="number" required min="0" value="1"></label>`;
  return html`<h2 id="dialog-title">${kind === "random" ? words.randomTitle : words.newTitle}</h2>
    <form method="dialog" class="row" @submit=${submit}>
      <select aria-label=${words.game} @change=${({ target }: Event) => change((target as HTMLSelectElement).value as BoardGame)}>${games}</select>
      <label>
        ${words.sizes[game]}
        <input name="size" type="number" required min="2" max=${kind === "random" ? most : mostEmpty} .value=${`${usual}`}>
      </label>
      ${kind === "random" ? seed : nothing}
      <button class="primary">${words.make}</button>
    </form>
    <p>${kind === "random" ? words.seedNote : words.newNote}</p>`;
}
