// The matches of a tournament; tournament.go describes the data.
// Names enter the page only as text, never as markup.
(() => {
  "use strict";
  const GRID_SIZE = 40;
  const byId = (id) => document.getElementById(id);
  const { names, teams, groups, matches, replays } = JSON.parse(byId("tournament").textContent);
  const matchesOf = names.map(() => []);
  for (const match of matches) for (const bot of match.b) matchesOf[bot].push(match);

  function add(parent, tag, text = "", className = "") {
    return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
  }

  // meetings returns a result for each time that a met b: 1 if a won, -1 if b did, or 0.
  function meetings(a, b) {
    if (teams) return between(a, b).filter((m) => !m.u).map((m) => (m.w === a) - (m.w === b));
    return matchesOf[a].flatMap((mine) => {
      const theirs = matchesOf[b].find((m) => m.r === mine.r);
      if (!theirs || mine.u || theirs.u) return [];
      const [x, y] = [mine, theirs].map((m) => m.s?.[0] ?? -Infinity);
      return [(x > y) - (x < y)];
    });
  }

  const between = (a, b) => matchesOf[a].filter((m) => m.b.includes(b));

  function record(a, b) {
    const results = meetings(a, b);
    const [won, drawn, lost] = [1, 0, -1].map((result) => results.filter((r) => r === result).length);
    return {
      met: results.length > 0,
      short: `${won}–${lost}`,
      words: `won ${won}, ${drawn ? `drew ${drawn}, ` : ""}lost ${lost}`,
      className: won > lost ? "won" : won < lost ? "lost" : "even",
    };
  }

  // describe tells a match from the side of one of its bots.
  function describe(match, bot) {
    const side = match.b.indexOf(bot);
    const where = `Round ${match.r}, ${groups[match.r - 1]}`;
    if (!teams) return `${where}: ${match.f ? `forfeit (${match.f})` : `scored ${match.s[0]}`}`;
    const outcome = match.w === bot ? "won" : match.w !== undefined ? "lost" : match.s ? "drew" : "no result";
    return `${where}, as ${teams[side]}: ${outcome} ${match.f ? `(${match.f})` : `${match.s[side]}–${match.s[1 - side]}`}`;
  }

  function listMatches(list, bot) {
    for (const match of list) {
      const row = add(byId("match-list"), "p");
      add(row, "span", describe(match, bot));
      if (!match.p) continue;
      const button = add(row, "button", "Watch");
      button.ariaLabel = `Watch ${describe(match, bot)}`;
      button.onclick = () => watch(match);
    }
  }

  function watch(match) {
    byId("viewer-title").textContent = match.b.map((bot) => names[bot]).join(" against ");
    byId("viewer").showModal();
    byId("play").focus();
    replayPlayer.open(replays[match.p - 1]);
  }

  // show lists how a bot did against some opponents.
  function show(bot, opponents) {
    byId("matches-title").textContent = names[bot];
    byId("match-list").replaceChildren();
    if (!teams) listMatches(matchesOf[bot], bot);
    for (const other of opponents) {
      const { met, words, className } = record(bot, other);
      if (other === bot || !met) continue;
      const heading = add(byId("match-list"), "h3", "", className);
      add(heading, "bdi", `Against ${names[other]}`);
      add(heading, "span", words);
      if (teams) listMatches(between(bot, other), bot);
      else if (opponents.length === 1) listMatches(matchesOf[other], other);
    }
    byId("matches").showModal();
    byId("matches").scrollTop = 0;
  }

  function buildGrid() {
    const bots = [...names.keys()].slice(0, GRID_SIZE);
    if (names.length > GRID_SIZE) byId("grid-scope").textContent = `These are the best ${GRID_SIZE}; for another bot, choose it in the standings. `;
    const heading = byId("grid").createTHead().insertRow(), body = byId("grid").createTBody();
    add(heading, "th", "Bot");
    for (const a of bots) {
      Object.assign(add(heading, "th", a + 1), { scope: "col", title: names[a] });
      const row = body.insertRow();
      Object.assign(add(row, "th", `${a + 1} ${names[a]}`), { scope: "row", title: names[a] });
      for (const b of bots) {
        const { met, short, words, className } = record(a, b), cell = row.insertCell();
        if (a === b || !met) continue;
        const title = `${names[a]} against ${names[b]}: ${words}`;
        cell.className = className;
        Object.assign(add(cell, "button", short), { title, ariaLabel: title, tabIndex: -1, onclick: () => show(a, [b]) });
      }
    }
    const first = body.querySelector("button");
    if (first) first.tabIndex = 0;
    byId("everyone").hidden = !first;
  }

  // The grid is one stop for the Tab key. An arrow goes to the next cell that has matches.
  function moveInGrid(event) {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    let cell = event.target.closest("td");
    do cell = byId("grid").rows[cell.parentNode.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    while (cell && !cell.querySelector("button"));
    if (!cell) return;
    for (const button of byId("grid").querySelectorAll("[tabindex='0']")) button.tabIndex = -1;
    cell.firstChild.tabIndex = 0;
    cell.firstChild.focus();
  }

  for (const button of document.querySelectorAll("[data-bot]")) button.onclick = () => show(Number(button.dataset.bot), [...names.keys()]);
  byId("grid").onkeydown = moveInGrid;
  byId("viewer").onclose = () => replayPlayer.pause();
  buildGrid();
})();
