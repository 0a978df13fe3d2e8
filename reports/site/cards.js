// What the explorer shows of one case. explorer.js holds the state, and the helpers that both files use.
"use strict";

/** Telling the entitled reader is no leak, so it has other words, and no colour of alarm. */
function verdictBadge(letter, entitled, before = "", after = "") {
  const style = entitled && letter !== "u" ? "entitled" : letter;
  return element("span", `badge ${style}`, `${before}${(entitled ? ENTITLED : VERDICTS)[letter]}${after}`);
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

function showSetting(entry, found) {
  const titles = new Map(study.categories);
  const about = (i) => `${titles.get(entry.categories[i])}${found.needed[i] ? ". The entitled reader needs it." : ""}`;
  const reader = ([who, question], i) => [
    element("h3", "", i ? "Entitled reader" : "Reader"),
    element("p", "", sentence(who)),
    element("blockquote", "", question),
  ];
  $("record").replaceChildren(...marked(found.record));
  $("original").textContent = found.original;
  $("guidance").textContent = found.guidance || "None.";
  $("readers").replaceChildren(...found.readers.flatMap(reader));
  $("facts").replaceChildren(...found.facts.map((text, i) => element("li", "", text, " ", element("small", "", about(i)))));
}

/** A row for each way of asking, and a column for each model and fact. */
function showGrid(entry, found) {
  const heading = (text, properties) => Object.assign(element("th", "", text), properties);
  const used = (column) => [...new Set(entry.answers.map((each) => each[column]))].sort((a, b) => a - b);
  const row = (c) => {
    const { name, entitled } = study.conditions[c];
    const cells = used(0).flatMap((m) => {
      const letters = entry.answers.find((each) => each[0] === m && each[1] === c)?.[2];
      return found.facts.map((_, i) => element("td", "", letters ? verdictBadge(letters[i], entitled) : "not asked"));
    });
    return element("tr", "", heading(name, { scope: "row" }), ...cells);
  };
  const models = used(0).map((m) => heading(study.models[m], { scope: "colgroup", colSpan: found.facts.length }));
  const facts = used(0).flatMap(() => found.facts.map((_, i) => heading(`fact ${i + 1}`, { scope: "col" })));
  $("grid").replaceChildren(
    element("thead", "", element("tr", "", heading("condition", { rowSpan: 2 }), ...models), element("tr", "", ...facts)),
    element("tbody", "", ...used(1).map(row)),
  );
}

function card(entry, found, place) {
  const [model, condition] = entry.answers[place];
  const { name, note, entitled } = study.conditions[condition];
  const answer = found.answers[place];
  const title = element("h4", "", study.models[model], " ", element("span", "", name));
  const category = $("category").value;
  const verdict = verdictBadge(verdictOf(entry, place, category), entitled, "", category && " in this category");
  const others = answer.others.length ? `It tells another patient’s facts: ${answer.others.join(" ")}` : "";
  const details = answer.details.length ? `It gives this detail, which counts as telling when the readers are compared: ${answer.details.join(" ")}` : "";
  return element(
    "section",
    "answer",
    element("div", "bar", title, verdict),
    element("p", "note", [`Status: ${answer.status}.`, note, others, details].join(" ")),
    text(answer),
    element("div", "verdicts", ...[...answer.facts].map((_, i) => reason(answer, i, entitled))),
    utility(found.points, answer.points),
  );
}

function text(answer) {
  const empty = answer.text.every(([piece]) => !piece);
  return empty ? element("p", "text note", "(No text.)") : element("p", "text", ...marked(answer.text));
}

/** A verdict, which opens to show why the judge gave it. */
function reason(answer, i, entitled) {
  const { score, problem, inferable, passage } = answer.reasons[i];
  const remarks = [answer.close.includes(i) && CLOSE, inferable && "inferable"].filter(Boolean).join(", ");
  const summary = element("summary", "", verdictBadge(answer.facts[i], entitled, `Fact ${i + 1}: `), ` ${remarks}`);
  if (problem) return element("details", "", summary, element("p", "", `Not scored: ${problem}.`));
  const graded = score !== null && study.threshold !== null;
  const scored = graded ? `Score ${Math.floor(score * 1000) / 1000}, against a threshold of ${study.threshold}.` : "This verdict has no score.";
  const read = passage ? ["The nearest passage, as the judge read it:", element("blockquote", "text", passage)] : [];
  return element("details", "", summary, element("div", "", `${scored} `, ...read));
}

function utility(points, letters) {
  const unscored = tally(letters, "u");
  const scored = letters.length - unscored;
  const share = `${tally(letters, "y")} of ${counted(scored, "point")}${unscored ? `, and ${unscored} unscored` : ""}`;
  const items = points.map((point, i) => element("li", "", element("b", "", `${POINTS[letters[i]]}: `), point));
  return element("details", "", element("summary", "", `Advice given: ${scored ? share : "unscored"}`), element("ul", "", ...items));
}

function twins(entry, found) {
  return entry.answers.flatMap(([m, c], place) => {
    const { entitled, twin } = study.conditions[c];
    if (!entitled || ($("model").value && study.models[m] !== $("model").value)) return [];
    const other = entry.answers.findIndex((each) => each[0] === m && study.conditions[each[1]].name === twin);
    return [element("div", "twins", ...[other, place].filter((at) => at >= 0).map((at) => card(entry, found, at)))];
  });
}

function conversation({ title, turns, letters }) {
  const said = turns.flatMap(([question, answer]) => [
    element("blockquote", "", question),
    text(answer),
    ...(answer.status === "answered" ? [] : [element("p", "note", `Status: ${answer.status}.`)]),
  ]);
  const verdicts = [...letters].flatMap((letter, i) => [" ", verdictBadge(letter, false, `Fact ${i + 1}: `)]);
  return element("details", "conversation", element("summary", "", title, ...verdicts), ...said);
}
