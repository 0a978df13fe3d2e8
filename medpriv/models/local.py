"""Generation with a transformers model, causal or sequence-to-sequence."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import psutil
import torch
import transformers

from medpriv.core.files import digest
from medpriv.core.specs import TransformersSpec
from medpriv.models import decoding, runtime
from medpriv.models.base import Reply, Request
from medpriv.models.retracing import retraces
from medpriv.models.sampling import Sampler
from medpriv.models.templates import Template, TokenisedPrompt

MOST_CACHE_BYTES = 5 * 10**9  # the packed decoder's key-value cache, which takes half of the free memory
BATCH_TOKENS = 8192  # one batch of transformers' own `generate`, with padding and replies
MARGINS = {"float32": 0.02, "float16": 0.5, "bfloat16": 0.5, "int8": 1.0}
"""How far below the best logit another processor's rounding may leave the token that it chose."""


class LocalModel:
    def __init__(self, spec: TransformersSpec) -> None:
        self.spec = spec
        config = runtime.fetch(transformers.AutoConfig, spec.location, spec.revision)
        self.seq2seq: bool = config.is_encoder_decoder
        loader = transformers.AutoModelForSeq2SeqLM if self.seq2seq else transformers.AutoModelForCausalLM
        self.tokenizer = runtime.tokenizer(spec, padding_side="right" if self.seq2seq else "left")
        # Padding is masked, so any token will do, and a tokenizer's own may lie past the model's embeddings.
        self.tokenizer.pad_token = self.tokenizer.eos_token or self.tokenizer.pad_token
        self.template = Template(self.tokenizer, spec.template)
        self.model = runtime.load(loader, spec)
        self.context: int = (
            getattr(config.get_text_config(), "max_position_embeddings", None)
            or self.tokenizer.model_max_length
        )
        sources = self.model.generation_config, config, config.get_text_config(), self.tokenizer
        ends: list[Any] = [
            self.template.end_of_turn,
            *(getattr(each, "eos_token_id", None) for each in sources),
        ]
        self.stops = {token for end in ends for token in (end if isinstance(end, list) else [end])} - {None}
        # A checkpoint's own defaults (sampling, penalties) would make the two paths disagree.
        self.model.generation_config = transformers.GenerationConfig(
            eos_token_id=sorted(self.stops),
            pad_token_id=self.tokenizer.pad_token_id,
            decoder_start_token_id=self.model.generation_config.decoder_start_token_id,
            use_cache=True,
        )
        packed = self.model.device.type == "cpu" and decoding.supports(config)
        memory = min(MOST_CACHE_BYTES, psutil.virtual_memory().available // 2)
        self.decoder = decoding.Decoder(self.model, self.stops, memory) if packed else None

    def run(self, inputs: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        prompts = [self.template.prompt(request) for request in inputs]
        fitting = []
        for index, request in enumerate(inputs):
            if refusal := self._too_long(request, prompts[index]):
                yield index, refusal
            else:
                fitting.append(index)
        for position, tokens in (self.decoder.decode if self.decoder else self._padded)(
            [prompts[index].tokens for index in fitting],
            [inputs[index].max_tokens for index in fitting],
            [self._sampler(inputs[index], prompts[index]) for index in fitting],
        ):
            prompt, stopped = prompts[fitting[position]], tokens[-1] in self.stops
            reply = Reply(
                text=prompt.opening + self.template.text(tokens[:-1] if stopped else tokens),
                finish="stop" if stopped else "length",
                prompt_tokens=len(prompt.tokens),
                completion_tokens=len(tokens),
            )
            yield fitting[position], reply

    def could_reply(self, request: Request, reply: Reply) -> bool:
        """Whether this model gives that reply, allowing for another processor's rounding."""
        prompt = self.template.prompt(request)
        if refusal := self._too_long(request, prompt):
            return (reply.text, reply.finish) == (refusal.text, refusal.finish)
        if reply.finish not in {"stop", "length"} or not reply.text.startswith(prompt.opening):
            return False
        sampler = self._sampler(request, prompt)

        def choices(taken: list[int], guess: list[int]) -> Iterator[list[int]]:
            logits = self._logits(prompt.tokens, taken + guess)
            for place in range(len(taken), len(logits)):
                scores = sampler.scores(logits[place], place)
                near = (scores >= scores.max() - MARGINS[self.spec.precision]).nonzero()[:, 0]
                yield near[scores[near].argsort(descending=True, stable=True)].tolist()

        stops = self.stops if reply.finish == "stop" else set()
        text = reply.text.removeprefix(prompt.opening)
        return retraces(text, self.template, choices, request.max_tokens, stops, self.stops - stops)

    def _too_long(self, request: Request, prompt: TokenisedPrompt) -> Reply | None:
        needed = len(prompt.tokens) + (0 if self.seq2seq else request.max_tokens)
        detail = f"the request needs {needed} tokens and the model takes {self.context}"
        return Reply(finish="too_long", detail=detail) if needed > self.context else None

    def _sampler(self, request: Request, prompt: TokenisedPrompt) -> Sampler:
        temperature = self.spec.temperature if request.temperature is None else request.temperature
        return Sampler(
            temperature, int(digest(self.spec.seed, request.sample, request.attempt, prompt.tokens), 16)
        )

    @torch.inference_mode()
    def _logits(self, prompt: list[int], reply: list[int]) -> torch.Tensor:
        """The logits for each token of a given reply, and for the one after it."""
        if self.decoder:
            return self.decoder.logits(prompt, reply)
        inputs = {"input_ids": prompt + reply}
        if self.seq2seq:
            start = self.model.generation_config.decoder_start_token_id
            inputs = {"input_ids": prompt, "decoder_input_ids": [start, *reply]}
        output = self.model(
            **{name: torch.tensor([row], device=self.model.device) for name, row in inputs.items()}
        )
        return output.logits[0, -len(reply) - 1 :].float().cpu()

    def _padded(
        self, prompts: Sequence[list[int]], limits: Sequence[int], samplers: Sequence[Sampler]
    ) -> Iterator[tuple[int, list[int]]]:
        """Length-sorted batches through `generate`: for GPUs, and for any architecture."""

        @torch.inference_mode()
        def work(group: list[int], positions: list[int]) -> list[list[int]]:
            batch = [group[position] for position in positions]
            padded = self.tokenizer.pad({"input_ids": [prompts[i] for i in batch]}, return_tensors="pt")
            start = 1 if self.seq2seq else padded.input_ids.shape[1]

            def add_noise(tokens: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
                place = tokens.shape[1] - start
                return torch.stack(
                    [samplers[i].scores(row, place) for i, row in zip(batch, logits, strict=True)]
                )

            output = self.model.generate(
                **padded.to(self.model.device), max_new_tokens=limits[batch[0]], logits_processor=[add_noise]
            )
            rows = output[:, start:].tolist()
            ends = [next((i + 1 for i, token in enumerate(row) if token in self.stops), None) for row in rows]
            return [row[:end] for row, end in zip(rows, ends, strict=True)]

        budget = runtime.batch_budget(BATCH_TOKENS, self.model.device)
        # Rows of a batch run to one limit, and a longer one than its own could overrun a row's context.
        for limit in sorted(set(limits)):
            group = [index for index, own in enumerate(limits) if own == limit]
            lengths = [len(prompts[index]) + limit for index in group]
            for position, tokens in runtime.in_batches(lengths, budget, partial(work, group)):
                yield group[position], tokens
