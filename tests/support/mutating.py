"""Files as a failing disk or a careless hand might leave them."""

import json

_ODD = [None, True, -1, 0, 7, 10**30, 1.5, "", "\x1b[2J", "\ud800", "AS", [], [[]], [None], {}]


def mutations(text, luck, count):
    """Half have their bytes changed. Half are still JSON, with one value or key changed."""
    try:
        documents = [json.dumps(json.loads(text))]
    except ValueError:
        documents = text.splitlines()
    for _ in range(count // 2):
        data, at = text.encode(), luck.randrange(len(text))
        middle = luck.choice([b"", luck.randbytes(1), data[luck.randrange(len(data)) :][:20]])
        yield data[:at] + middle + data[at + luck.choice([0, 1, 1, 9, len(data)]) :]

        values = [json.loads(document) for document in documents]
        holder, key = luck.choice([*_places(values)])
        odd = holder.pop(key)
        if isinstance(holder, list):
            holder[key:key] = luck.choice([[], [odd, odd], *([each] for each in _ODD)])
        elif luck.random() < 0.3:
            holder[luck.choice([each for each in _ODD if isinstance(each, str)])] = odd
        else:
            holder[key] = luck.choice(_ODD)
        yield "".join(f"{json.dumps(value)}\n" for value in values).encode()


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
