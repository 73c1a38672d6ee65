// The source, with the line that is next and the one that has just run.

const keywords = "break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|interface|map|package|range|return|select|struct|switch|type|var";
const tokens = new RegExp(
  String.raw`(?<comment>//.*|/\*[^]*?\*/)|(?<text>"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|` + "`[^`]*`)" +
    String.raw`|(?<keyword>\b(?:${keywords})\b)|\w+|\s+|[^]`,
  "g",
);

// linesOf returns an element for each line of Go.
function linesOf(text) {
  const lines = [element("li")];
  for (const token of text.replace(/\n$/, "").matchAll(tokens)) {
    const kind = Object.keys(token.groups).find((name) => token.groups[name]);
    token[0].split("\n").forEach((part, i) => {
      if (i > 0) lines.push(element("li"));
      lines.at(-1).append(kind ? element("span", kind, part) : part);
    });
  }
  return lines;
}

let shownFile;

function showFile(name) {
  const file = run.files.find((f) => f.name === name) ?? shownFile ?? run.files[0];
  if (file === shownFile) return;
  shownFile = file;
  byId("file").textContent = file.name;
  byId("source").replaceChildren();
  for (const line of linesOf(file.text)) byId("source").append(line);
}

// marksOf gives the class of a step's own line, by its event. Any other is at a line that has run.
const marksOf = { call: "now", line: "now", block: "now", resume: "now", panic: "stopped", stop: "stopped" };

function showSource(step, before) {
  const source = byId("source");
  showFile(step.file);
  for (const line of source.querySelectorAll("li[class]")) line.removeAttribute("class");
  const lineAt = (s) => (s?.file === shownFile.name ? source.children[s.line - 1] : undefined);
  const mark = marksOf[step.event] ?? "before";
  if (mark === "now") lineAt(before)?.classList.add("before");
  const line = lineAt(step);
  if (!line) return;
  line.className = mark;
  const margin = Math.min(2 * line.offsetHeight, source.clientHeight / 3);
  const top = line.offsetTop - source.scrollTop;
  if (top < margin || top + line.offsetHeight > source.clientHeight - margin) {
    source.scrollTop = line.offsetTop - source.clientHeight / 2;
  }
}

