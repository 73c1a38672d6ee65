"use strict";
// Text from students reaches the page through textContent alone.

const $ = (id) => document.getElementById(id);

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// detail reads the block of JSON with the given id.
async function detail(id) {
  const block = $(id);
  if (block.type === "application/json") return JSON.parse(block.textContent);
  const packed = Uint8Array.from(atob(block.textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function pairDetail(id) {
  const pair = await detail(id);
  for (const file of pair.levels.flatMap((level) => [level.a ?? [], level.b ?? []]).flat()) {
    file.text = await detail(file.block);
  }
  return pair;
}

// The table of students.

const grid = $("grid");
const rows = [...grid.tBodies[0].rows];
const rowsAtOnce = Number(grid.dataset.rows);
const firstLevelColumn = 2;
let rowLimit = rowsAtOnce;
let sortedBy = 0;

function showRows() {
  const wanted = $("filter").value.trim().toLowerCase();
  const matches = rows.filter((row) => row.cells[0].textContent.toLowerCase().includes(wanted));
  const shown = matches.slice(0, rowLimit);
  for (const row of shown) row.hidden = false;
  grid.tBodies[0].replaceChildren(...shown);
  $("shown").textContent = `Showing ${shown.length} of ${matches.length}.`;
  $("more").hidden = matches.length === shown.length;
}

function sortRows(column) {
  const key = (row) => column === 0 ? Number(row.dataset.student) : parseInt(row.cells[column].textContent) + 1 || 0;
  if (column === sortedBy) rows.reverse();
  else rows.sort((a, b) => key(a) - key(b));
  sortedBy = column;
  showRows();
}

$("filter").oninput = showRows;
$("more").onclick = () => { rowLimit += 5 * rowsAtOnce; showRows(); };
grid.tHead.onclick = (event) => sortRows(event.target.closest("th")?.cellIndex ?? sortedBy);
showRows();

// The viewer, which steps through the list that it was opened from.

let viewed = { item: null, level: -1 };

function listing(file, owner) {
  const code = element("pre", "", "listing");
  const marked = new Set(file.marked);
  (file.text ?? "").trimEnd().split("\n").forEach((line, i) => code.append(element("span", line + "\n", marked.has(i + 1) ? "marked" : "")));
  return [element("h3", owner ? `${owner}: ${file.name}` : file.name), code];
}

function showSides(left, right) {
  $("left").replaceChildren(...left.flat());
  $("right").replaceChildren(...right.flat());
  for (const code of document.querySelectorAll(".listing")) {
    code.scrollTop = (code.querySelector(".marked")?.offsetTop ?? 0) - code.clientHeight / 3;
  }
}

function showTabs(levels, chosen, show) {
  $("tabs").replaceChildren(...levels.map((level, i) => {
    const tab = element("button", level.id, level.standing);
    tab.onclick = () => {
      for (const other of $("tabs").children) other.setAttribute("aria-pressed", other === tab);
      $("summary").textContent = `${level.id}: ${level.summary}`;
      show(level, i);
    };
    return tab;
  }));
  $("tabs").children[chosen].click();
}

function showStudent(student, chosen) {
  $("viewer-title").textContent = student.title;
  $("remarks").replaceChildren(...(student.remarks ?? []).map((remark) => element("li", remark)));
  if (!student.levels[chosen]) chosen = Math.max(student.levels.findIndex((level) => level.files && level.failures), 0);
  showTabs(student.levels, chosen, (level, i) => {
    viewed.level = i;
    const groups = element("ul");
    groups.append(...(level.groups ?? []).map((group) => element("li", group)));
    const failures = (level.failures ?? []).map((failure) => [element("h3", failure.groups), element("pre", failure.text)]);
    showSides(level.files?.map((file) => listing(file)) ?? [element("p", "There is no code to show.", "faint")],
      [...failures, element("h3", "Groups"), groups]);
  });
}

function showPair(pair) {
  $("viewer-title").textContent = `${pair.a} and ${pair.b}`;
  $("remarks").replaceChildren(element("li", "The marked lines have code that is on both sides."));
  showTabs(pair.levels, 0, (level) => showSides(
    (level.a ?? []).map((file) => listing(file, pair.a)),
    (level.b ?? []).map((file) => listing(file, pair.b))));
}

async function view(item, level) {
  viewed = { item, level };
  const { student, pair } = item.dataset;
  const data = await (pair ? pairDetail(`pair-${pair}`) : detail(`student-${student}`));
  if (viewed.item !== item) return;
  if (!$("viewer").open) $("viewer").showModal();
  if (pair) showPair(data);
  else showStudent(data, level);
  $("previous").disabled = !item.previousElementSibling;
  $("next").disabled = !item.nextElementSibling;
}

function step(direction) {
  const item = viewed.item[direction];
  if (item) view(item, viewed.level);
}

document.querySelector("main").onclick = (event) => {
  const item = event.target.closest("[data-student], [data-pair]");
  if (!item) return;
  const column = event.target.closest("#grid td")?.cellIndex ?? 0;
  view(item, Number(item.parentElement.dataset.level ?? column - firstLevelColumn));
};
$("previous").onclick = () => step("previousElementSibling");
$("next").onclick = () => step("nextElementSibling");
$("close").onclick = () => $("viewer").close();
document.onkeydown = (event) => {
  if (!$("viewer").open) return;
  if (event.key === "ArrowLeft") step("previousElementSibling");
  if (event.key === "ArrowRight") step("nextElementSibling");
};
