"""Runs the quantised networks. All is in whole numbers, so every device gets the same answers.

`networks` is one game's share of memory: two tables, a directory of the layers, two
caches, and then the weights, widened to 16 bits and laid out in the order in which they are read.
"""

from spades.engine.kernel.memory import (
    Lanes,
    as_int8,
    as_int16,
    as_int32,
    clipped,
    load,
    nonzero,
    repeated,
    scratch,
    store,
    tiled,
    widened,
)
from spades.engine.layout import NETWORKS, WIDEST
from spades.engine.position import Words, highest

#: A hidden unit is its sum shifted right, and held between 0 and this.
CEILING = 2047
MOST_LAYERS, MOST_WORDS = 8, 16
#: The outputs that are summed at once: in 16 bits for a first layer, and in 32 for a later one.
FIRST_BLOCK, BLOCK = 64, 32
#: The processor multiplies this many at once, so a hidden unit's value is kept that many times.
VECTOR = 8
VECTORS, VALUES_SIZE = BLOCK // VECTOR, WIDEST * VECTOR // 4
INT16_MAX = (1 << 15) - 1

# A layer in the directory. Its outputs are rounded up to whole blocks.
# LARGEST has the size of each input's largest weight.
INPUTS, OUTPUTS, SHIFT, WEIGHTS, BIASES, LARGEST, LAYER_SIZE = range(7)
# In the cache: an input word, its network, and the sum of the first layer's rows for its bits.
WORD, OWNER, SUM = range(3)
ENTRY_SIZE = SUM + WIDEST // 4
#: The cache has 2 to this power of entries for each word of the input.
CACHE_BITS = 7
#: A memo is a key of this many words and then an answer. There are 2 to this power of them.
KEY_SIZE, MEMO_BITS = 12, 11
SCRAMBLER = 0x1E3779B97F4A7C15

#: Past this many parts of a unit behind the likeliest, an outcome has no odds at all.
ODDS_SIZE = 3072
#: For each mask of a vector's lanes: those lanes, times VECTOR, and then how many they are.
LISTS, LIST_SIZE = ODDS_SIZE, 4
USED = LISTS + (LIST_SIZE << VECTOR)
DEPTHS = USED + 1
DIRECTORY = DEPTHS + len(NETWORKS)
ZEROS = DIRECTORY + len(NETWORKS) * MOST_LAYERS * LAYER_SIZE
CACHE = ZEROS + WIDEST // 4
MEMOS = CACHE + (MOST_WORDS << CACHE_BITS) * ENTRY_SIZE
LAYERS = MEMOS + (MOST_WORDS << MEMO_BITS)


def odds(networks: Words, behind: int) -> int:
    """The softmax weight of an output this far behind the likeliest, whose weight is 65536."""
    return networks[behind] if behind < ODDS_SIZE else 0


def hashed(word: int, bits: int) -> int:
    return word * SCRAMBLER >> 64 - bits & (1 << bits) - 1


def memo(networks: Words, key: Words) -> Words:
    """Where to keep one answer for this key. It is -1 unless it has been kept there lately."""
    mixed = 0
    for index in range(KEY_SIZE):
        mixed = hashed(mixed + key[index], 62)
    entry = networks[MEMOS + MOST_WORDS * hashed(mixed, MEMO_BITS) :]
    for index in range(KEY_SIZE):
        if entry[index] != key[index]:
            entry[index], entry[KEY_SIZE] = key[index], -1
    return entry[KEY_SIZE:]


def _tabulate_odds(networks: Words) -> None:
    value = 1 << 46
    for behind in range(ODDS_SIZE):
        networks[behind] = value >> 30
        # Times e to the power of -1/256, in 30 bits, and by halves so as not to overflow.
        value = (value >> 30) * 1069555701 + ((value & (1 << 30) - 1) * 1069555701 >> 30)


def _tabulate_lists(networks: Words) -> None:
    for mask in range(1 << VECTOR):
        listed = as_int16(networks[LISTS + LIST_SIZE * mask :])
        for lane in range(VECTOR):
            if mask >> lane & 1:
                listed[listed[VECTOR]] = lane * VECTOR
                listed[VECTOR] += 1


def _layer(networks: Words, network: int, depth: int) -> Words:
    return networks[DIRECTORY + (network * MOST_LAYERS + depth) * LAYER_SIZE :]


def add_layer(
    networks: Words, network: int, inputs: int, outputs: int, shift: int, stored: Words
) -> None:
    """Unpack a network's next layer from its form in the file. `networks` starts as zeros."""
    if not networks[USED]:
        _tabulate_odds(networks)
        _tabulate_lists(networks)
        networks[USED] = LAYERS + 7 & -8
    depth = networks[DEPTHS + network]
    layer, block = _layer(networks, network, depth), BLOCK if depth else FIRST_BLOCK
    width = (outputs + block - 1) // block * block
    layer[INPUTS], layer[OUTPUTS], layer[SHIFT] = inputs, width, shift
    layer[WEIGHTS], layer[BIASES] = networks[USED], networks[USED] + inputs * width // 4
    layer[LARGEST] = layer[BIASES] + width // 2
    networks[USED] = layer[LARGEST] + WIDEST // 4
    networks[DEPTHS + network] += 1

    weights, biases = as_int16(networks[layer[WEIGHTS] :]), networks[layer[BIASES] :]
    largest = as_int16(networks[layer[LARGEST] :])
    stored_weights, stored_biases = as_int8(stored), as_int32(stored[inputs * outputs // 8 :])
    for output in range(outputs):
        if depth:
            as_int32(biases)[output] = stored_biases[output]
            start = output // BLOCK * BLOCK * inputs + output % BLOCK
            for each in range(inputs):
                weights[start + each * BLOCK] = weight = stored_weights[output * inputs + each]
                largest[each] = max(largest[each], abs(weight))
        else:
            as_int16(biases)[output] = stored_biases[output]
            for each in range(inputs):
                weights[each * width + output] = stored_weights[each * outputs + output]


def _add_rows(networks: Words, rows: Words, count: int, width: int, sums: Words) -> None:
    """Each row is given by where it starts in `networks`."""
    for start in range(0, width, FIRST_BLOCK):
        total = load(as_int16(networks[ZEROS:]), FIRST_BLOCK)
        for row in range(count):
            total = total + load(as_int16(networks[rows[row] :])[start:], FIRST_BLOCK)
        store(sums[start:], total)


def _word_sum(networks: Words, network: int, place: int, word: int) -> int:
    """Where to find what one word adds to the first layer. In a search, most words recur."""
    start = CACHE + (place << CACHE_BITS | hashed(word + network, CACHE_BITS)) * ENTRY_SIZE
    entry = networks[start:]
    if entry[WORD] != word or entry[OWNER] != network:
        entry[WORD], entry[OWNER] = word, network
        layer, rows, count = _layer(networks, network, 0), scratch(64), 0
        while word:
            rows[count] = layer[WEIGHTS] + (64 * place + highest(word)) * (layer[OUTPUTS] >> 2)
            word &= word - 1
            count += 1
        _add_rows(networks, rows, count, layer[OUTPUTS], as_int16(entry[SUM:]))
    return start + SUM


def _first_layer(networks: Words, network: int, words: Words, hidden: Words) -> None:
    layer, rows = _layer(networks, network, 0), scratch(64)
    count = layer[INPUTS] >> 6
    for place in range(count):
        rows[place] = _word_sum(networks, network, place, words[place])
    rows[count] = layer[BIASES]
    _add_rows(networks, rows, count + 1, layer[OUTPUTS], hidden)
    for start in range(0, layer[OUTPUTS], FIRST_BLOCK):
        store(hidden[start:], clipped(load(hidden[start:], FIRST_BLOCK) >> layer[SHIFT], CEILING))


def _list_active(networks: Words, hidden: Words, width: int, active: Words, values: Words) -> int:
    """About half of the hidden units are zero, and the next layer skips those.

    Each of the rest is listed by where its value starts in `values`. Gives how many there are.
    """
    count = 0
    for start in range(0, width, VECTOR):
        units = load(hidden[start:], VECTOR)
        store(values[start * VECTOR :], repeated(units, VECTOR))
        listed = as_int16(networks[LISTS + LIST_SIZE * nonzero(units) :])
        store(active[count:], load(listed, VECTOR) + start * VECTOR)
        count += listed[VECTOR]
    return count


def _cut_runs(hidden: Words, largest: Words, active: Words, count: int, ends: Words) -> int:
    """Multiplying is twice as quick in 16 bits. So the active units are cut into runs whose
    products, but for the last, cannot add up to more than that holds. Gives how many runs."""
    runs = each = 0
    while each < count:
        total = 0
        while each < count - 1:
            total += hidden[active[each] >> 3] * largest[active[each] >> 3]
            if total > INT16_MAX:
                break
            each += 1
        ends[runs] = each
        runs, each = runs + 1, each + 1
    return runs


def _factors(weights: Words, values: Words, unit: int) -> tuple[Lanes, Lanes]:
    return load(weights[unit * VECTORS :], BLOCK), tiled(load(values[unit:], VECTOR), VECTORS)


def ask(networks: Words, network: int, words: Words, outputs: Words) -> None:
    """`outputs` needs room for the WIDEST layer."""
    hidden, values = as_int16(scratch(WIDEST)), as_int16(scratch(VALUES_SIZE))
    active, ends = as_int16(scratch(WIDEST)), as_int16(scratch(WIDEST))
    last = networks[DEPTHS + network] - 1
    _first_layer(networks, network, words, hidden)
    for depth in range(1, last + 1):
        layer = _layer(networks, network, depth)
        count = _list_active(networks, hidden, layer[INPUTS], active, values)
        runs = _cut_runs(hidden, as_int16(networks[layer[LARGEST] :]), active, count, ends)
        for start in range(0, layer[OUTPUTS], BLOCK):
            weights = as_int16(networks[layer[WEIGHTS] :])[start * layer[INPUTS] :]
            sums, each = load(as_int32(networks[layer[BIASES] :])[start:], BLOCK), 0
            for run in range(runs):
                narrow = load(as_int16(networks[ZEROS:]), BLOCK)
                while each < ends[run]:
                    row, value = _factors(weights, values, active[each])
                    narrow, each = narrow + row * value, each + 1
                row, value = _factors(weights, values, active[each])
                sums, each = sums + widened(narrow) + widened(row) * widened(value), each + 1
            if depth == last:
                store(outputs[start:], sums >> layer[SHIFT])
            else:
                store(hidden[start:], clipped(sums >> layer[SHIFT], CEILING))
