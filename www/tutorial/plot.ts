import { html, render, svg } from "lit-html";
import { COMPRESSIONS } from "../figure/engine/options.js";
import { WORDS } from "../figure/locales/index.js";
import type { Language } from "../figure/support/language.js";
import { tutorial as en } from "./en.js";
import { Growth, type Line, SIZES } from "./growth.js";
import { WORKLOADS, type Workload } from "./workloads.js";
import { tutorial as zh } from "./zh.js";

const WIDTH = 400;
const HEIGHT = 270;
const LEFT = 46;
const RIGHT = 384;
const TOP = 12;
const BOTTOM = 228;
const COSTS = [1, 10, 100, 1000, 10_000];

const xOf = (index: number): number => LEFT + ((RIGHT - LEFT) * index) / (SIZES.length - 1);
const yOf = (cost: number): number => BOTTOM - ((BOTTOM - TOP) * Math.log10(cost)) / (COSTS.length - 1);
const amount = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

function chart(lines: Line[], title: string, lang: Language): unknown {
  const words = { en, zh }[lang].plot;
  const { choices } = WORDS[lang];
  const row = ({ link, costs }: Line): unknown =>
    html`<tr><th scope="row"><svg viewBox="0 0 28 8" aria-hidden="true"><path class=${link} d="M0 4h28"></path></svg>${choices[link]}</th>
      <td>${costs.length ? words.costAt(amount(costs.at(-1) as number), amount(SIZES[costs.length - 1] as number)) : "…"}</td></tr>`;
  return html`<figure><figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${words.axes}>
      ${COSTS.map((cost) => svg`<path class="rule" d="M${LEFT} ${yOf(cost)}H${RIGHT}"></path><text x=${LEFT - 5} y=${yOf(cost) + 4} text-anchor="end">${amount(cost)}</text>`)}
      ${SIZES.map((nodes, index) => (index % 2 ? "" : svg`<text x=${Math.min(xOf(index), WIDTH - 34)} y=${BOTTOM + 17} text-anchor="middle">${amount(nodes)}</text>`))}
      <text x=${(LEFT + RIGHT) / 2} y=${HEIGHT - 6} text-anchor="middle">${words.nodes}</text>
      ${lines.map(({ link, costs }) => svg`<polyline class=${link} points=${costs.map((cost, index) => `${xOf(index)},${yOf(cost)}`).join(" ")}></polyline>`)}
    </svg>
    <table>${[...lines].reverse().map(row)}</table>
  </figure>`;
}

/** The measured cost of an operation against n. It works only while it is in view. */
export class Plot {
  readonly #growths = COMPRESSIONS.map((compress) => new Growth(compress));
  #growth = this.#growths.find(({ compress }) => compress === "none") as Growth;
  #isInView = false;
  #work: AbortController | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly language: () => Language,
  ) {
    new IntersectionObserver((entries) => {
      this.#isInView = Boolean(entries.at(-1)?.isIntersecting);
      this.#restart();
    }).observe(element);
  }

  #restart(): void {
    this.#work?.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.draw();
    if (this.#isInView)
      this.#growth.fill(signal, () => this.draw()).catch((error) => signal.aborted || reportError(error));
  }

  draw(): void {
    const lang = this.language();
    const { compress, lines, isDone } = this.#growth;
    const words = { en, zh }[lang].plot;
    const { choices, strategy } = WORDS[lang];
    const choose = ({ target }: Event): void => {
      this.#growth = this.#growths[(target as HTMLSelectElement).selectedIndex] as Growth;
      this.#restart();
    };
    const options = COMPRESSIONS.map(
      (each) => html`<option value=${each} .selected=${each === compress}>${choices[each]}</option>`,
    );
    const charts = (Object.keys(WORKLOADS) as Workload[]).map((workload) =>
      chart(
        lines.filter((line) => line.workload === workload),
        words[workload],
        lang,
      ),
    );
    this.element.setAttribute("aria-busy", `${!isDone}`);
    render(
      html`<p><b>${words.axes}</b><label>${strategy.compress} <select @change=${choose}>${options}</select></label><span>${isDone ? "" : words.measuring}</span></p>${charts}`,
      this.element,
    );
  }
}
