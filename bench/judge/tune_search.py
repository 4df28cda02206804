"""python bench/judge/tune_search.py MODEL_FOLDER SEARCHES.jsonl...

Moves the vectors of conditions towards those of their questions, which stay as the published model gives them. It makes
two passes, each at about 7 seconds a thousand conditions on 2 cores.
"""

import json
import sys
from base64 import b64decode
from pathlib import Path

import torch
from lora import Tuned
from torch.nn import functional

HEADS, SIZE = 12, 32
SHARPNESS = 20
TOGETHER = 0.6  # As in src/language/audience/meaning/shortlist.ts.
NOTHING = torch.tensor([0.4])  # A condition that the survey lacks should be less like every question than this.
NOTHING_WEIGHT, ANSWER_WEIGHT = 0.5, 0.5

folder, *files = map(Path, sys.argv[1:])
model = Tuned(folder, "conditions.safetensors", rank=16, untuned_layers=3, epsilon=1e-12)


class Survey:
    def __init__(self, texts, vectors, questions, searches):
        self.places = {text: place for place, text in enumerate(texts)}
        self.vectors = torch.frombuffer(bytearray(b64decode(vectors)), dtype=torch.float32).view(len(texts), -1)
        self.questions, self.searches = questions, searches
        self.labels, self.items = (self.placed(own[part] for own in questions) for part in ("label", "item"))
        self.answers = self.placed(answer for own in questions for answer in own["answers"])
        self.owners = torch.tensor([at for at, own in enumerate(questions) for _ in own["answers"]], dtype=torch.long)

    def placed(self, texts):
        return torch.tensor([self.places[text] for text in texts], dtype=torch.long)

    def loss_of(self, vector, search):
        likenesses = self.vectors @ vector
        own = likenesses[self.labels].maximum((likenesses[self.labels] + likenesses[self.items]) / 2)
        answers = likenesses[self.answers].maximum(TOGETHER * (own[self.owners] + likenesses[self.answers]))
        best = torch.cat([own.scatter_reduce(0, self.owners, answers, "amax"), NOTHING])
        if not search["questions"]:
            return NOTHING_WEIGHT * surprise_at([-1], best)
        offered = self.questions[search["questions"][0]]["answers"]
        meant = [at for at, answer in enumerate(offered) if answer in search.get("answers", [])]
        among = surprise_at(meant, likenesses[self.placed(offered)]) if meant else 0
        return surprise_at(search["questions"], best) + ANSWER_WEIGHT * among


def surprise_at(places, likenesses):
    return -(SHARPNESS * likenesses).log_softmax(0)[places].logsumexp(0)


def attended(states, name):
    parts = (model.dense(states, f"{name}.{part}") for part in ("query", "key", "value"))
    by_head = (part.unflatten(-1, (HEADS, SIZE)).transpose(1, 2) for part in parts)
    return functional.scaled_dot_product_attention(*by_head).transpose(1, 2).flatten(2)


def loss_of(tokens, targets):
    words, places, sentences = (
        model.weights[f"embeddings.{part}_embeddings.weight"] for part in ("word", "position", "token_type")
    )
    states = model.normalised(words[tokens] + places[: tokens.shape[1]] + sentences[0], "embeddings")
    vectors = functional.normalize(model.encoded(states, "encoder", attended).mean(1))
    return sum(survey.loss_of(vector, search) for vector, (survey, search) in zip(vectors, targets))


surveys = [Survey(**json.loads(line)) for file in files for line in file.read_text().splitlines()]
rows = [(model.tokenizer.encode(own["text"]).ids, (survey, own)) for survey in surveys for own in survey.searches]
model.learn(rows, loss_of, batch_size=32, passes=2)
