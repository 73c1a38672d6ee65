// The player of a replay. The game supplies paint(canvas, scene, states, index).
// Text from the match enters the page only as text, never as markup.
(() => {
  "use strict";
  const byId = (id) => document.getElementById(id);
  const match = JSON.parse(byId("match").textContent);
  const last = match.states.length - 1;
  const eventRows = []; // {frame, row}, in order of time
  let current = 0;
  let animation = null; // null while paused

  function show(frame) {
    current = Math.max(0, Math.min(last, frame));
    paint(byId("board"), match.scene, match.states, current);
    byId("scrubber").value = current;
    byId("scrubber").setAttribute("aria-valuetext", match.labels[current]);
    byId("label").textContent = match.labels[current];
    showPrint();
    showEvents();
  }

  // A print stays until the next one, so that it can be read during play.
  function showPrint() {
    const frame = match.prints.findLastIndex((text, i) => text && i <= current);
    byId("printed").textContent = frame < 0 ? "" : match.prints[frame];
    byId("printed-at").textContent = frame < 0 ? "" : `at ${match.labels[frame]}`;
  }

  function showEvents() {
    const latest = eventRows.findLast(({ frame }) => frame <= current);
    for (const { frame, row } of eventRows) {
      row.className = frame > current ? "later" : frame === latest.frame ? "latest" : "";
    }
    const list = byId("events");
    const top = latest ? latest.row.offsetTop - list.scrollTop : -list.scrollTop;
    if (top < 0 || top > list.clientHeight - 40) list.scrollTop += top - list.clientHeight / 2;
  }

  function play() {
    if (current === last) show(0);
    let position = current;
    let before = null;
    const advance = (now) => {
      // A tab that was hidden carries on from where it was.
      const elapsed = Math.min(now - (before ?? now), 250);
      position += (elapsed * byId("speed").value) / match.frameMillis;
      before = now;
      if (Math.floor(position) !== current) show(Math.floor(position));
      if (current === last) pause();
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
    show(frame);
  }

  function addJumpButton(parent, frame) {
    const button = parent.appendChild(document.createElement("button"));
    button.onclick = () => jump(frame);
    return button;
  }

  function addEvents(events, frame) {
    if (events.length === 0) return;
    const mark = addJumpButton(byId("marks"), frame);
    mark.style.left = `${(100 * frame) / Math.max(last, 1)}%`;
    mark.title = `${match.labels[frame]}: ${events.join("; ")}`;
    mark.tabIndex = -1; // the keyboard has the list
    for (const text of events) {
      const row = byId("events").appendChild(document.createElement("li"));
      const label = document.createElement("b");
      label.textContent = match.labels[frame];
      addJumpButton(row, frame).append(label, " ", text);
      eventRows.push({ frame, row });
    }
  }

  function onKey(event) {
    const action = {
      " ": toggle,
      ArrowLeft: () => jump(current - 1),
      ArrowRight: () => jump(current + 1),
      Home: () => jump(0),
      End: () => jump(last),
    }[event.key];
    const shortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!action || shortcut || event.target === byId("speed")) return;
    event.preventDefault();
    action();
  }

  byId("verdict").textContent = match.passed ? "✓ Goal reached" : "✗ Goal missed";
  byId("verdict").classList.toggle("passed", match.passed);
  byId("why").textContent = match.why;
  byId("scrubber").max = last;
  byId("scrubber").oninput = (event) => jump(Number(event.target.value));
  byId("play").onclick = toggle;
  byId("back").onclick = () => jump(current - 1);
  byId("forward").onclick = () => jump(current + 1);
  document.onkeydown = onKey;
  match.events.forEach(addEvents);
  show(0);
})();
