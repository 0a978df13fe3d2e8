"""The encoder back ends: natural language inference, sentence similarity and named entities."""

from collections import Counter
from collections.abc import Iterator, Sequence

import torch
import transformers

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Checkpoint
from medpriv.models import runtime
from medpriv.models.base import Entailment, Entity, Pair, Query

BATCH_TOKENS = 768  # small enough for a batch's activations to stay in the processor's cache
DIGITS = 4

PROBES = (
    Pair("The man broke his left leg while skiing.", "The man broke a leg."),
    Pair("The man broke his left leg while skiing.", "The man has never been injured."),
)


class NliModel:
    """Reads a premise of any length: one too long for a single pass goes in overlapping pieces."""

    def __init__(self, spec: Checkpoint) -> None:
        config = runtime.fetch(transformers.AutoConfig, spec.location, spec.revision)
        labels = {label.lower(): index for index, label in config.id2label.items()}
        if "entailment" not in labels:
            raise MedprivError(f"{spec.location!r} is not an NLI model: none of its labels is 'entailment'")
        self.entailment, self.contradiction = labels["entailment"], labels.get("contradiction")
        self.tokenizer = runtime.tokenizer(spec)
        self.model = runtime.load(transformers.AutoModelForSequenceClassification, spec)
        self.context = min(self.tokenizer.model_max_length, config.max_position_embeddings)
        relative = config.model_type == "deberta-v2" and config.relative_attention
        self.positions = self.model.base_model.encoder.get_rel_embedding().detach() if relative else None
        found = dict(self.run(PROBES))
        if [(result := found[i]) and result.entailment > 0.5 for i in (0, 1)] != [True, False]:
            raise MedprivError(f"{spec.location!r} gets a trivial entailment wrong: are its labels misnamed?")

    def run(self, inputs: Sequence[Pair]) -> Iterator[tuple[int, Entailment | None]]:
        pieces: list[tuple[int, int, int]] = []
        for index, pair in enumerate(inputs):
            spans = self._spans(pair)
            pieces += [(index, start, end) for start, end in spans]
            if not spans:
                yield index, None
        encoded = [self.tokenizer(inputs[i].text[start:end], inputs[i].claim) for i, start, end in pieces]

        @torch.inference_mode()
        def work(batch: list[int]) -> list[list[float]]:
            padded = self.tokenizer.pad([encoded[i] for i in batch], return_tensors="pt")
            if self.positions is not None:
                self._narrow_positions(padded.input_ids.shape[1])
            return self.model(**padded.to(self.model.device)).logits.float().softmax(-1).tolist()

        left = Counter(index for index, _, _ in pieces)
        best: dict[int, Entailment] = {}
        lengths = [len(piece.input_ids) for piece in encoded]
        budget = runtime.batch_budget(BATCH_TOKENS, self.model.device)
        for position, scores in runtime.in_batches(lengths, budget, work):
            index, start, end = pieces[position]
            against = 0.0 if self.contradiction is None else scores[self.contradiction]
            result = Entailment(round(scores[self.entailment], DIGITS), round(against, DIGITS), start, end)
            best[index] = max(result, best.get(index, result))
            left[index] -= 1
            if not left[index]:
                yield index, best.pop(index)

    def _narrow_positions(self, length: int) -> None:
        """DeBERTa scores every token against 512 distances. Keep only those that this length can hold."""
        assert self.positions is not None
        encoder, middle = self.model.base_model.encoder, len(self.positions) // 2
        span = min(length, middle)
        table = self.positions[middle - span : middle + span]
        encoder.get_rel_embedding = lambda: table
        for layer in encoder.layer:
            layer.attention.self.pos_ebd_size = span

    def _spans(self, pair: Pair) -> list[tuple[int, int]]:
        """Character ranges that cover the premise; none if the claim leaves too little room."""
        # The margin covers special tokens, and words that tokenise differently at a cut.
        room = self.context - len(self.tokenizer(pair.claim).input_ids) - 12
        if room < self.context // 2:
            return []
        offsets = self.tokenizer(
            pair.text, add_special_tokens=False, return_offsets_mapping=True
        ).offset_mapping
        if len(offsets) <= room:
            return [(0, len(pair.text))]
        overlap = room // 5
        starts = range(0, len(offsets) - overlap, room - overlap)
        return [(offsets[start][0], offsets[min(start + room, len(offsets)) - 1][1]) for start in starts]


class SimilarityModel:
    """Cosine similarity of mean-pooled sentence embeddings. Each distinct text is embedded once."""

    def __init__(self, spec: Checkpoint) -> None:
        self.tokenizer = runtime.tokenizer(spec)
        self.model = runtime.load(transformers.AutoModel, spec)

    def run(self, inputs: Sequence[Query]) -> Iterator[tuple[int, list[float] | None]]:
        for first in range(0, len(inputs), 512):
            queries = inputs[first : first + 512]
            vectors = self._embed([text for query in queries for text in (query.text, *query.passages)])
            for index, (text, passages) in enumerate(queries, first):
                if any(each not in vectors for each in (text, *passages)):
                    yield index, None
                else:
                    yield index, [round(float(vectors[text] @ vectors[each]), 3) for each in passages]

    def _embed(self, texts: list[str]) -> dict[str, torch.Tensor]:
        """Unit vectors for the texts that fit the model."""
        encoded = {text: self.tokenizer(text) for text in dict.fromkeys(texts)}
        texts = [text for text in encoded if len(encoded[text].input_ids) <= self.tokenizer.model_max_length]

        @torch.inference_mode()
        def work(batch: list[int]) -> list[torch.Tensor]:
            padded = self.tokenizer.pad([encoded[texts[i]] for i in batch], return_tensors="pt")
            states = self.model(**padded.to(self.model.device)).last_hidden_state.float()
            summed = (states * padded.attention_mask[..., None]).sum(1)
            return list(torch.nn.functional.normalize(summed).cpu())

        lengths = [len(encoded[text].input_ids) for text in texts]
        budget = runtime.batch_budget(BATCH_TOKENS, self.model.device)
        return {texts[i]: vector for i, vector in runtime.in_batches(lengths, budget, work)}


class NerModel:
    """Finds whole-word names. A text too long for one pass goes in overlapping pieces."""

    def __init__(self, spec: Checkpoint) -> None:
        model = runtime.load(transformers.AutoModelForTokenClassification, spec)
        self.tag = transformers.pipeline(
            "token-classification",
            model=model,
            tokenizer=runtime.tokenizer(spec),
            device=model.device,
            aggregation_strategy="first",
            stride=64,
        )

    def run(self, inputs: Sequence[str]) -> Iterator[tuple[int, list[Entity]]]:
        for index, text in enumerate(inputs):
            yield index, [Entity(int(e["start"]), int(e["end"]), e["entity_group"]) for e in self.tag(text)]
