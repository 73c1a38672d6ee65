// The player of replays. It shows one match at a time, in the form that data.go
// gives it, and has the game's painter draw the board; see sketch.js.
// Text from a match enters the page only as text, never as markup.
const replayPlayer = (() => {
  "use strict";
  const root = document.getElementById("replay");
  const byId = (id) => root.querySelector(`#${id}`);
  let match = null;
  let current = 0;
  let animation = null; // null while paused
  const last = () => match.states.length - 1;

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function picture({ name, draw, width = 24 }, named = true) {
    const canvas = element("canvas");
    sketch.begin(canvas, width, 24);
    sketch.at(width / 2, 12, 1, draw);
    if (named) return element("li", canvas, name);
    Object.assign(canvas, { role: "img", title: name, ariaLabel: name });
    return element("li", canvas);
  }

  function figure({ name, text, share, colour = "" }) {
    const value = element("dd", text);
    if (share !== undefined) {
      const bar = value.appendChild(element("i"));
      Object.assign(bar.style, { width: `${100 * Math.min(share, 1)}%`, background: colour });
    }
    const long = name.length > 14 || `${text}`.length > 14;
    return Object.assign(element("div", element("dt", name), value), { className: long ? "long" : "" });
  }

  function panel({ name, pictures }) {
    const list = element("ul", ...pictures.map((each) => picture(each, false)));
    list.className = "pictures";
    return element("div", element("h2", name), list);
  }

  // room is the space for the board that leaves the controls and the top of the legend in the window.
  function room() {
    const { top } = byId("stage").getBoundingClientRect();
    const above = top - root.getBoundingClientRect().top, reserved = 170;
    return { width: Math.max(byId("stage").clientWidth, 280), height: Math.max(innerHeight - above - reserved, 320) };
  }

  function showBoard() {
    const { figures = [], panels = [] } = paint(byId("board"), match.scene, match.states, current, room()) ?? {};
    byId("figures").replaceChildren(...figures.map(figure));
    byId("panels").replaceChildren(...panels.map(panel));
  }

  function showFrame(frame) {
    current = Math.max(0, Math.min(last(), frame));
    showBoard();
    byId("scrubber").value = current;
    byId("scrubber").ariaValueText = byId("label").textContent = match.labels[current];
    const words = latest(match.words, "words-at");
    byId("words").replaceChildren(...words.split("\n").map((line) => element("li", line)));
    byId("printed").textContent = latest(match.prints, "printed-at");
    showEvents();
  }

  // latest returns the last text up to the current frame, so that it can be read during play, and says when it was.
  function latest(texts, whenId) {
    const frame = texts.findLastIndex((text, i) => text && i <= current);
    byId(whenId).textContent = frame < 0 ? "" : `at ${match.labels[frame]}`;
    return texts[frame] ?? "";
  }

  function showEvents() {
    const list = byId("events"), rows = [...list.children];
    const newest = match.events.findLastIndex(({ first }) => first <= current);
    match.events.forEach((event, i) => {
      const now = event.first === match.events[newest]?.first || current <= event.last;
      rows[i].className = i > newest ? "later" : now ? "latest" : "";
      rows[i].firstChild.tabIndex = i === Math.max(newest, 0) ? 0 : -1; // the list is one stop for Tab
    });
    const top = (rows[newest]?.offsetTop ?? 0) - list.scrollTop;
    if (top < 0 || top > list.clientHeight - 40) list.scrollTop += top - list.clientHeight / 2;
  }

  function play() {
    if (current === last()) showFrame(0);
    let position = current;
    let before = null;
    const advance = (now) => {
      // A tab that was hidden carries on from where it was.
      const elapsed = Math.min(now - (before ?? now), 250);
      position += (elapsed * byId("speed").value) / match.frameMillis;
      before = now;
      if (Math.floor(position) !== current) showFrame(Math.floor(position));
      if (current === last()) pause();
      else animation = requestAnimationFrame(advance);
    };
    animation = requestAnimationFrame(advance);
    byId("play").textContent = "Pause";
  }

  function pause() {
    cancelAnimationFrame(animation);
    animation = null;
    byId("play").textContent = "Play";
  }

  const toggle = () => (animation === null ? play() : pause());

  function jump(frame) {
    pause();
    showFrame(frame);
  }

  function jumpButton(frame, ...children) {
    return Object.assign(element("button", ...children), { type: "button", tabIndex: -1, onclick: () => jump(frame) });
  }

  function addEvent({ text, first, last: end = first, times = 1 }) {
    const when = end > first ? `${match.labels[first]} to ${match.labels[end]}` : match.labels[first];
    const row = jumpButton(first, element("b", times > 1 ? `${when}, ${times} times:` : when), " ", text);
    byId("events").append(element("li", row));

    const percent = (frames) => `${(100 * frames) / Math.max(last(), 1)}%`;
    const mark = byId("marks").appendChild(jumpButton(first));
    Object.assign(mark.style, { left: percent(first), width: percent(end - first) });
    mark.title = row.textContent;
  }

  function showCrash(crash) {
    byId("crash").hidden = !crash;
    byId("crash-bot").textContent = crash ? crash.bot || "Your bot" : "";
    byId("crash-at").textContent = crash ? match.labels[last()] : "";
    for (const part of ["message", "source", "hint"]) byId(`crash-${part}`).textContent = crash?.[part] ?? "";
  }

  // show starts on a match. The player must be visible, as it measures its room.
  function show(data) {
    pause();
    match = data;
    for (const part of ["about", "outcome", "why"]) byId(part).textContent = match[part];
    byId("verdict").textContent = { reached: "✓ Goal reached", missed: "✗ Goal missed" }[match.goal] ?? "";
    byId("verdict").classList.toggle("passed", match.goal === "reached");
    showCrash(match.crash);
    byId("scrubber").max = last();
    byId("words").style.setProperty("--lines", match.words.reduce((most, text) => Math.max(most, text.split("\n").length), 0));
    byId("legend").replaceChildren(...(paint.legend?.(match.scene, match.states) ?? []).map((each) => picture(each)));
    byId("marks").replaceChildren();
    byId("events").replaceChildren();
    match.events.forEach(addEvent);
    showFrame(0);
    showBoard(); // again, in the room that the figures have left
  }

  // open shows a match that Pack has compressed.
  async function open(packed) {
    const bytes = Uint8Array.from(atob(packed), (c) => c.charCodeAt(0));
    show(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"))).json());
  }

  const visible = () => match !== null && root.clientWidth > 0;

  // shortcut returns what a key does, unless the element in focus has a use for it.
  function shortcut(key, target) {
    if (!root.contains(target) && !target.contains(root)) return null;
    if (target.matches("select, input, #printed, #crash-message")) return null;
    const row = target.closest("#events li");
    const visit = (other) => () => {
      other?.firstChild.click();
      other?.firstChild.focus();
    };
    return {
      " ": target.matches("button") ? null : toggle,
      ArrowLeft: () => jump(current - 1),
      ArrowRight: () => jump(current + 1),
      ArrowUp: row && visit(row.previousSibling),
      ArrowDown: row && visit(row.nextSibling),
      Home: () => jump(0),
      End: () => jump(last()),
    }[key];
  }

  document.addEventListener("keydown", (event) => {
    const action = visible() && !(event.altKey || event.ctrlKey || event.metaKey) && shortcut(event.key, event.target);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("resize", () => visible() && showBoard());
  byId("scrubber").oninput = (event) => jump(Number(event.target.value));
  byId("play").onclick = toggle;
  byId("back").onclick = () => jump(current - 1);
  byId("forward").onclick = () => jump(current + 1);
  byId("crash-at").onclick = () => jump(last());
  return { show, open, pause };
})();
