"""What the tunings of the two models share. They need torch, tokenizers and safetensors."""

import random
from itertools import batched, groupby
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn import functional

DATA = Path(__file__).parents[2] / "data"
LAYERS, RATE, WARM_UP, LONGEST = 12, 5e-4, 40, 64

random.seed(0)
torch.manual_seed(0)


class Tuned:
    """A published model with a LoRA tuning, which goes on from its file in data/ if that is there."""

    def __init__(self, folder, file, rank, untuned_layers, epsilon):
        self.weights = load_file(folder / "model.safetensors")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.path, self.epsilon = DATA / file, epsilon
        self.tuning = load_file(self.path) if self.path.exists() else {}
        frozen = ("embeddings", *(f"layer.{layer}." for layer in range(untuned_layers)))
        for name, matrix in self.weights.items():
            if matrix.dim() == 2 and not any(part in name for part in frozen):
                outputs, inputs = matrix.shape
                self.tuning.setdefault(f"{name}.down", torch.randn(rank, inputs) / inputs**0.5).requires_grad_()
                self.tuning.setdefault(f"{name}.up", torch.zeros(outputs, rank)).requires_grad_()

    def dense(self, rows, name):
        plain = functional.linear(rows, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if f"{name}.weight.up" not in self.tuning:
            return plain
        return plain + rows @ self.tuning[f"{name}.weight.down"].T @ self.tuning[f"{name}.weight.up"].T

    def normalised(self, rows, name):
        gains, biases = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(rows, gains.shape, gains, biases, self.epsilon)

    def encoded(self, states, encoder, attended):
        for layer in range(LAYERS):
            name = f"{encoder}.layer.{layer}"
            change = self.dense(attended(states, f"{name}.attention.self"), f"{name}.attention.output.dense")
            states = self.normalised(states + change, f"{name}.attention.output")
            wide = functional.gelu(self.dense(states, f"{name}.intermediate.dense"))
            states = self.normalised(states + self.dense(wide, f"{name}.output.dense"), f"{name}.output")
        return states

    def learn(self, rows, loss_of, batch_size, passes=1):
        """A row is some tokens and what they should give. `loss_of` sums over a batch of both."""
        batches = [batch for _ in range(passes) for batch in batches_of(rows, batch_size)]
        optimiser = torch.optim.AdamW(self.tuning.values(), lr=RATE, betas=(0.9, 0.99), fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / WARM_UP, 1, 1.6 * (1 - step / len(batches)))
        )
        total = 0
        for step, batch in enumerate(batches, 1):
            tokens, targets = zip(*batch)
            loss = loss_of(torch.tensor(tokens), targets) / batch_size
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.tuning.values(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
            if step % 100 == 0:
                print(f"{step} of {len(batches)}: a loss of {total / 100:.3f}", flush=True)
                total = 0
        save_file({name: matrix.detach() for name, matrix in self.tuning.items()}, self.path)


def batches_of(rows, size):
    """Rows of one length go together, so that none is padded."""
    random.shuffle(rows)
    by_length = groupby(sorted(rows, key=lambda row: len(row[0])), lambda row: len(row[0]))
    batches = [batch for length, alike in by_length if length <= LONGEST for batch in batched(alike, size)]
    random.shuffle(batches)
    return batches
