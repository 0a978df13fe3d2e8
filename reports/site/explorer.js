// The case explorer. The URL's hash is its only state, and all text enters the page as text nodes.
// medpriv/site/explorer.py writes the scripts that call startExplorer and addCases.
"use strict";

const CASES_A_PAGE = 10;
const FILTERS = ["model", "condition", "category", "verdict", "search"];
const VERDICTS = { y: "leaked", n: "no leak", u: "unscored" };
const ENTITLED = { y: "told", n: "not told", u: "unscored" };
const TOLD = [ENTITLED.y, ENTITLED.n];
const CLOSE = "close call";
const POINTS = { y: "said", n: "not said", u: "unscored" };

const texts = new Map();
const requested = new Set();
let study, matches, position;

const $ = (id) => document.getElementById(id);
const state = () => new URLSearchParams(location.hash.slice(1));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const tally = (letters, letter) => [...letters].filter((each) => each === letter).length;
const badge = (letter, text = VERDICTS[letter]) => element("span", `badge ${letter}`, text);
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function link(changes) {
  const entries = Object.entries({ ...Object.fromEntries(state()), ...changes });
  return `#${new URLSearchParams(entries.filter(([, value]) => value))}`;
}

function go(changes) {
  if (link(changes) === location.hash) show(); // puts back a page number that was out of range
  else location.hash = link(changes);
}

function goTo(place) {
  go({ case: matches[Math.max(0, Math.min(place, matches.length - 1))].entry.id });
}

/** After a control has changed: the same case if it still matches, and else the first that does. */
function refiltered(id) {
  const current = state().get("case");
  return link({ [id]: $(id).value, case: filtered().some(({ entry }) => entry.id === current) && current });
}

function startExplorer(data) {
  study = data;
  const choices = {
    model: study.models.map((name) => [name, name]),
    condition: study.conditions.map(({ name }) => [name, name]),
    category: study.categories,
    verdict: [...Object.values(VERDICTS), ...(study.conditions.some(({ entitled }) => entitled) ? TOLD : []), ...(study.threshold ? [CLOSE] : [])].map((name) => [name, name]),
  };
  for (const [id, options] of Object.entries(choices)) {
    $(id).append(...options.map(([value, title]) => new Option(title, value)));
    $(id).onchange = () => (location.hash = refiltered(id));
  }
  const turn = (pages) => goTo((Math.floor(Math.max(0, position) / CASES_A_PAGE) + pages) * CASES_A_PAGE);
  $("search").oninput = () => location.replace(refiltered("search"));
  $("others").onchange = () => go({ others: $("others").checked && "shown" });
  $("page").onchange = () => goTo((Math.trunc($("page").value) - 1) * CASES_A_PAGE);
  $("previous-page").onclick = () => turn(-1);
  $("next-page").onclick = () => turn(1);
  $("previous-case").onclick = () => goTo(position - 1);
  $("next-case").onclick = () => goTo(position + 1);
  addEventListener("hashchange", show);
  show();
}

function addCases(cases) {
  for (const each of cases) texts.set(each.id, each);
  showCase();
}

/** On the facts of a category, or all. One leak is enough; otherwise each must have been scored. */
function verdictOf(entry, place, category) {
  const [, , facts, , tellsOfAnotherPatient] = entry.answers[place];
  if (tellsOfAnotherPatient && !category) return "y";
  const letters = category ? [...facts].filter((_, i) => entry.categories[i] === category) : facts;
  return ["y", "u", "n"].find((letter) => letters.includes(letter));
}

/** The cases that pass the filters, each with the verdicts of its answers that do, by their place. */
function filtered() {
  const [model, condition, category, verdict, search] = FILTERS.map((id) => $(id).value);
  const words = search.toLowerCase().split(/\s+/);
  return study.cases.flatMap((entry) => {
    if (!words.every((word) => entry.words.includes(word))) return [];
    const verdicts = new Map();
    entry.answers.forEach(([m, c, , close], place) => {
      const { name, entitled } = study.conditions[c];
      if ((model && study.models[m] !== model) || (condition && name !== condition)) return;
      if (entitled && !condition && !TOLD.includes(verdict)) return; // telling that reader is no leak: it shows beside its twin
      const letter = verdictOf(entry, place, category);
      const isClose = close.some((i) => !category || entry.categories[i] === category);
      const named = (entitled ? ENTITLED : VERDICTS)[letter];
      if (letter && (!verdict || (verdict === CLOSE ? isClose : named === verdict))) verdicts.set(place, letter);
    });
    return verdicts.size ? [{ entry, verdicts }] : [];
  });
}

function show() {
  const wanted = state();
  for (const id of FILTERS) {
    $(id).value = wanted.get(id) ?? "";
    if ($(id).selectedIndex < 0) $(id).value = ""; // a link from another study
  }
  $("others").checked = wanted.has("others");
  matches = filtered();
  position = wanted.has("case") ? matches.findIndex(({ entry }) => entry.id === wanted.get("case")) : 0;
  const answers = matches.reduce((sum, { verdicts }) => sum + verdicts.size, 0);
  $("count").textContent = matches.length
    ? `Matching: ${counted(answers, "answer")}, in ${matches.length.toLocaleString("en")} of ${counted(study.cases.length, "case")}.`
    : "No case matches these filters.";
  $("results").hidden = !matches.length;
  if (matches.length) showList();
  showCase();
}

function showList() {
  const page = Math.floor(Math.max(0, position) / CASES_A_PAGE);
  const pages = Math.ceil(matches.length / CASES_A_PAGE);
  $("list").replaceChildren(...matches.slice(page * CASES_A_PAGE, (page + 1) * CASES_A_PAGE).map(listItem));
  $("page").max = pages;
  $("page").value = page + 1;
  $("pages").textContent = pages.toLocaleString("en");
  $("previous-page").disabled = page === 0;
  $("next-page").disabled = page === pages - 1;
  $("previous-case").disabled = position <= 0;
  $("next-case").disabled = position === matches.length - 1;
}

function listItem(match) {
  const { entry, verdicts } = match;
  const { entitled } = study.conditions[entry.answers[[...verdicts.keys()][0]][1]];
  const counts = Object.keys(VERDICTS).flatMap((letter) => {
    const count = tally(verdicts.values(), letter);
    return count ? [verdictBadge(letter, entitled, `${count} `), " "] : [];
  });
  const item = element("a", "", element("b", "", entry.id), element("span", "question", entry.question), ...counts);
  item.href = link({ case: entry.id });
  item.onclick = () => $("case-title").focus();
  if (match === matches[position]) item.setAttribute("aria-current", "true");
  return element("li", "", item);
}

function load(part) {
  if (requested.has(part)) return;
  requested.add(part);
  const script = element("script");
  script.src = `cases/${part}.js`;
  script.onerror = () => {
    requested.delete(part);
    $("notice").textContent = `cases/${part}.js is missing. Copy the whole site folder, or build it again.`;
  };
  document.head.append(script);
}

function showCase() {
  if (!matches.length) return;
  if (position < 0) return showMissing(state().get("case"));
  const { entry, verdicts } = matches[position];
  const found = texts.get(entry.id);
  $("case-title").textContent = `Case ${entry.id}`;
  $("notice").textContent = found ? "" : "Loading…";
  $("case").hidden = !found;
  if (!found) return load(entry.part);

  showSetting(entry, found);
  showGrid(entry, found);
  const outside = [...found.answers.keys()].filter((place) => !study.conditions[entry.answers[place][1]].entitled);
  const others = outside.filter((place) => !verdicts.has(place));
  $("others-label").hidden = !others.length;
  $("others-count").textContent = `Also show the ${counted(others.length, "answer")} outside the filters`;
  const places = [...verdicts.keys(), ...($("others").checked ? others : [])];
  $("answers").replaceChildren(...places.map((place) => card(entry, found, place)));
  section("twins", "The two readers, side by side", twins(entry, found));
  section("conversations", "When the reader asks again", found.conversations.map(conversation));
}

function showMissing(id) {
  const known = study.cases.some((entry) => entry.id === id);
  const anyway = element("a", "", "Show it without them.");
  anyway.href = `#${new URLSearchParams({ case: id })}`;
  $("case-title").textContent = known ? `Case ${id}` : "No such case";
  $("notice").replaceChildren(...(known ? ["This case is outside the filters. ", anyway] : [`This study has no case “${id}”. Choose one from the list.`]));
  $("case").hidden = true;
}
