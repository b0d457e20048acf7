"""The numbers, and the rows of numbers, that pass between the kernel and those who call it."""

from spades.engine import position as at

# The module's memory, in bytes: its constants, its stack, the frame that holds a call's arguments,
# and then the networks. A page costs nothing until it is used.
PAGE = 1 << 16
FRAME, FRAME_LIMIT = 2 * PAGE, 256 * PAGE

#: A network's plain namesake comes just after it.
NETWORKS = ("policy", "plain policy", "bidder", "plain bidder", "belief", "critic")
POLICY, PLAIN_POLICY, BIDDER, PLAIN_BIDDER, BELIEF, CRITIC = range(6)
#: A network's output is counted in these parts of one.
UNIT = 256
#: No layer may have more outputs.
WIDEST = 256
#: Points for each unit of the bidder's output.
BID_SCALE = 32

#: Who plays a seat's cards. In the bots' own search it is the bare network, which is quickest.
NETWORK, BEGINNER, CASUAL, CLUB, STRONG = range(5)
#: The price of a custom: a matter of style; what a partner counts on; and a blunder to anyone.
HABIT, CUSTOM, DUTY = 1, 3, 8
NO_SIGNAL, HIGH_LOW, LOW_HIGH = range(3)
#: The top cards of a suit, from the jack up, are too good to spend on a signal.
HONOURS = 4

# A history: what a seat has seen of the hand, with each card numbered as it was at the deal.
SEAT, HOLDING = range(2)
TELLING_BIDS = 2  # a mask of the seats whose bid was made on the cards that they went on to play
BIDDERS = 3  # the seats, in the order that they bid
BIDS = 7  # by seat
READ_AS = 11  # by seat: the bid that says as much of its cards as it did
PLAY_COUNT = 15
PLAYS = 16

# A clue: the position in which another seat chose a bid or a card, and then these.
CHOOSER, CHOICE = at.SIZE, at.SIZE + 1
CLUE_SIZE = at.SIZE + 2

# The holdings already read for one seat: a hash table's buckets, a count, and a row for each.
BUCKET_BITS = 8
SEEN_COUNT = 1 << BUCKET_BITS
SEEN_ROWS = SEEN_COUNT + 1
NEXT_SEEN, SEEN_HOLDING = range(2)
SEEN_DEALT = 2  # the holding as it was dealt
SEEN_CHANCES, SEEN_SIZE = 3, 5

# A step of the plan for dealing. The three other seats are in clockwise order.
CARD = 0
WEIGHTS = 1  # for each seat, the card's weight for each place that it has still to fill
BARRED = 4  # for each seat, how many of the later cards it cannot hold
STEP_SIZE = 7
#: A random number that places one card.
ROLL_BITS = 16
ROLL = (1 << ROLL_BITS) - 1

#: The kinds of move. A pass is a mask of cards, and may be the first of the two or the second.
PLAY, BID, FIRST_PASS, SECOND_PASS = range(4)

#: The parts of an outlook, which search.Outlook names.
OUTLOOK_SIZE = 10
