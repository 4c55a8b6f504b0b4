import { TAGS } from "../figure/support/language.js";
import { applyTheme, preferredLanguage, recall, switchLanguage } from "../figure/support/preferences.js";
import { Plot } from "./plot.js";
import "./tutorial.css";

let language = preferredLanguage();
const plot = new Plot(document.querySelector(".plot") as HTMLElement, () => language);

function show(): void {
  document.documentElement.lang = TAGS[language];
  document.title = document.querySelector(`h1 :lang(${language})`)?.textContent ?? "";
  plot.draw();
}

document.querySelector("header button")?.addEventListener("click", () => {
  language = switchLanguage(language);
  show();
});
/** Not every browser opens a chapter for a link that leads into it. */
function revealTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  const chapter = target?.closest("details");
  if (!chapter || chapter.open) return;
  chapter.open = true;
  target?.scrollIntoView();
}

addEventListener("hashchange", revealTarget);
applyTheme(recall("rootward.theme"));
show();
revealTarget();
