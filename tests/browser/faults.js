/**
 * Runs in the page. Walks every step, or with `byMoments` every moment, of these moves, or of all, and lists what is wrong with the shapes on screen.
 * Text is measured as the browser has set it.
 */
export async function faultsInSteps(element, { moves, leastType = 11, mayFold = true, byMoments = false } = {}) {
  const faults = new Map();
  const report = (fault) =>
    faults.has(fault) || faults.set(fault, `${fault} at move ${element.move} step ${element.step}`);
  const all = (selector, scope = element.shadowRoot) => [...scope.querySelectorAll(selector)];
  const isBefore = (a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isWithin = (a, b) =>
    a.left >= b.left - 0.5 && a.right <= b.right + 0.5 && a.top >= b.top - 0.5 && a.bottom <= b.bottom + 0.5;
  const middleOf = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  const cornersOf = (box) => [
    middleOf(box),
    ...[box.left, box.right].flatMap((x) => [box.top, box.bottom].map((y) => [x, y])),
  ];
  const covers = ({ box, corner }, [x, y]) => {
    const [middleX, middleY] = middleOf(box);
    const beyond = [Math.abs(x - middleX) - box.width / 2 + corner, Math.abs(y - middleY) - box.height / 2 + corner];
    return Math.hypot(...beyond.map((length) => Math.max(length, 0))) < corner - 0.5 || Math.max(...beyond) < 0;
  };

  function checkPicture(picture) {
    const name = picture.closest("section").getAttribute("part");
    const frame = picture.getBoundingClientRect();
    const zoom = picture.querySelector("svg").getScreenCTM().a;
    const labels = all("text", picture).map((text) => {
      const [line, size] = [text.getBoundingClientRect(), text.getAttribute("font-size") * zoom];
      // The ink is lower than the line, and narrower by the side bearings.
      const [[, y], half] = [middleOf(line), size * (/[\u2e80-\uffff]/.test(text.textContent) ? 0.48 : 0.37)];
      return { text, size, box: { left: line.left + 0.5, right: line.right - 0.5, top: y - half, bottom: y + half } };
    });
    const plates = all('rect[rx]:not([fill="none"])', picture).map((rect) => ({
      rect,
      box: rect.getBoundingClientRect(),
      corner: rect.getAttribute("rx") * zoom,
    }));
    const hides = (shape, points) =>
      plates.some((plate) => points.some((point) => covers(plate, point)) && isBefore(shape, plate.rect));
    for (const [index, { text, size, box }] of labels.entries()) {
      const label = `${name}: “${text.textContent}”`;
      if (size < leastType - 0.02) report(`${label} is ${size} px`);
      if (!isWithin(box, frame)) report(`${label} is clipped`);
      const other = labels.slice(index + 1).find((each) => overlap(box, each.box));
      if (other) report(`${label} overlaps “${other.text.textContent}”`);
      else if (hides(text, cornersOf(box))) report(`${label} is covered`);
    }
    for (const head of all(".pointer.lit .head", picture)) {
      const box = head.getBoundingClientRect();
      if (!isWithin(box, frame) || box.width + box.height < 8 || hides(head, [middleOf(box)]))
        report(`${name}: the lit arrowhead is hidden`);
    }
    const bodies = plates.filter(({ rect }) => rect.matches(".node .body"));
    for (const [index, body] of bodies.entries()) {
      if (!isWithin(body.box, frame)) report(`${name}: a node is clipped`);
      const isTooNear = ({ box }) => {
        const [[x, y], [otherX, otherY]] = [middleOf(body.box), middleOf(box)];
        const across = Math.abs(x - otherX) - (body.box.width + box.width) / 2 + (body.box.height + box.height) / 2;
        return Math.hypot(Math.max(across, 0), y - otherY) < (body.box.height + box.height) / 2 - 2;
      };
      if (bodies.slice(index + 1).some(isTooNear)) report(`${name}: nodes overlap`);
    }
    for (const wire of element.step === 1 ? all(".wire", picture) : []) {
      const [length, matrix] = [wire.getTotalLength(), wire.getScreenCTM()];
      const points = Array.from({ length: 41 }, (_, index) =>
        wire.getPointAtLength((length * index) / 40).matrixTransform(matrix),
      ).map(({ x, y }) => [x, y]);
      const strangers = bodies.filter((body) => !covers(body, points[0]) && !covers(body, points.at(-1)));
      if (strangers.some((body) => points.some((point) => covers(body, point))))
        report(`${name}: an edge runs through a vertex`);
    }
    if (name !== "forest") return;
    if (!mayFold && (all(".fold", picture).length || /not drawn|未画出/.test(picture.closest("section").textContent)))
      report("the forest is folded");
    const isPointerStep = !byMoments && ["hop", "rewrite", "link"].includes(element.run.inspector.focus().step?.kind);
    if (isPointerStep && picture === all(".forest .picture")[0] && !all(".pointer.lit .head", picture).length)
      report("forest: the lit pointer is missing");
  }

  function checkWords() {
    for (const box of all(".narration > div, .note"))
      if (box.scrollHeight > box.clientHeight + 1) report("words are cut");
    if (element.step !== 1) return;
    for (const holder of all(".frame :not(svg, svg *, .announcer, option)")) {
      const hasText = [...holder.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      const size = hasText && holder.offsetWidth && Number.parseFloat(getComputedStyle(holder).fontSize);
      if (size && size < leastType) report(`“${holder.textContent}” is ${size} px`);
    }
  }

  // If one of these is renamed, its checks have nothing to look at, and must not pass for that.
  const isTold = element.getAttribute("panels")?.includes("narration") ?? true;
  const CHECKED = ["section .picture text", "section .picture .node .body", ...(isTold ? [".narration > div"] : [])];
  const unmatched = new Set(CHECKED);
  const height = element.offsetHeight;
  for (const move of moves ?? Array.from({ length: element.run.length }, (_, index) => index + 1)) {
    const ends = byMoments && element.run.moments(move).map(({ step }) => step);
    for (let step = 1; ; step++) {
      if (ends && step < ends.at(-1) && !ends.includes(step)) continue;
      element.seek(move, step);
      await Promise.resolve();
      if (element.step < step || element.move !== move) break;
      if (element.offsetHeight !== height) report("the height changes");
      if (document.documentElement.scrollWidth > innerWidth) report("the page scrolls sideways");
      if (/undefined|NaN|\[object/.test(all(".frame")[0].innerHTML)) report("a value is missing");
      for (const selector of CHECKED) if (all(selector).length) unmatched.delete(selector);
      for (const picture of all("section .picture")) checkPicture(picture);
      checkWords();
    }
  }
  for (const selector of unmatched) report(`nothing matches ${selector}`);
  return [...faults.values()].slice(0, 4);
}

/** Lets pictures be measured again after a change of layout. */
export const settled = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
