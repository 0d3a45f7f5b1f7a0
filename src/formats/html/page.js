// What a published page gains from scripts: the trail of answers, Copy my answers, focus and speed.
// The address alone says which step shows. Lines that begin with a comment or a star are dropped.

/** @typedef {{ step: Element, question: string, label: string }} Answer */

/** The longest gap within a double click, in milliseconds. */
const DOUBLE_CLICK = 450;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, ...parts: (Node | string)[]) => HTMLElementTagNameMap[K]} */
const make = (tag, ...parts) => {
  const element = document.createElement(tag);
  element.append(...parts);
  return element;
};

/** @type {(step: Element) => string} */
const heading = (step) => find("h2", step).textContent ?? "";

/** @type {Map<string, Element>} The answer that leads to each address. */
const ways = new Map();
for (const mark of document.querySelectorAll("i")) {
  const link = /** @type {HTMLAnchorElement} */ (mark.previousSibling);
  ways.set(link.hash.slice(1), link);
}

const current = () => document.getElementById(location.hash.slice(1))?.closest("li") ?? find(".steps > li");

/** @returns {Answer[]} The answers that lead to the step that shows. */
function answers() {
  const found = [];
  for (let link = ways.get(location.hash.slice(1)); link; ) {
    const step = /** @type {Element} */ (link.closest("li"));
    found.push({ step, question: heading(step), label: link.textContent ?? "" });
    link = ways.get(step.id);
  }
  return found.reverse();
}

/** @type {(node: Node) => string} A note as plain text, with the numbers of its steps and its addresses. */
const plain = (node) => {
  if (!(node instanceof HTMLElement)) return node.textContent ?? "";
  let number = 0;
  const parts = [...node.childNodes].map((child) => {
    if (!(child instanceof HTMLLIElement)) return plain(child);
    number = child.value || number + 1;
    return `\n${node.matches("ol") ? `${number}.` : "-"} ${plain(child)}`;
  });
  const words = parts.join("");
  if (node.matches(".named")) return `${words} (${node.getAttribute("href")})`;
  return node.matches("p, pre") ? `\n\n${words}` : node.matches("br") ? "\n" : words;
};

const trail = make("section");
const report = make("section");
const button = make("button", "Copy my answers");
report.setAttribute("aria-live", "polite");
find(".tools").append(button);
find("main").append(report, trail);

button.onclick = async () => {
  const step = current();
  const note = step.querySelector("div");
  const lines = answers().map(({ question, label }, at) => `${at + 1}. ${question} ${label}`);
  const ending = step.querySelector("i") ? [] : [`Outcome: ${heading(step)}`, note ? plain(note).trim() : ""];
  const text = [find("h1").textContent, lines.join("\n"), ...ending].join("\n\n").trim();
  try {
    await navigator.clipboard.writeText(text);
    report.replaceChildren(make("p", "Your answers are copied."));
  } catch {
    const field = make("textarea", text);
    field.readOnly = true;
    report.replaceChildren(make("p", make("label", "The browser would not copy them. Copy them from here:", field)));
    field.focus();
    field.select();
  }
};

let shown = current();

function showStep() {
  shown.classList.remove("current");
  shown = current();
  shown.classList.add("current");
  find("main").classList.toggle("begun", shown.id !== "1");
}

function drawTrail() {
  const list = make("ol");
  for (const { step, question, label } of answers()) {
    const link = make("a", make("bdi", question), " ", make("b", make("bdi", label)));
    link.href = `#${step.id}`;
    list.append(make("li", link));
  }
  trail.replaceChildren(...(list.firstChild ? [make("h2", "Your answers"), list] : []));
  report.replaceChildren();
}

let lastPress = -DOUBLE_CLICK;
addEventListener("click", (event) => {
  const address = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // In a viewer's `srcdoc` frame, following the link would load the viewer's own address.
  event.preventDefault();
  if (event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK) return;
  lastPress = event.timeStamp;
  location.hash = address;
  // A frame may be drawn before the event comes.
  showStep();
});

addEventListener("hashchange", () => {
  showStep();
  drawTrail();
  const title = find("h2", current());
  title.tabIndex = -1;
  scrollTo(0, 0);
  title.focus();
});

showStep();
drawTrail();
