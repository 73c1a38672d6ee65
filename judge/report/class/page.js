"use strict";
// This file, page_table.js and page_viewer.js are one script.
// Text from students reaches the page through textContent alone.

const $ = (id) => document.getElementById(id);

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// fill replaces the children of parent. There may be too many to pass as arguments.
function fill(parent, children) {
  const fragment = new DocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
  return parent;
}

// detail reads the block of JSON with the given id.
async function detail(id) {
  const block = $(id);
  if (block.type === "application/json") return JSON.parse(block.textContent);
  const packed = Uint8Array.from(atob(block.textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// The mistakes. Names are put in only when they are asked for.

document.addEventListener("toggle", ({ target }) => {
  if (!target.dataset.who || target.children.length > 1) return;
  const solutions = target.dataset.who.split(" ").map((pair) => pair.split(":"));
  const severalLevels = solutions.some(([, level]) => level !== solutions[0][1]);
  target.append(fill(element("p", "", "names series"), solutions.map(([student, level]) => {
    const link = element("a", nameOf(students[student]) + (severalLevels ? `, ${levelIDs[level]}` : ""));
    return Object.assign(link, { href: routeOf(students[student], levelIDs[level]) });
  })));
}, true);

$("project")?.addEventListener("click", () => {
  $("project").setAttribute("aria-pressed", document.documentElement.classList.toggle("projecting"));
});
