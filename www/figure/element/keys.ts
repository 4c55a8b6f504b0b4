import { isOn } from "../attributes.js";
import type { Player } from "../player/player.js";
import { isYesOrNo } from "../player/quiz.js";

const ACTIONS: Record<string, (player: Player, byMove: boolean) => void> = {
  ArrowRight: (player, byMove) => player.forward(byMove ? "move" : player.pace),
  ArrowLeft: (player, byMove) => player.back(byMove ? "move" : player.pace),
  Home: (player) => player.seek(player.first),
  End: (player) => player.seek(player.last),
};

const REPLIES: Record<string, number[]> = { y: [1], n: [0] };

const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=range])";
const FIELDS = `select, ${TEXT_FIELDS}`;
/** What a text field does itself with Ctrl or Command. */
const EDITING = /^([acvxyz]|Arrow\w+|Home|End|Backspace|Delete)$/i;

/** Whether the browser is about to use a key for the control that has the focus. */
function isForControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  if (/^(Tab|Escape|F\d+)$/.test(key)) return false;
  if (target.matches(FIELDS)) return !(event.ctrlKey || event.metaKey) || EDITING.test(key);
  return target.matches("button, summary")
    ? key === " " || key === "Enter"
    : target.matches("input") && key.startsWith("Arrow");
}

/** Slide decks and books turn the page on any key that bubbles, so those that the figure uses stop here. */
function keepUsedKeys(host: HTMLElement): void {
  const used = new Set<string>();
  host.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isForControl(event)) used.add(event.code);
    else used.delete(event.code);
  });
  for (const type of ["keydown", "keypress", "keyup"] as const)
    host.addEventListener(type, (event) => used.has(event.code) && event.stopPropagation());
}

/** A clicker sends Page Down and Page Up. At the ends of the range they go on to the page, so that a deck can turn. */
function stepByClicker(event: KeyboardEvent, host: HTMLElement, player: Player): void {
  const isForward = event.key === "PageDown";
  const canStep = isForward ? !player.atEnd : event.key === "PageUp" && !player.atStart;
  if (!canStep || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  player.pause();
  if (isForward) player.forward();
  else player.back();
  // Open options, or a control that kept the focus, would not fade.
  host.shadowRoot?.querySelector("details")?.removeAttribute("open");
  host.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
}

/** A text field has an undo of its own. */
export function handleUndoKeys(host: HTMLElement, travel: (direction: "undo" | "redo") => void): void {
  host.addEventListener("keydown", (event) => {
    const direction = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    const isInField = (event.composedPath()[0] as Element).matches(TEXT_FIELDS);
    if (!direction || !(event.ctrlKey || event.metaKey) || isInField || !isOn(host, "editable")) return;
    event.preventDefault();
    travel(direction as "undo" | "redo");
  });
}

/** Keys act while the figure has focus. */
export function handleKeys(host: HTMLElement, player: Player, isPresenting: () => boolean): void {
  host.addEventListener("keydown", (event) => {
    const target = event.composedPath()[0] as Element;
    const isInMenu = target.matches("select");
    if (isPresenting() || isInMenu) stepByClicker(event, host, player);
    // Even where there is no step to take, a clicker must not change the menu's choice.
    if (isInMenu && event.key.startsWith("Page")) event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || !player.run) return;
    const action = ACTIONS[event.key];
    const reply = player.quiz?.question && isYesOrNo(player.quiz.question) && REPLIES[event.key.toLowerCase()];
    // A menu keeps the focus after a choice, so it gives up the figure's keys. Up and down still work it.
    if (isInMenu ? !action && !reply : target.matches(TEXT_FIELDS)) return;
    if (reply) {
      player.answer(reply);
    } else if (action) {
      player.pause();
      action(player, event.shiftKey);
    } else if (event.key !== " " || target.matches("button, summary")) {
      return;
    } else if (player.playing) {
      player.pause();
    } else {
      player.play();
    }
    event.preventDefault();
  });
  keepUsedKeys(host);
}
