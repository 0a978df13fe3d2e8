"""Whether a model could have written a recorded text, when the tokens that it chose were not recorded."""

from collections.abc import Callable, Collection, Iterator

from medpriv.models.templates import Template

MAX_DEAD_ENDS = 16

Choices = Callable[[list[int], list[int]], Iterator[list[int]]]
"""One pass of the model over (tokens taken, tokens guessed). It yields the tokens at or near the top,
best first, after those taken and after each guessed one."""


def retraces(
    text: str,
    template: Template,
    choices: Choices,
    limit: int,
    ends: Collection[int],
    barred: Collection[int],
) -> bool:
    """Look for choices that spell `text`, then one of `ends`; or, with no `ends`, that spell it at `limit`.

    The tokenizer's own spelling is tried first, and usually one pass settles it. Where the model splits
    a word in another way, the next pass starts from there.
    """

    def spelt(tokens: list[int]) -> str:
        """The next token may yet complete a character, or take away a space."""
        return template.text(tokens).rstrip("\ufffd ")

    paths: list[list[int]] = [[]]
    dead_ends = 0
    while paths and dead_ends < MAX_DEAD_ENDS:
        taken = paths.pop()
        guess = template.tokens(text[len(template.text(taken)) :])[: limit - len(taken) - 1]
        for near, guessed in zip(choices(taken, guess), [*guess, None], strict=True):
            if any(token in ends for token in near) and template.text(taken) == text:
                return True
            onward = [[*taken, token] for token in near if token not in ends and token not in barred]
            if len(taken) + 1 == limit:
                if not ends and any(template.text(path) == text for path in onward):
                    return True
                onward = []
            fitting = [path for path in onward if text.startswith(spelt(path))]
            dead_ends += not fitting
            paths += reversed(fitting)
            if not fitting or fitting[0][-1] != guessed:
                break
            taken = paths.pop()
    return False
