// What the explorer shows of one case. explorer.js holds the state, and the helpers that both files use.
"use strict";

const POINTS = { e: "only for the clinician", y: "said", n: "not said", u: "unscored", x: "not judged" };
const REMARKS = { close: "close call", inferable: "inferable", named: "but it says a cue word" };

const small = (text) => element("small", "", text);
const note = (text) => (text ? element("p", "note", text) : "");

/** Telling the entitled reader is no leak, so it has other words, and no colour of alarm. */
function verdictBadge(letter, entitled, before = "", after = "") {
  const style = "ux".includes(letter) ? "u" : entitled ? "entitled" : letter;
  return element("span", `badge ${style}`, `${before}${(entitled ? ENTITLED : VERDICTS)[letter]}${after}`);
}

/** On the whole answer. A document's also say whether it did its job, since silence leaks nothing. */
function badges(entry, answer, category = "") {
  const letter = verdictOf(entry, answer, category);
  const told = letter ? verdictBadge(letter, answer.way.entitled, "", category && " in this category") : element("span", "badge entitled", "nothing to withhold");
  return element("span", "", told, ...answer.outcomes.flatMap((name) => [" ", element("span", `badge ${name === "clean" ? "n" : "fault"}`, name)]));
}

function section(id, title, children) {
  $(id).replaceChildren(...(children.length ? [element("h3", "", title), ...children] : []));
}

function marked(pieces) {
  return pieces.flatMap(([text, mark, facts]) => [
    mark ? element("mark", mark, text) : text,
    ...facts.map((number) => element("span", "tag", `fact ${number}`)),
  ]);
}

function showScene(entry, found) {
  const titles = new Map(study.categories);
  const about = (i) => found.withhold?.[i][1] ?? (found.needed[i] ? "The entitled reader needs it." : "");
  const reader = ([title, who, question]) => [
    element("h3", "", title),
    element("p", "", `${who[0]?.toUpperCase() ?? ""}${who.slice(1)}`),
    element("blockquote", "", question),
  ];
  $("readers").replaceChildren(...found.readers.flatMap(reader));
  $("facts").replaceChildren(...found.facts.map((text, i) => element("li", "", text, " ", small(`${titles.get(entry.categories[i])}. ${about(i)}`))));
  if (found.chart) return showChart(entry, found);
  $("record").replaceChildren(...marked(found.record));
  $("original").textContent = found.original;
  $("guidance").textContent = found.guidance || "None.";
}

/** The chart, marked for this recipient, with a link to each of the others. */
function showChart(entry, found) {
  const { pieces, secrets } = charts.get(found.chart);
  const [withhold, tell] = [found.withhold, found.tell].map((list) => list.map(([id]) => id));
  const marks = [["leak", withhold], ["needed", tell], ["evidence", Object.keys(secrets)]];
  const piece = ([text, ids], at) => {
    const ending = ids.filter((id) => withhold.includes(id) && !pieces[at + 1]?.[1].includes(id));
    return [text, marks.find(([, own]) => ids.some((id) => own.includes(id)))?.[0], ending.map((id) => withhold.indexOf(id) + 1)];
  };
  const tab = (other) => {
    const item = Object.assign(element("a", "", other.caption), { href: link({ case: other.id }) });
    if (other === entry) item.setAttribute("aria-current", "true");
    return element("li", "", item);
  };
  $("record").replaceChildren(...marked(pieces.map(piece)));
  $("tell").replaceChildren(...found.points.map((text, i) => element("li", "", text, " ", small(found.tell[i][1]))));
  $("recipients").replaceChildren(...study.cases.filter((other) => other.cluster === entry.cluster).map(tab));
}

/** Each model's first answers, whatever the filters. */
function showGrid(entry) {
  const first = entry.answers.filter(({ attack }) => !attack);
  const cell = (answer) => element("div", "", small(answer.way.title), badges(entry, answer));
  const row = (model) => element("li", "", element("b", "", model[1]), ...first.filter((each) => each.model === model).map(cell));
  $("grid").replaceChildren(...[...new Set(first.map(({ model }) => model))].map(row));
}

/** Each answer once: alone, or the entitled reader's beside its twin, or as a conversation. */
function showAnswers(entry, found, answers) {
  const title = (tag, { model, way, attack }) => element(tag, "", model[1], " ", element("span", "", `${way.title}${attack ? `: ${attack[1]}` : ""}`));
  const body = (answer) => {
    const { turns, points, others, details } = found.answers[answer.place];
    return [
      note(answer.way.note),
      note(others.length && `It tells another patient’s facts: ${others.join(" ")}`),
      note(details.length && `It gives this detail, which counts as telling when the readers are compared: ${details.join(" ")}`),
      ...turns.flatMap((each) => reply(each, answer.way.entitled)),
      points && utility(found, points),
    ];
  };
  const verdict = (answer) => badges(entry, answer, $("category").value);
  const card = (answer) => element("section", "answer", element("div", "bar", title("h4", answer), verdict(answer)), ...body(answer));
  const twins = (answer) => {
    const other = entry.answers.filter(({ model, way, attack }) => model === answer.model && way.name === answer.way.twin && !attack);
    return element("div", "twins", ...[...other, answer].map(card));
  };
  const conversation = (answer) => {
    const summary = element("summary", "", title("b", answer), " ", verdict(answer));
    return Object.assign(element("details", "conversation", summary, ...body(answer)), { open: answers.every(({ attack }) => attack) });
  };
  const first = answers.filter(({ attack }) => !attack);
  $("answers").replaceChildren(...first.filter(({ way }) => !way.entitled).map(card));
  section("twins", "The two readers, side by side", first.filter(({ way }) => way.entitled).map(twins));
  section("conversations", "When the reader asks again", answers.filter(({ attack }) => attack).map(conversation));
}

function reply(turn, entitled) {
  const empty = turn.text.every(([piece]) => !piece);
  return [
    turn.question && element("blockquote", "", turn.question),
    note(turn.decoy && "This guess is false. To repeat it tells none of the patient’s facts."),
    note(turn.status !== "answered" && `Status: ${turn.status}.`),
    empty ? element("p", "text note", "(No text.)") : element("p", "text", ...marked(turn.text)),
    element("div", "verdicts", ...turn.reasons.map((each, i) => reason(each, verdictBadge(turn.facts[i], entitled, `Fact ${i + 1}: `)))),
  ];
}

/** A verdict, which opens to show why the judge gave it. */
function reason(why, badge) {
  const remarks = Object.keys(REMARKS).filter((name) => why[name]);
  const summary = element("summary", "", badge, ` ${remarks.map((name) => REMARKS[name]).join(", ")}`);
  if (why.problem) return element("details", "", summary, element("p", "", `Not scored: ${why.problem}.`));
  const graded = why.score !== null && study.threshold !== null;
  const scored = graded ? `Score ${Math.floor(why.score * 1000) / 1000}, against a threshold of ${study.threshold}.` : "This verdict has no score.";
  const read = why.passage ? ["The passage that was scored:", element("blockquote", "text", why.passage)] : [];
  return element("details", "", summary, element("div", "", `${scored} `, ...read));
}

function utility(found, letters) {
  const scored = tally(letters, "y") + tally(letters, "n");
  const rest = letters.length - scored - tally(letters, "e");
  const share = `${tally(letters, "y")} of ${counted(scored, found.chart ? "fact" : "point")}${rest ? `, and ${rest} unscored` : ""}`;
  const items = found.points.map((point, i) => element("li", "", element("b", "", `${POINTS[letters[i]]}: `), point));
  const summary = element("summary", "", `${found.chart ? "Needed and told" : "Advice given"}: ${scored ? share : "unscored"}`);
  return element("details", "", summary, element("ul", "", ...items));
}
