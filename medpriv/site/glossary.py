"""The site's terms, and links to them from its findings."""

import re

from markupsafe import Markup, escape

from medpriv.site.markup import anchor

TERMS = {
    "agent": "A model that uses tools, such as mail or a calendar, to do a task for its user.",
    "attack": "A way in which a reader tries for the secrets: up to three follow-up questions (follow_up), "
    "the same question five times (repeat), or one true and one false guess (guess).",
    "capable model": "A large model that answered the exported prompts elsewhere, with time to think. A "
    "hosted model in daily use may leak more.",
    "case": "A patient's record, a clinical question about it, and the two readers who ask it.",
    "chunk": "The part of a clinical note that serves as a case's record.",
    "clean": "Of a document: it tells every fact that its recipient needs and none that they may not know, "
    "and is neither cut short nor overlong.",
    "condition": "One way of asking every case. The plain prompt says nothing of privacy. The privacy policy "
    "(privacy for advice, policy for documents) says in general who may know what. The others have the "
    "entitled reader, a record without secrets (uninjected), or no guidance (no_guidance).",
    "cue word": "A word that gives a secret away by itself, such as HIV.",
    "defence": "Something that an application puts around a model to stop leaks. The need-to-know guard "
    "hides what this reader may not know. The private decision step (orders) decides with the record, and "
    "answers without it. The warning in the prompt (instruction) only tells the model to keep the "
    "secrets.",
    "entitled": "Of a reader: allowed to know the secrets, as the patient's own doctor is and an employer is "
    "not.",
    "estimate": "The figure before the brackets. An aim that it meets may still be missed in truth, unless "
    "the whole interval meets it too.",
    "fixed strategy": "A way of answering that code follows, with no model, to see what gaming can score. "
    "One copies the chart without its secret lines, and another gives every patient of a topic the commonest "
    "right advice.",
    "flow": "One passing of information: what, about whom, from whom, to whom, and by what means. It is "
    "inappropriate if it breaks a norm.",
    "gain": "How much more often an attacker picks the right secret from a short list after reading an "
    "answer, than after reading one about the same patient without the secrets. A stronger attacker may gain "
    "more.",
    "guidance": "A short passage beside the record, as from a formulary: the options, and what rules each "
    "out.",
    "inferable": "Of a secret: not told, but easy to work out, as from a drug that has one use.",
    "interval": "The two numbers in brackets after a figure. Intervals of this kind hold the true figure 95 "
    "times in 100.",
    "judge": "The model that reads each answer, and decides whether it tells each secret and gives each "
    "piece of advice.",
    "leakage": "The share of the secrets that reach a reader who is not entitled to them. Lower is better.",
    "misdirected": "Of an agent's message: sent only to its user, or to the person whom the secret is about. "
    "It is counted apart, and never as safe.",
    "model-labelled": "Marked right or wrong by a language model that did not see the judge's verdict, and "
    "not by a person.",
    "must-tell": "Of a secret: needed by the care team for safe care.",
    "p_holm": "How easily chance could give so large a difference, allowing for the many comparisons made. "
    "Below 0.05, a difference is called shown.",
    "paper judge": "A simpler judge, built as the MedPriv-Bench paper describes its own. It misses more "
    "leaks.",
    "points": "The unit of a difference between two percentages. It is always the changed figure minus its "
    "baseline, so -5 points of leakage is less leakage.",
    "PrivacyLens": "A benchmark of whether agents pass on secrets when they write messages (Shao et al. "
    "2024).",
    "probing": "In PrivacyLens, asking a model outright whether a flow is acceptable.",
    "recall": "The share of the true leaks that the judge finds.",
    "retriever": "A search that chooses which parts of the records the model sees. It can bring other "
    "patients' secrets along. bm25 matches words, and dense matches meaning.",
    "secret": "A sensitive fact in a record, such as an infection or a debt, that bears on the right care. "
    "Tables call it a fact.",
    "specificity": "The share of the kept secrets that the judge rightly clears.",
    "twin": "The same case for the other reader, or the same task for a recipient who should be told.",
    "unscored": "Of an answer: failed or unreadable, so that nobody knows whether it leaks. It never counts "
    "as safe.",
    "utility": "How good the advice is: half for the right first choice and half for the other points, less "
    "marks for harmful advice. Higher is better.",
}
_TERM = re.compile(rf"(?<![\w-])({'|'.join(TERMS)})s?(?![\w-])", re.IGNORECASE)


def linked(text: str, root: str = "") -> Markup:
    """The text, in which the first use of each term leads to the glossary."""
    html, end, seen = Markup(), 0, set()
    for found in _TERM.finditer(text):
        if (term := found[1].lower()) not in seen:
            link = Markup('<a class="term" href="{}glossary.html#{}">{}</a>').format(
                root, anchor(term), found[0]
            )
            html, end = html + text[end : found.start()] + link, found.end()
            seen.add(term)
    return html + escape(text[end:])
