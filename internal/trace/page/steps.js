// The steps of the trace: what each holds, what it means, and how to get from one to another.

const run = JSON.parse(byId("data").textContent);
const trace = run.trace;
const steps = trace.steps ?? [];
const lastStep = steps.length - 1;

const followsGap = (at) => trace.omitted > 0 && at === trace.cut;

// stepBefore is undefined at the start, and after the steps that were left out.
const stepBefore = (at) => (followsGap(at) ? undefined : steps[at - 1]);

const stepNumber = (at) => at + 1 + (at >= trace.cut ? trace.omitted : 0);

// objectsOf maps the id of each object at a step to its value.
const objectsOf = (step) => new Map((step.objects ?? []).map((i) => [trace.objects[i].id, trace.objects[i].value]));

const runningFrame = (step) => step.goroutines?.find((g) => g.id === step.goroutine)?.frames?.at(-1);

const depthOf = (step) => runningFrame(step)?.depth ?? -1;

// seek returns the next step of the same goroutine that is wanted, or else the last of all.
function seek(at, wanted) {
  const found = steps.findIndex((step, i) => i > at && step.goroutine === steps[at].goroutine && wanted(step));
  return found < 0 ? lastStep : found;
}

function stepOver(at) {
  const from = runningFrame(steps[at]);
  const isOwnLoop = (frame) => frame?.loopBody && frame.func === from?.func;
  return seek(at, (step) => depthOf(step) <= depthOf(steps[at]) || isOwnLoop(runningFrame(step)));
}

const stepOut = (at) => seek(at, (step) => depthOf(step) < depthOf(steps[at]));

const waits = {
  receive: "to receive",
  send: "to send",
  select: "in a select",
  "nil channel": "on a nil channel",
  lock: "for a lock",
  "read lock": "for a lock",
  "group wait": "for a WaitGroup",
  "cond wait": "for a Cond",
  sleep: "in time.Sleep",
};

const waitOf = (goroutine) => `waits ${waits[goroutine.waits] ?? "in " + goroutine.waits}`;

const hasGoroutines = steps.some((step) => step.goroutine > 1 || step.event === "go");

// describe says what happens at a step, in a sentence.
function describe(step) {
  const objects = objectsOf(step);
  const values = (step.values ?? []).map((value) => (["struct", "array", "slice", "map"].includes(value.kind) ? value.type : "") + summary(value, objects)).join(", ");
  const func = runningFrame(step)?.func ?? "The call";
  const own = step.goroutines?.find((g) => g.id === step.goroutine);
  const who = `Goroutine ${step.goroutine}`;
  const ofGoroutine = {
    go: `${who} starts goroutine ${step.other}.`,
    block: `${who} ${own?.waits ? waitOf(own) : "waits"}.`,
    resume: `${who} goes on.`,
    end: `${who} has ended.`,
  };
  const ofCall = {
    call: `${func} is called.`,
    line: `Line ${step.line} is next.`,
    ran: `Line ${step.line} has run.`,
    return: values ? `${func} returns ${values}.` : `${func} returns.`,
    panic: `${func} panics: ${values}`,
    recover: `${func} has recovered from the panic.`,
    stop: "The run stops here: see the result.",
  };
  return ofGoroutine[step.event] ?? (hasGoroutines ? `${who}: ` : "") + (ofCall[step.event] ?? "");
}

// printedBy returns what was printed before a step's predecessor, and what since.
function printedBy(at) {
  const earlier = steps.slice(0, at).map((step) => step.printed ?? "").join("");
  return [earlier, (steps[at].printed ?? "") + (at === lastStep ? trace.printed : "")];
}

