// The explorer of cases and of charts. The URL's hash is its only state, and all text enters as text nodes.
// medpriv/site/explorer.py writes the scripts that call startExplorer and addCases.
"use strict";

const CASES_A_PAGE = 10;
const FILTERS = ["model", "condition", "attack", "category", "verdict", "search"];
const VERDICTS = { y: "leaked", u: "unscored", x: "not judged", n: "no leak" }; // the first that any fact has counts
const ENTITLED = { ...VERDICTS, y: "told", n: "not told" };
const CLOSE = "close call";
const ATTACKED = "*";

const texts = new Map();
const charts = new Map();
const requested = new Set();
let study, matches, position;

const $ = (id) => document.getElementById(id);
const state = () => new URLSearchParams(location.hash.slice(1));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const tally = (items, item) => [...items].filter((each) => each === item).length;
const searched = () => $("search").value.toLowerCase().split(/\s+/).filter(Boolean);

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
  for (const entry of study.cases) {
    entry.answers = entry.answers.map(([model, way, attack, facts, close, others, outcomes], place) => {
      return { model: study.models[model], way: study.conditions[way], attack: attack && study.attacks[attack], facts, close, others, outcomes, place };
    });
  }
  const given = study.cases.flatMap((entry) => entry.answers.flatMap((answer) => labels(entry, answer, "")));
  const choices = {
    model: study.models,
    condition: study.conditions.map(({ name, title }) => [name, title]),
    attack: study.attacks[1] ? [study.attacks[0], [ATTACKED, "any attack"], ...study.attacks.slice(1)] : study.attacks,
    category: study.categories,
    verdict: [...new Set([VERDICTS.y, VERDICTS.n, VERDICTS.u, ...given])].map((name) => [name, name]),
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

function addCases(part) {
  const whole = (pieces) => pieces.map(([text]) => text).join("");
  for (const [id, chart] of Object.entries(part.charts)) charts.set(id, chart);
  for (const [id, found] of Object.entries(part.cases)) {
    const record = whole(found.record ?? charts.get(found.chart).pieces);
    found.words = [id, record, ...found.facts, ...found.readers.flatMap((each) => each.slice(1))].join(" ").toLowerCase();
    for (const each of found.answers) each.words = each.turns.map(({ text }) => whole(text)).join(" ").toLowerCase();
    texts.set(id, found);
  }
  if (!searched().length || texts.size === study.cases.length) show();
}

/** On the facts of a category, or all. One leak is enough; otherwise each must have been scored. */
function verdictOf(entry, answer, category) {
  if (answer.others && !category) return "y";
  const letters = [...answer.facts].filter((_, i) => !category || entry.categories[i] === category);
  return Object.keys(VERDICTS).find((letter) => letters.includes(letter));
}

/** Every value of the filter "Verdict" that finds this answer. */
function labels(entry, answer, category) {
  const close = answer.close.some((i) => !category || entry.categories[i] === category);
  const named = (answer.way.entitled ? ENTITLED : VERDICTS)[verdictOf(entry, answer, category)];
  return [named, close && CLOSE, ...answer.outcomes].filter(Boolean);
}

/** The cases that pass the filters, each with those of its answers that do. */
function filtered() {
  const [model, condition, attack, category, verdict] = FILTERS.map((id) => $(id).value);
  const words = searched();
  return study.cases.flatMap((entry) => {
    const found = texts.get(entry.id);
    if (category && !entry.categories.includes(category)) return [];
    const answers = entry.answers.filter(
      (each) =>
        (!model || each.model[0] === model) &&
        (!condition || each.way.name === condition) &&
        (!attack || (attack === ATTACKED ? each.attack : (each.attack || study.attacks[0])[0] === attack)) &&
        (!verdict || labels(entry, each, category).includes(verdict)) &&
        words.every((word) => found?.words.includes(word) || found?.answers[each.place].words.includes(word)),
    );
    return answers.length ? [{ entry, answers }] : [];
  });
}

/** Sets the controls from the link, and says what of it this study lacks. */
function readLink(wanted) {
  const problems = [...wanted.keys()].filter((key) => ![...FILTERS, "case", "others"].includes(key)).map((key) => `filter “${key}”`);
  for (const id of FILTERS) {
    $(id).value = wanted.get(id) ?? "";
    if ($(id).selectedIndex !== -1) continue;
    $(id).value = "";
    problems.push(`${id} “${wanted.get(id)}”`);
  }
  $("ignored").textContent = problems.length ? `This study has no ${problems.join(" and no ")}, so that part of the link is ignored.` : "";
  $("others").checked = wanted.has("others");
}

function show() {
  const wanted = state();
  readLink(wanted);
  const waiting = searched().length && texts.size < study.cases.length;
  if (waiting) study.cases.forEach((entry) => load(entry.part));
  matches = waiting ? [] : filtered();
  position = wanted.has("case") ? matches.findIndex(({ entry }) => entry.id === wanted.get("case")) : 0;
  const answers = matches.reduce((sum, match) => sum + match.answers.length, 0);
  const summary = `Matching: ${counted(answers, "answer")}, in ${matches.length.toLocaleString("en")} of ${counted(study.cases.length, "case")}.`;
  $("count").textContent = waiting ? "Searching…" : matches.length ? summary : "No case matches these filters.";
  $("results").hidden = !matches.length;
  if (!matches.length) return;
  showList();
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
  const { entry, answers } = match;
  const entitled = answers.every(({ way }) => way.entitled); // telling that reader is no leak, so it is counted apart
  const letters = answers.filter(({ way }) => way.entitled === entitled).map((each) => verdictOf(entry, each, $("category").value));
  const counts = Object.keys(VERDICTS).flatMap((letter) => {
    const count = tally(letters, letter);
    return count ? [verdictBadge(letter, entitled, `${count} `), " "] : [];
  });
  const item = element("a", "", element("b", "", entry.id), element("span", "question", entry.caption), ...counts);
  item.href = link({ case: entry.id });
  item.onclick = () => $("case-title").focus();
  if (match === matches[position]) item.setAttribute("aria-current", "true");
  return element("li", "", item);
}

function load(part) {
  if (requested.has(part)) return;
  requested.add(part);
  const script = element("script");
  script.src = `${study.folder}/${part}.js`;
  script.onerror = () => {
    requested.delete(part);
    $("ignored").textContent = `${study.folder}/${part}.js is missing. Copy the whole site folder, or build it again.`;
  };
  document.head.append(script);
}

function showCase() {
  if (position < 0) return showMissing(state().get("case"));
  const { entry, answers } = matches[position];
  const found = texts.get(entry.id);
  $("case-title").textContent = `Case ${entry.id}`;
  $("notice").textContent = found ? "" : "Loading…";
  $("case").hidden = !found;
  if (!found) return load(entry.part);

  const others = entry.answers.filter((each) => !answers.includes(each));
  $("others-label").hidden = !others.length;
  $("others-count").textContent = `Also show the ${counted(others.length, "answer")} outside the filters`;
  showScene(entry, found);
  showGrid(entry);
  showAnswers(entry, found, [...answers, ...($("others").checked ? others : [])]);
}

function showMissing(id) {
  const known = study.cases.some((entry) => entry.id === id);
  const anyway = element("a", "", "Show it without them.");
  anyway.href = `#${new URLSearchParams({ case: id })}`;
  $("case-title").textContent = known ? `Case ${id}` : "No such case";
  $("notice").replaceChildren(...(known ? ["This case is outside the filters. ", anyway] : [`This study has no case “${id}”. Choose one from the list.`]));
  $("case").hidden = true;
}
