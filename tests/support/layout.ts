// These run in the page.

/** The controls that no run of arrow keys reaches from the one that has the focus first. */
export function unreachableControls() {
  const scope = [...document.querySelectorAll("dialog[open], [data-menu]")].at(-1) ?? document.body;
  const press = (code) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { code, key: code, bubbles: true, cancelable: true }),
    );
  const reached = new Set([scope.querySelector("[data-first]") ?? scope.querySelector("button")]);
  for (const control of reached) {
    for (const code of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
      control.focus();
      press(code);
      reached.add(document.activeElement);
    }
  }
  return [...scope.querySelectorAll("button:enabled, a[href], input")]
    .filter((control) => control.checkVisibility() && !reached.has(control))
    .map((control) => control.ariaLabel ?? control.textContent);
}

/** Text that is cut off, spills out of its button, or lies under other text or a button. */
export function spoiltText() {
  const scope = [...document.querySelectorAll("dialog[open], .card")].at(-1) ?? document.body;
  const slack = 2;
  const spokenOnly = ".unseen, .bar:has(.announcements p, .gauges) > h1";
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const lines = [];
  const faults = new Set();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [parent, text] = [node.parentElement, node.data.trim()];
    if (!text || !parent.checkVisibility() || parent.closest(spokenOnly)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = Math.min(height, Number.parseFloat(getComputedStyle(parent).fontSize) * 0.75);
      const line = {
        text,
        parent,
        left,
        right,
        top: top + (height - ink) / 2,
        bottom: top + (height + ink) / 2,
      };
      let scrolls = false;
      for (let box = parent; box; box = box.matches("dialog") ? null : box.parentElement) {
        const { overflowY, contain, display } = getComputedStyle(box);
        if (display === "contents") continue;
        if (overflowY === "visible" && contain !== "strict" && !box.matches(".button, .sheet")) continue;
        const edge = box.getBoundingClientRect();
        const isBeyond = line.top < edge.top - slack || line.bottom > edge.bottom + slack;
        if (overflowY === "auto") scrolls ||= isBeyond;
        if (left < edge.left - slack || right > edge.right + slack || (isBeyond && !scrolls))
          faults.add(`cut off: ${text}`);
      }
      if (!scrolls && right > left) lines.push(line);
    }
  }

  const areaOf = (element) => element.closest(".page-body, .panel, .my-levels");
  // Light Cycles' pads are seen through.
  const controls = [...scope.querySelectorAll(".button:not(.pads *)")].map((control) => [
    control,
    control.getBoundingClientRect(),
  ]);
  for (const line of lines) {
    for (const other of lines)
      if (other.parent !== line.parent && overlap(line, other))
        faults.add(`overlap: ${[line.text, other.text].sort((a, b) => a.localeCompare(b)).join(" / ")}`);
    for (const [control, edge] of controls)
      if (overlap(line, edge) && !control.contains(line.parent) && areaOf(control) === areaOf(line.parent))
        faults.add(`covered: ${line.text}`);
  }
  return [...faults];
}

/** Words that run over from one line to the next, other than at a hyphen of their own. Chinese and Japanese may. */
export function brokenWords() {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(".unseen, .bar:has(.announcements p, .gauges) > h1")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]+/gu)) {
      // A letter after a soft hyphen also has that hyphen's box, on the line before.
      const lineOf = (letter) => {
        const range = new Range();
        range.setStart(node, index + letter);
        range.setEnd(node, index + letter + 1);
        return [...range.getClientRects()].at(-1)?.top;
      };
      if (
        Math.abs(lineOf(0) - lineOf(word.length - 1)) >
        Number.parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.7
      )
        broken.push(`broken: ${word}`);
    }
  }
  return broken;
}

export function smallTargets() {
  return [...document.querySelectorAll("button, a[href], input, textarea")]
    .filter(
      (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44,
    )
    .map((control) => `small: ${control.ariaLabel ?? control.textContent}`);
}
