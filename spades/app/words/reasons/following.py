"""The sentences for coach/ideas/following.py and discarding.py."""

IDEAS = {
    "take over": "Partner bid nil, so partner's {tricks} do not count for your bid: take this one.",
    "partner's trick": "Partner is winning with the {best}, so save the {other}.",
    "partner's trick, trump": "Partner is winning with the {best}, so do not waste a trump.",
    "partner so far": "Partner's {best} is winning so far, so leave it and save the {other}.",
    "partner so far, trump": "Partner's {best} is winning so far, so keep your {spades}.",
    "partner's top": "No {led} still out beats partner's {best}, so save the {other}.",
    "partner's top, trump": "No {led} still out beats partner's {best}, so do not trump it.",
    "they may trump partner": "{who} may trump partner's {best}, "
    "but a higher {suit} would not stop that.",
    "they may trump partner, trump": "{who} may trump partner's {best}, "
    "but your {spades} can do more good later.",
    "just over partner": "You have to beat partner's {best}, "
    "so do it cheaply and save the {other}.",
    "must trump partner": "You have only spades, so you must trump partner's {best}: "
    "use the lowest.",
    "make sure with the top": "Partner's {best} could still be beaten, "
    "so go up with {the_top} {suit}.",
    "go over a weak one": "Partner's {best} could easily be beaten, so go over it.",
    "partner to come": "Save your {spades} for later, since partner has still to play.",
    "make sure": "Partner's {best} could lose to the {named}, so go over it.",
    "make sure with the best": "Partner's {best} could easily be beaten, "
    "so play high in third seat.",
    "trump a weak one": "Partner's {best} could easily be beaten, so trump it.",
    "trump to be sure": "Partner's {best} could lose to the {named}, so trump it.",
    "trump in case": "Few {led}s are left and an opponent may trump partner's {best}, "
    "so trump it first.",
    "trump before they do": "{who} is out of {led}s and could trump partner's {best} cheaply, "
    "so trump it yourself.",
    "take the lead": "Partner is winning, but take over the lead, "
    "so that you can cash your {named}.",
    "overtake for free": "Your {kept} is as good as the {card}, "
    "so it costs little to overtake partner and gain the lead.",
    "take it cheaply": "You play last, so beat the {best} as cheaply as you can.",
    "take it": "You play last and can beat the {best}, so take the {trick}.",
    "win cheaply": "The {card} is enough to win this {trick}, so save the {other}.",
    "out of reach": "No opponent still to play can beat the {card}, so take the {trick}.",
    "nil will duck": "{who} bid nil and will not want to beat the {card}, so take the {trick}.",
    "make certain": "The {other} could lose to the {named}, so make certain with the {card}.",
    "capture": "Capture the {best}: no {suit} still out beats the {card}.",
    "top card": "No {suit} still out beats the {card}, so use it before {suit}s get trumped.",
    "last of them": "Nobody else has a {suit}, so it will take a trump to beat the {card}.",
    "make them trump": "Go over the {best}, so that {who}, who has no {led}s, "
    "needs a trump to win.",
    "only a nil behind": "{who} bid nil and will not want to beat the {card}, so save the {other}.",
    "finesse": "The {card} will probably be enough, and then you still have the {named}.",
    "try a finesse": "Try the {card}, which only the {named} beats in {suit}s, "
    "and keep the {kept}.",
    "enough for now": "The {card} will probably be enough, so keep the {other} for later.",
    "win or promote": "The {card} wins, "
    "or forces out the {named} and makes your {kept} the top {suit}.",
    "go up": "Try for the {trick}: in {suit}s, only the {named} can beat the {card}.",
    "third hand high": "Play high in third seat, so that the last player cannot win cheaply.",
    "falls anyway": "With only two {suit}s, your {card} would soon fall anyway, so try it now.",
    "make them pay": "Go over the {best}, so that it does not win cheaply.",
    "shut out": "The {card} makes {who} spend a good {suit} to win this {trick}.",
    "trump high": "{who} is out of {led}s too, so trump high: the {other} is easier to overtrump.",
    "trump high in case": "{who} may be out of {led}s too, and could overtrump the {other}.",
    "overtrump": "You are out of {led}s too, so overtrump the {best}.",
    "trump in": "You are out of {led}s, so trump the {best}.",
    "trump in, risky": "Trump the {best} and try for the {trick}, even though {who} may overtrump.",
    "overtrump, risky": "Overtrump the {best} and try for the {trick}, "
    "even though {who} may go higher.",
    "try for it": "The {card} wins this {trick}, or makes an opponent spend a higher card.",
    "partner may be out": "Partner plays last and may be out of {led}s too, so save your {spades}.",
    "trump low": "The {card} should be a high enough trump, so save the {other}.",
    "trump cheaply": "Trump with the {card}, and save the {other} for a later {trick}.",
    "would be trumped": "{who} is out of {led}s and plays after you, so your {kept} may be wasted.",
    "trumped anyway": "So few {suit}s are left that your {kept} may be trumped, so play low.",
    "partner may trump": "Partner is out of {led}s and may trump this, so save the {other}.",
    "beat cheaply": "Beat the {best} as cheaply as you can, and keep the {other} for later.",
    "wins any time": "The {other} is sure of a {trick} whenever you play it, so keep it for later.",
    "second hand low": "Play low: even your {kept} would probably be beaten, "
    "and partner has still to play.",
    "second hand low, few": "Play low: your {kept} could lose to the {either}, "
    "and partner has still to play.",
    "would be beaten": "Play low: even your {kept} would probably be beaten.",
    "would be beaten, few": "The {other} could lose to the {either}, so save it for later.",
    "low, keep the top": "Let partner try for this one, "
    "and keep your {kept} to capture a higher {suit} later.",
    "second hand": "Play low in second seat, since partner plays last.",
    "would be overtrumped": "{who} is out of {led}s too and could overtrump the {other}, "
    "so discard.",
    "partner is out too": "Partner is out of {led}s too and may trump this, so save your {spades}.",
    "may be overtrumped": (
        "Nobody else has a {led}, so you may well be overtrumped: save your {spades}.",
        "Only one {led} is still out, so you may well be overtrumped: save your {spades}.",
        "Only {number} {led}s are still out, so you may well be overtrumped: save your {spades}.",
    ),
    "leave it to partner": "Partner plays last and may well win this {trick}, "
    "so save your {spades}.",
    "trumps win anyway": "Do not trump yet: "
    "you should get other chances to win with your {spades}.",
    "throw the last": "Throw your last {suit}, so that you can trump {suit}s.",
    "low under partner": "Partner is winning with the {best}, so play your lowest {suit}.",
    "cannot win": "You cannot beat the {best}, so play your lowest {suit}.",
    "lower loser": "The {other} would not beat the {best}, so save it.",
    "now the top": "The {other} will be the top {its_suit} after this {trick}.",
    "may win later": "The {other} may still win a later {trick}.",
    "too low to overtrump": "The {other} is too low to overtrump the {best}, so do not waste it.",
    "keep a winner": "Give up the {card}, and keep the {other} to win a later {trick}.",
    "make a void": "Discard a {suit}, so that you can trump {suit}s sooner.",
    "void that counts": "Shorten your {suit}s to trump them later, "
    "since {its_suit}s have almost run out.",
    "keep a chance": "Keep the {other}, which may win once the {named} {have} gone.",
    "guards it": "Keep the {other} to guard your {kept}, "
    "which then has a better chance of winning.",
    "keep a guard": "Keep the {other} to play under the {named}, so that your {kept} survives.",
    "keep the top": "Keep the {other}, which no {its_suit} still out beats.",
    "keep the second": "Keep the {other}: in {its_suit}s, only the {named} beats it.",
    "keep the live one": "Keep the {other}: no {its_suit} still out beats it, "
    "so it may win a {trick}.",
    "nobody leads it": "Nobody else can lead a {suit}, so the {card} is unlikely ever to win.",
    "throw a spare": "You can spare the {card}, since your {named} is just as good.",
    "may be left": (
        "",
        "Keep the {other}: only one {its_suit} is still out, so it may become a winner.",
        "Keep the {other}: only {number} {its_suit}s are still out, so it may become a winner.",
    ),
    "better suit": "Throw the {card}, and keep your {its_suit}s, "
    "which have a better chance of a {trick}.",
    "throw a loser": "Discard the {card}, which is unlikely ever to win.",
    "throw the lowest": "Part with your lowest {suit}, and keep the better ones.",
}
