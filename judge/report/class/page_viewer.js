// The viewer shows what the address names: #student=ID&level=ID, or #similar=N.
// It steps through the list that it was opened from, and gives the focus back to that.

const viewer = $("viewer");
const address = () => new URLSearchParams(location.hash.slice(1));
let source = null; // items, the item shown, route(item, level) and focus(item)

function listing(file, marked, owner) {
  const lines = (file.text ?? "").trimEnd().split("\n").map((text, i) => {
    const line = element("span", text + "\n", marked.has(i + 1) ? "marked" : "");
    line.dataset.line = i + 1;
    return line;
  });
  return [element("h3", owner ? `${owner}: ${file.name}` : file.name), fill(element("pre", "", "listing"), lines)];
}

function showSides(left, right) {
  fill($("left"), left.flat());
  fill($("right"), right.flat());
  for (const code of viewer.querySelectorAll(".listing")) {
    code.scrollTop = (code.querySelector(".marked")?.offsetTop ?? 0) - code.clientHeight / 3;
  }
}

function showTabs(levels, chosen, show) {
  fill($("tabs"), levels.map((level) => {
    const tab = element("button", level.id, level.standing);
    tab.onclick = () => {
      for (const other of $("tabs").children) other.setAttribute("aria-pressed", other === tab);
      $("summary").textContent = `${level.id}: ${level.summary}`;
      const route = address();
      route.set("level", level.id);
      history.replaceState(history.state, "", "#" + route);
      show(level);
    };
    return tab;
  }));
  $("tabs").children[levels.indexOf(chosen)]?.click();
}

function showSolution(level) {
  const groups = fill(element("ul"), (level.groups ?? []).map((group) => element("li", group)));
  const failures = (level.failures ?? []).map((failure) => [element("h3", failure.groups), element("pre", failure.text)]);
  showSides(level.files?.map((file) => listing(file, new Set(file.marked))) ?? [element("p", "There is no code to show.", "faint")],
    [...failures, element("h3", "Groups"), groups]);
}

function showLinks(level) {
  const owner = (student) => student < 0 ? level.owner : nameOf(students[student]);
  async function side(student, lines) {
    const files = student < 0 ? await detail(level.published) : (await detail(`student-${student}`)).levels[level.index].files;
    return files.flatMap((file, i) => lines?.[i] ? listing(file, new Set(lines[i]), owner(student)) : []);
  }
  const links = fill($("links"), level.links.map((link) => element("option", `${owner(link.A)} and ${owner(link.B)}: ${link.Percent}%`)));
  links.hidden = level.links.length < 2;
  links.onchange = async () => {
    const option = links.selectedOptions[0];
    const link = level.links[option.index];
    const sides = [await side(link.A, link.LinesA), await side(link.B, link.LinesB)];
    if (option === links.selectedOptions[0]) showSides(...sides);
  };
  links.onchange();
}

// addressedBlock returns the id of the block that the address names, or null.
function addressedBlock() {
  const id = address().get("student");
  const row = students.find((student) => student.dataset.id === id);
  return $(row ? `student-${row.dataset.student}` : `cluster-${address().get("similar")}`)?.id ?? null;
}

// findSource makes up for a viewer that was reached by a link, or by Back or Forward.
function findSource(block) {
  const [kind, index] = block.split("-");
  const key = kind === "student" ? kind : "similar";
  if (source && new URLSearchParams(source.route(source.item).slice(1)).get(key) === address().get(key)) return;
  if (kind === "cluster") {
    source = seriesOf($("clusters").querySelectorAll("a")[index]);
    return;
  }
  if (!matches.includes(students[index])) {
    $("filter").value = "";
    showRows();
  }
  source = { items: matches, item: students[index], route: routeOf, focus: (row) => focusCell(row, 0) };
}

async function showAddress() {
  const block = addressedBlock();
  if (!block) {
    if (viewer.open) viewer.close();
    else if (history.state?.opener) source?.focus(source.item);
    return;
  }
  const data = await detail(block);
  if (block !== addressedBlock()) return;
  findSource(block);
  if (!viewer.open) viewer.showModal();
  $("viewer-title").textContent = data.title;
  $("about").textContent = data.about;
  $("sum").textContent = data.sum?.join("\n") ?? "";
  $("links").hidden = true;
  fill($("remarks"), (data.remarks ?? []).map((remark) => element("li", remark)));
  const levels = data.levels ?? [];
  const chosen = levels.find((level) => level.id === address().get("level")) ?? levels.find((level) => level.files && level.failures);
  showTabs(levels, chosen ?? levels.find((level) => level.files) ?? levels[0], block.startsWith("student") ? showSolution : showLinks);
  const at = source.items.indexOf(source.item);
  $("previous").disabled = at === 0;
  $("next").disabled = at === source.items.length - 1;
  if (!viewer.contains(document.activeElement) || document.activeElement.disabled) $("viewer-title").focus();
}

function openViewer(from, level) {
  source = from;
  history.replaceState({ opener: true }, "");
  history.pushState({ viewer: true }, "", from.route(from.item, level));
  showAddress();
}

function seriesOf(link) {
  return {
    items: [...link.closest(".series").querySelectorAll("a")],
    item: link,
    route: (item) => item.hash,
    focus: (item) => {
      item.closest("details")?.setAttribute("open", "");
      item.focus();
    },
  };
}

function step(by) {
  const item = source.items[source.items.indexOf(source.item) + by];
  if (!item) return;
  source.item = item;
  history.replaceState(history.state, "", source.route(item, address().get("level")));
  showAddress();
}

document.querySelector("main").onclick = (event) => {
  const link = event.target.closest(".series a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openViewer(seriesOf(link));
};
$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("close").onclick = () => viewer.close();
viewer.onkeydown = (event) => {
  if (event.altKey || event.metaKey || event.target === $("links")) return;
  if (event.key === "ArrowLeft") step(-1);
  if (event.key === "ArrowRight") step(1);
};
viewer.onclose = () => {
  if (viewer.open) return;
  if (addressedBlock() && history.state?.viewer) history.back();
  else if (addressedBlock()) history.replaceState(null, "", "#");
  source.focus(source.item);
};
window.onpopstate = showAddress;

showAddress();
