"""python bench/judge/tune.py MODEL_FOLDER PAIRS.jsonl...

Tunes the entailment model by LoRA for one pass over the pairs, going on from data/entailment.safetensors if that is
there, and writes it. It needs torch, tokenizers and safetensors, and takes about half a minute a thousand pairs on 2 cores.
"""

import json
import random
import sys
from itertools import batched, groupby
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn import functional

TUNING = Path(__file__).parents[2] / "data/entailment.safetensors"
BEARINGS = ["excludes", "includes", "unrelated"]  # In place of contradiction, entailment and neutral.
LAYERS, UNTUNED_LAYERS, HEADS, SIZE, RANK = 12, 2, 6, 64, 8
BATCH, RATE, WARM_UP, LONGEST = 16, 5e-4, 40, 64

folder, *files = map(Path, sys.argv[1:])
weights = load_file(folder / "model.safetensors")
tuning = load_file(TUNING) if TUNING.exists() else {}
random.seed(0)
torch.manual_seed(0)
frozen = ("embeddings", *(f"layer.{layer}." for layer in range(UNTUNED_LAYERS)))
for name, matrix in weights.items():
    if matrix.dim() == 2 and not any(part in name for part in frozen):
        outputs, inputs = matrix.shape
        tuning.setdefault(f"{name}.down", torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
        tuning.setdefault(f"{name}.up", torch.zeros(outputs, RANK)).requires_grad_()


def dense(rows, name):
    plain = functional.linear(rows, weights[f"{name}.weight"], weights[f"{name}.bias"])
    if f"{name}.weight.up" not in tuning:
        return plain
    return plain + rows @ tuning[f"{name}.weight.down"].T @ tuning[f"{name}.weight.up"].T


def normalised(rows, name):
    gains, biases = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
    return functional.layer_norm(rows, gains.shape, gains, biases, 1e-7)


def attended(states, distances, name):
    def by_head(rows, part):
        return dense(rows, f"{name}.{part}_proj").unflatten(-1, (HEADS, SIZE)).transpose(-2, -3)

    queries, keys, values = (by_head(states, part) for part in ("query", "key", "value"))
    places = torch.arange(states.shape[1])
    scores = queries @ keys.mT
    apart = (places[:, None] - places + len(places) - 1).expand(scores.shape)
    scores = scores + torch.einsum("bhld,hrd->bhlr", queries, by_head(distances, "key")).gather(-1, apart)
    scores = scores + torch.einsum("bhld,hrd->bhlr", keys, by_head(distances, "query")).gather(-1, apart.mT).mT
    return ((scores / (3 * SIZE) ** 0.5).softmax(-1) @ values).transpose(1, 2).flatten(2)


def logits_of(tokens):
    """As the transformers library computes them, but without the 512 distances, of which a short text needs few."""
    every = weights["deberta.encoder.rel_embeddings.weight"]
    middle, length = len(every) // 2, tokens.shape[1]
    distances = normalised(every[middle - length + 1 : middle + length], "deberta.encoder")
    states = normalised(weights["deberta.embeddings.word_embeddings.weight"][tokens], "deberta.embeddings")
    for layer in range(LAYERS):
        name = f"deberta.encoder.layer.{layer}"
        change = dense(attended(states, distances, f"{name}.attention.self"), f"{name}.attention.output.dense")
        states = normalised(states + change, f"{name}.attention.output")
        change = dense(functional.gelu(dense(states, f"{name}.intermediate.dense")), f"{name}.output.dense")
        states = normalised(states + change, f"{name}.output")
    return dense(functional.gelu(dense(states[:, 0], "pooler.dense")), "classifier")


tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
pairs = [json.loads(line) for file in files for line in file.read_text().splitlines()]
rows = [(tokenizer.encode(pair["premise"], pair["statement"]).ids, BEARINGS.index(pair["bearing"])) for pair in pairs]
random.shuffle(rows)
# Pairs of one length go together, so that none is padded.
by_length = groupby(sorted(rows, key=lambda row: len(row[0])), lambda row: len(row[0]))
batches = [batch for length, alike in by_length if length <= LONGEST for batch in batched(alike, BATCH)]
random.shuffle(batches)

optimiser = torch.optim.AdamW(tuning.values(), lr=RATE, betas=(0.9, 0.99), fused=True)
schedule = torch.optim.lr_scheduler.LambdaLR(
    optimiser, lambda step: min((step + 1) / WARM_UP, 1, 1.6 * (1 - step / len(batches)))
)
hits = []
for step, batch in enumerate(batches, 1):
    tokens, bearings = (torch.tensor(column) for column in zip(*batch))
    logits = logits_of(tokens)
    (functional.cross_entropy(logits, bearings, reduction="sum", label_smoothing=0.02) / BATCH).backward()
    torch.nn.utils.clip_grad_norm_(tuning.values(), 1)
    optimiser.step()
    schedule.step()
    optimiser.zero_grad()
    hits += (logits.argmax(1) == bearings).tolist()
    if step % 100 == 0:
        print(f"{step} of {len(batches)}: {sum(hits) / len(hits):.1%} right before learning from them", flush=True)
        hits = []
save_file({name: matrix.detach() for name, matrix in tuning.items()}, TUNING)
