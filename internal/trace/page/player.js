// The controls, and what ties the other parts to the present step.

let present = 0;
let scene;

// moves says where each button goes from a step.
const moves = { first: () => 0, back: (at) => at - 1, next: (at) => at + 1, last: () => lastStep, over: stepOver, out: stepOut };

const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", o: "over", u: "out" };

function show(at) {
  present = Math.max(0, Math.min(at, lastStep));
  const step = steps[present];
  const position = `Step ${number(stepNumber(present))} of ${number(steps.length + trace.omitted)}.`;
  showSource(step, stepBefore(present));
  scene = showMemory(step, stepBefore(present));
  showPrinted();
  showArrows(scene);
  revealRunningCall();
  byId("position").textContent = position;
  byId("event").textContent = (followsGap(present) ? `${count(trace.omitted, "step")} later. ` : "") + describe(step);
  byId("changes").textContent = [...scene.changes].join(" ");
  byId("gap").classList.toggle("here", followsGap(present) || followsGap(present + 1));
  byId("slider").value = present;
  byId("slider").setAttribute("aria-valuetext", position);
  for (const name of Object.keys(moves)) {
    byId(name).setAttribute("aria-disabled", present === (name === "first" || name === "back" ? 0 : lastStep));
  }
}

function showPrinted() {
  const [earlier, latest] = printedBy(present);
  const printed = byId("printed");
  printed.replaceChildren(earlier, latest ? element("span", "changed", latest) : "");
  printed.scrollTop = printed.scrollHeight;
}

// ownsKey reports whether the control that has the focus has its own use for a key.
function ownsKey(control, key) {
  const [isArrow, isEnd] = [key.startsWith("Arrow"), key === "Home" || key === "End"];
  if (control === byId("slider")) return isArrow || isEnd;
  if (!control.matches("[tabindex]")) return false;
  return (isArrow && control.scrollWidth > control.clientWidth) || (isEnd && control.scrollHeight > control.clientHeight);
}

function onKey(event) {
  const move = moves[keys[event.key] ?? keys[event.key.toLowerCase()]];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || ownsKey(event.target, event.key)) return;
  event.preventDefault();
  show(move(present));
}

function showGap() {
  byId("gap").textContent = `This run is long, so ${count(trace.omitted, "step is", "steps are")} left out after step ${number(trace.cut)}.`;
  byId("cut").style.left = `calc(8px + (100% - 16px) * ${(trace.cut - 0.5) / lastStep})`;
  byId("gap").hidden = byId("cut").hidden = false;
}

function showNoSteps() {
  showFile();
  byId("event").textContent = "The call ran no line of your code.";
  byId("printed").textContent = trace.printed;
  byId("buttons").hidden = byId("track").hidden = byId("state").hidden = byId("keys").hidden = true;
}

function start() {
  for (const [name, move] of Object.entries(moves)) byId(name).onclick = () => show(move(present));
  byId("slider").max = lastStep;
  byId("slider").oninput = (event) => show(event.target.valueAsNumber);
  document.addEventListener("keydown", onKey);
  if (trace.omitted > 0) showGap();
  show(0);
  new ResizeObserver(() => showArrows(scene)).observe(byId("drawing"));
}

byId("call").textContent = run.call;
byId("result").textContent = run.result;
byId("result").classList.toggle("failed", run.failed);
byId("prints").hidden = !trace.printed && !steps.some((step) => step.printed);
if (steps.length > 0) start();
else showNoSteps();
