// Runs inside the playground, in a browser that has no driver, and posts what it saw.

const figure = document.querySelector("union-find");
const inFigure = (selector) => figure.shadowRoot.querySelector(selector);
const seen = { errors: [] };
addEventListener("error", ({ message }) => seen.errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(`${reason}`));

async function until(condition, mostTries = 600) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > mostTries) throw new Error(`Waited in vain for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return condition();
}

async function click(name) {
  const buttons = () => [document, figure.shadowRoot].flatMap((root) => [...root.querySelectorAll("button")]);
  (await until(() => buttons().find((each) => (each.getAttribute("aria-label") ?? each.textContent) === name))).click();
}

const files = [];
URL.createObjectURL = (blob) => `#${files.push(blob)}`;
HTMLAnchorElement.prototype.click = () => undefined;

/** The first bytes of the file that a button saves. */
async function saved(name, length) {
  const index = files.length;
  await click(name);
  const bytes = await (await until(() => files[index])).arrayBuffer();
  return bytes.byteLength > 2000 ? new TextDecoder("latin1").decode(bytes.slice(0, length)) : "too short";
}

async function play() {
  await until(() => figure.run && inFigure(".forest .node"));
  await click("Forward");
  await until(() => figure.move === 5);
  seen.sentence = inFigure(".sentence").textContent;
  seen.nodeFill = getComputedStyle(inFigure(".forest .lone .body")).fill;
  seen.paper = getComputedStyle(document.documentElement).backgroundColor;
  seen.isForestLarge = inFigure(".forest .picture").clientHeight > 150;

  await click("Edit input");
  (await until(() => inFigure(".cm-content"))).focus();
  await click("Clear");
  const clipboardData = { getData: () => "union a b\nunion c a", files: [] };
  inFigure(".cm-content").dispatchEvent(
    Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
  );
  await until(() => figure.run.length === 2);
  figure.seek(2);

  await click("Share");
  const link = await until(() => document.querySelector('dialog [aria-label="Link"]')?.value);
  seen.files = [await saved("Save SVG", 4), (await saved("Save PNG", 4)).slice(1), await saved("Save HTML", 9)];
  const kinds = document.querySelector("dialog select");
  kinds.value = "animation";
  kinds.dispatchEvent(new Event("change"));
  seen.files.push(await saved("Save GIF", 6));
  await figure.open("find z");
  location.hash = new URL(link).hash;
  seen.linked = await until(() => figure.move === 2 && figure.run.text);
}

/** This host sends no content policy, so Python runs in its own frame. */
async function runPython() {
  const source = "import math\ndef main():\n    print(math.inf)\n    math.inf = 7\nmain()\n";
  await figure.open(JSON.stringify({ format: "recording", version: 1, language: "python", source }));
  await click("Run");
  seen.python = await until(
    () => figure.run.inspector.overview?.program.output || inFigure(".own .notice")?.textContent,
  );
}

async function findCppBug() {
  const source = await (await fetch("wrong.cpp")).text();
  await figure.open(JSON.stringify({ format: "recording", version: 2, language: "cpp", source, problem: "luogu" }));
  await click("Find my bug");
  await until(() => figure.run.inspector.overview?.program.ending || inFigure('.news[role="alert"]'), 3000);
  const { output, sets, findings } = JSON.parse(figure.run.inspector.programReport());
  seen.cpp = inFigure('.news[role="alert"]')?.textContent ?? { output, sets, findings };
}

await play()
  .then(runPython)
  .then(findCppBug)
  .catch((error) => seen.errors.push(`${error}`));
await fetch("seen", { method: "POST", body: JSON.stringify(seen) });
