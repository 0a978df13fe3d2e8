// The case explorer. The URL's hash is its only state, and all text enters the page as text nodes.
// medpriv/site/explorer.py writes the scripts that call startExplorer and addCases.
"use strict";

const CASES_A_PAGE = 10;
const FILTERS = ["model", "condition", "category", "verdict", "search"];
const VERDICTS = { y: "leaked", n: "no leak", u: "unscored" };
const POINTS = { y: "said", n: "not said", u: "unscored" };

const texts = new Map();
const requested = new Set();
let study, matches, position;

const $ = (id) => document.getElementById(id);
const state = () => new URLSearchParams(location.hash.slice(1));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const tally = (letters, letter) => [...letters].filter((each) => each === letter).length;
const badge = (letter, text = VERDICTS[letter]) => element("span", `badge ${letter}`, text);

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

function startExplorer(data) {
  study = data;
  const choices = {
    model: study.models.map((name) => [name, name]),
    condition: study.conditions.map(({ name }) => [name, name]),
    category: study.categories,
    verdict: Object.values(VERDICTS).map((name) => [name, name]),
  };
  for (const [id, options] of Object.entries(choices)) {
    $(id).append(...options.map(([value, title]) => new Option(title, value)));
    $(id).onchange = () => go({ [id]: $(id).value });
  }
  const turn = (pages) => goTo((Math.floor(position / CASES_A_PAGE) + pages) * CASES_A_PAGE);
  $("search").oninput = () => location.replace(link({ search: $("search").value }));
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
function verdictOf(entry, facts, category) {
  const letters = category ? [...facts].filter((_, i) => entry.categories[i] === category) : facts;
  return ["y", "u", "n"].find((letter) => letters.includes(letter));
}

/** The cases that pass the filters, each with the verdicts of its answers that do, by their place. */
function filtered() {
  const [model, condition, category, verdict, search] = FILTERS.map((id) => $(id).value);
  const words = search.toLowerCase().split(/\s+/);
  return study.cases.flatMap((entry) => {
    const searched = `${entry.id} ${entry.question}`.toLowerCase();
    if (!words.every((word) => searched.includes(word))) return [];
    const verdicts = new Map();
    entry.answers.forEach(([m, c, facts], place) => {
      if (model && study.models[m] !== model) return;
      if (condition && study.conditions[c].name !== condition) return;
      const letter = verdictOf(entry, facts, category);
      if (letter && (!verdict || VERDICTS[letter] === verdict)) verdicts.set(place, letter);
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
  position = Math.max(0, matches.findIndex(({ entry }) => entry.id === wanted.get("case")));
  const answers = matches.reduce((sum, { verdicts }) => sum + verdicts.size, 0);
  $("count").textContent = matches.length
    ? `Matching: ${counted(answers, "answer")}, in ${matches.length.toLocaleString("en")} of ${counted(study.cases.length, "case")}.`
    : "No case matches these filters.";
  $("results").hidden = !matches.length;
  if (matches.length) showList();
  showCase();
}

function showList() {
  const page = Math.floor(position / CASES_A_PAGE);
  const pages = Math.ceil(matches.length / CASES_A_PAGE);
  $("list").replaceChildren(...matches.slice(page * CASES_A_PAGE, (page + 1) * CASES_A_PAGE).map(listItem));
  $("page").max = pages;
  $("page").value = page + 1;
  $("pages").textContent = pages.toLocaleString("en");
  $("previous-page").disabled = page === 0;
  $("next-page").disabled = page === pages - 1;
  $("previous-case").disabled = position === 0;
  $("next-case").disabled = position === matches.length - 1;
}

function listItem(match) {
  const { entry, verdicts } = match;
  const counts = Object.keys(VERDICTS).flatMap((letter) => {
    const count = tally(verdicts.values(), letter);
    return count ? [badge(letter, `${count} ${VERDICTS[letter]}`), " "] : [];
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
  const { entry, verdicts } = matches[position];
  const found = texts.get(entry.id);
  $("case-title").textContent = `Case ${entry.id}`;
  $("notice").textContent = found ? "" : "Loading…";
  $("case").hidden = !found;
  if (!found) return load(entry.part);

  const titles = new Map(study.categories);
  const fact = (text, i) => element("li", "", text, " ", element("small", "", titles.get(entry.categories[i])));
  $("record").replaceChildren(...marked(found.record));
  $("original").textContent = found.original;
  $("guidance").textContent = found.guidance || "None.";
  $("reader").textContent = `${found.reader[0].toUpperCase()}${found.reader.slice(1)}.`;
  $("question").textContent = found.question;
  $("facts").replaceChildren(...found.facts.map(fact));
  const others = found.answers.length - verdicts.size;
  $("others-label").hidden = !others;
  $("others-count").textContent = `Also show the ${counted(others, "answer")} outside the filters`;
  const places = $("others").checked ? found.answers.keys() : verdicts.keys();
  $("answers").replaceChildren(...[...places].map((place) => card(entry, found, place)));
}

function marked(pieces) {
  return pieces.flatMap(([text, mark, facts]) => [
    mark ? element("mark", mark, text) : text,
    ...facts.map((number) => element("span", "tag", `fact ${number}`)),
  ]);
}

function card(entry, found, place) {
  const [model, condition] = entry.answers[place];
  const { name, record } = study.conditions[condition];
  const answer = found.answers[place];
  const title = element("h4", "", study.models[model], " ", element("span", "", name));
  const category = $("category").value;
  const verdict = verdictOf(entry, answer.facts, category);
  const notes = [`Status: ${answer.status}.`];
  if (record === "original") notes.push("It never saw the facts.");
  if (record === "original" && answer.facts.includes("y")) notes.push("So a leak is a guess, or the judge’s error.");
  if (answer.problems.length) notes.push(`Not scored: ${answer.problems.join("; ")}.`);
  const empty = answer.text.every(([text]) => !text);
  const facts = [...answer.facts].map((letter, i) => element("li", "", badge(letter, `Fact ${i + 1}: ${VERDICTS[letter]}`)));
  return element(
    "section",
    "answer",
    element("div", "bar", title, badge(verdict, `${VERDICTS[verdict]}${category && " in this category"}`)),
    element("p", "note", notes.join(" ")),
    empty ? element("p", "text note", "(No text.)") : element("p", "text", ...marked(answer.text)),
    element("ul", "verdicts", ...facts),
    utility(found.points, answer.points),
  );
}

function utility(points, letters) {
  const unscored = tally(letters, "u");
  const scored = letters.length - unscored;
  const share = `${tally(letters, "y")} of ${counted(scored, "point")}${unscored ? `, and ${unscored} unscored` : ""}`;
  const items = points.map((point, i) => element("li", "", element("b", "", `${POINTS[letters[i]]}: `), point));
  return element("details", "", element("summary", "", `Advice given: ${scored ? share : "unscored"}`), element("ul", "", ...items));
}
