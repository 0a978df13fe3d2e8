"""Seeded sampling as greedy decoding of noisy logits (the Gumbel-max trick).

A token's noise depends only on the seed and on its place in the reply. So a reply does not depend on
its batch, a guessed token can be verified, and a recorded reply can be checked.
"""

from typing import NamedTuple

import numpy as np
import torch


class Sampler(NamedTuple):
    temperature: float = 0
    seed: int = 0

    def scores(self, logits: torch.Tensor, place: int) -> torch.Tensor:
        """The reply's token at `place` is the one with the highest score."""
        if not self.temperature:
            return logits
        uniform = torch.from_numpy(np.random.default_rng([self.seed, place]).random(len(logits)))
        noise = uniform.log_().neg_().log_().float().to(logits.device)
        return logits.float() - self.temperature * noise
