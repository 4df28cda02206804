"""python bench/judge/tune_entailment.py MODEL_FOLDER PAIRS.jsonl...

Makes one pass over the pairs, at about half a minute a thousand on 2 cores.
"""

import json
import sys
from pathlib import Path

import torch
from lora import Tuned
from torch.nn import functional

BEARINGS = ["excludes", "includes", "unrelated"]  # In place of contradiction, entailment and neutral.
HEADS, SIZE = 6, 64

folder, *files = map(Path, sys.argv[1:])
model = Tuned(folder, "entailment.safetensors", rank=8, untuned_layers=2, epsilon=1e-7)


def attended(states, distances, name):
    def by_head(rows, part):
        return model.dense(rows, f"{name}.{part}_proj").unflatten(-1, (HEADS, SIZE)).transpose(-2, -3)

    queries, keys, values = (by_head(states, part) for part in ("query", "key", "value"))
    places = torch.arange(states.shape[1])
    scores = queries @ keys.mT
    apart = (places[:, None] - places + len(places) - 1).expand(scores.shape)
    scores = scores + torch.einsum("bhld,hrd->bhlr", queries, by_head(distances, "key")).gather(-1, apart)
    scores = scores + torch.einsum("bhld,hrd->bhlr", keys, by_head(distances, "query")).gather(-1, apart.mT).mT
    return ((scores / (3 * SIZE) ** 0.5).softmax(-1) @ values).transpose(1, 2).flatten(2)


def loss_of(tokens, bearings):
    """As the transformers library computes it, but without the 512 distances, of which a short text needs few."""
    every = model.weights["deberta.encoder.rel_embeddings.weight"]
    middle, length = len(every) // 2, tokens.shape[1]
    distances = model.normalised(every[middle - length + 1 : middle + length], "deberta.encoder")
    words = model.normalised(model.weights["deberta.embeddings.word_embeddings.weight"][tokens], "deberta.embeddings")
    states = model.encoded(words, "deberta.encoder", lambda rows, name: attended(rows, distances, name))
    logits = model.dense(functional.gelu(model.dense(states[:, 0], "pooler.dense")), "classifier")
    return functional.cross_entropy(logits, torch.tensor(bearings), reduction="sum", label_smoothing=0.02)


pairs = [json.loads(line) for file in files for line in file.read_text().splitlines()]
rows = [
    (model.tokenizer.encode(pair["premise"], pair["statement"]).ids, BEARINGS.index(pair["bearing"])) for pair in pairs
]
model.learn(rows, loss_of, batch_size=16)
