// The table of students.

const grid = $("grid");
const head = grid.tHead.rows[0];
const students = [...grid.tBodies[0].rows];
const levelIDs = [...head.querySelectorAll("[data-level]")].map((cell) => cell.dataset.level);
const rowsAtOnce = Number(grid.dataset.rows);
const sorted = [...students];
let matches = [];
let [firstRow, endRow] = [0, rowsAtOnce]; // of the matches that are shown
let cursor = null; // the one cell that Tab stops at

const nameOf = (row) => row.cells[0].textContent.trim();
const routeOf = (row, level) => "#" + new URLSearchParams({ student: row.dataset.id, ...level && { level } });

// Unicode does not split these letters into a plain one and a mark.
const plainLetters = { ł: "l", ø: "o", ß: "ss", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ħ: "h", ŧ: "t", ŋ: "n", ə: "e" };
const longLetters = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa", đ: "dj" };

function fold(text, letters = {}) {
  const replace = (from, table) => from.replace(/[^\0-~]/g, (c) => table[c] ?? c);
  return replace(replace(text.normalize().toLowerCase(), letters).normalize("NFKD").replace(/[\p{M}'’ʼ]/gu, ""), plainLetters);
}

// search returns the rows that have each word of a query. Those for which it is a whole name or id come first.
function search(query) {
  query = fold(query).trim();
  if (!query) return sorted;
  const words = query.split(/[\s,;<>()]+/);
  const found = sorted.filter((row) => {
    row.folded ??= `\n${fold(row.dataset.find)}\n${fold(row.dataset.find, longLetters)}\n`;
    return words.every((word) => row.folded.includes(word));
  });
  const isExact = (row) => row.folded.includes(`\n${query}\n`);
  return found.sort((a, b) => isExact(b) - isExact(a));
}

function showRows(first = 0, end = rowsAtOnce) {
  [firstRow, endRow] = [first, end];
  matches = search($("filter").value);
  const shown = matches.slice(first, end);
  for (const row of shown) row.hidden = false;
  fill(grid.tBodies[0], shown);
  const extent = first ? `${first + 1} to ${first + shown.length}` : shown.length;
  $("shown").textContent = matches.length ? `Showing ${extent} of ${matches.length}.` : "No student matches.";
  $("more").textContent = first ? "Show from the top" : "Show more";
  $("more").hidden = matches.length === shown.length;
  if (!cursor?.isConnected) setCursor((shown[0] ?? head).cells[0]);
}

function setCursor(cell) {
  cursor?.removeAttribute("tabindex");
  cursor = cell;
  cell.tabIndex = 0;
}

// focusCell shows other rows if it has to, but only those nearby: laying out thousands takes seconds.
function focusCell(row, column) {
  if (!row.isConnected) {
    const at = matches.indexOf(row);
    showRows(at < 2 * rowsAtOnce ? 0 : at - rowsAtOnce, at + rowsAtOnce);
  }
  setCursor(row.cells[column]);
  cursor.focus({ preventScroll: true });
  cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function sortRows(heading) {
  const column = heading.cellIndex;
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  const text = (row) => row.cells[column].textContent;
  const grade = (row) => parseFloat(text(row)) + 1 || 0;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const isText = column === 0 || "text" in heading.dataset;
  sorted.sort((a, b) => sign * (isText ? compare(text(a), text(b)) : grade(a) - grade(b)));
  for (const cell of head.cells) cell.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  showRows();
}

function choose(cell, opener = null) {
  const row = cell.parentElement;
  const column = cell.cellIndex;
  if (row === head) return sortRows(cell);
  openViewer({
    items: matches,
    item: row,
    route: routeOf,
    focus: (item) => opener ? opener.focus() : focusCell(item, column),
  }, head.cells[column].dataset.level);
}

grid.onclick = (event) => {
  const cell = event.target.closest("th, td");
  if (!cell) return;
  focusCell(cell.parentElement, cell.cellIndex);
  choose(cell);
};

grid.onkeydown = (event) => {
  if (event.altKey) return;
  const column = cursor.cellIndex;
  const lastColumn = head.cells.length - 1;
  const row = matches.indexOf(cursor.parentElement); // -1 for the headings
  const far = event.ctrlKey || event.metaKey;
  const target = {
    ArrowUp: [row - 1, column], ArrowDown: [row + 1, column], ArrowLeft: [row, column - 1], ArrowRight: [row, column + 1],
    PageUp: [Math.max(row - 20, 0), column], PageDown: [row + 20, column],
    Home: far ? [0, column] : [row, 0], End: far ? [matches.length, column] : [row, lastColumn],
  }[event.key];
  if (target) focusCell(matches[Math.min(target[0], matches.length - 1)] ?? head, Math.max(0, Math.min(target[1], lastColumn)));
  else if (event.key === "Enter" || event.key === " ") choose(cursor);
  else return;
  event.preventDefault();
};

$("filter").oninput = () => showRows();
$("filter").onkeydown = (event) => {
  if (!matches.length || event.isComposing) return;
  if (event.key === "Enter") choose(matches[0].cells[0], $("filter"));
  else if (event.key === "ArrowDown") focusCell(matches[0], 0);
  else return;
  event.preventDefault();
};
$("more").onclick = () => {
  const next = firstRow ? 0 : endRow;
  showRows(0, next + 3 * rowsAtOnce);
  focusCell(matches[next], 0);
};

showRows();
