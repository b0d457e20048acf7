"""The sentences for coach/ideas/losing.py."""

IDEAS = {
    "last of the suit": "Nobody else has a {suit}, so the {card} will probably be trumped.",
    "let them trump": "{who} is out of {suit}s, and may trump the {card} and take this {trick}.",
    "may be trumped": (
        "",
        "With only one {suit} still out, lead the {card} now, while it may be trumped.",
        "With only {number} {suit}s still out, lead the {card} now, while it may be trumped.",
    ),
    "lose it early": (
        "",
        "Get rid of the {card} while the {named} can still beat it.",
        "Get rid of the {card} while higher {suit}s can still beat it.",
    ),
    "lose a trump": "Lose the {card} now, or you may have to trump with it later.",
    "sure loser": "Every {suit} still out beats the {card}, so it should lose this {trick}.",
    "middle loser": "Lose the {card} while it can be beaten, and keep {lower} to duck with.",
    "surer to lose": "The {card} is likelier than the {other} to be beaten.",
    "lead a loser": (
        "",
        "The {card} should lose: one higher {suit} is still out.",
        "The {card} should lose: {number} higher {suit}s are still out.",
    ),
    "should lose": "The {card} will probably lose this {trick}.",
    "may yet lose": "The {card} may at least be beaten.",
    "top would win": "The {other} would win unless trumped.",
    "loses any time": "Keep the {other}, which is easy to lose later.",
    "both must win": "Your {card} and {kept} will both win anyway, "
    "so use one now and give up the lead afterwards.",
    "must win some time": "The {card} must win some time, "
    "so use it now and give up the lead afterwards.",
    "likely to win anyway": "The {card} will probably win some time, "
    "so use it now and give up the lead afterwards.",
    "likelier bag": "Part with the {card}, "
    "which is likelier than the {other} to win {a_bag} later.",
    "won anyway": "This {trick} is {yours} already, "
    "so use the {card} on it before it can win one of its own.",
    "probably won anyway": "Partner's {best} will probably win anyway, "
    "so use the {card} on it before it can win a {trick} of its own.",
    "won with either": "You win this {trick} anyway, "
    "so use the {card} and keep {lower} to lose with.",
    "forced high": "Every {suit} you hold beats the {best}, "
    "so use the {card} and keep {lower} to lose with.",
    "forced trump high": "You must trump, so use the {card} and keep {lower} to lose with.",
    "high, keep low": "Use the {card}, and keep {lower} to lose with later.",
    "trump to lose it": "The {card} could win {a_bag} later, "
    "so use it while it may be overtrumped.",
    "may be beaten": "The {card} may lose to the {either}, "
    "and the {other} wins whenever you play it.",
    "under partner": "Stay under partner's {best}: an opponent may still take this {trick}.",
    "leave partner": "Partner is winning with the {best}, so stay under it.",
    "leave partner, trump": "Partner is winning with the {best}, so do not trump it.",
    "before it wins too": "The {other} will win anyway, so throw the {card} now, "
    "before it can win too.",
    "undertrump": "Shed the {card} safely under the {best}, or it may win a {trick} later.",
    "do not overtrump": "Do not overtrump: let the {best} win.",
    "do not trump": "Do not trump: let this {trick} go.",
    "do not trump, throw high": "Do not trump, and throw the {card} while it cannot win.",
    "duck high": "Duck with your highest {suit} that loses to the {best}.",
    "duck": "Duck under the {best}, and let this {trick} go.",
    "last of the suit, nil": "Nobody else has a {suit}, "
    "so hope that the {card} is trumped and your nil survives.",
    "lowest of all": "Every {suit} still out beats the {card}, "
    "so it is the safest lead for your nil.",
    "no way out": "Lead the {card}, which should be beaten, before it can break your nil.",
    "lead a danger": (
        "",
        "The {card} should be beaten now, and it leaves your nil {lower} to duck with.",
        "{Number} {suit}s beat the {card}, so lose it now and keep {lower} for your nil.",
    ),
    "safe lead": (
        "",
        "One {suit} still out beats the {card}, so your nil should survive this lead.",
        "{Number} {suit}s still out beat the {card}, so your nil should survive this lead.",
    ),
    "fatal lead": "The {other} is likelier to win, and break your nil.",
    "fatal lead, top": "The {other} would break your nil unless trumped.",
    "keep to duck": "Keep the {other} to duck with in {its_suit}s.",
    "nil is lost": "Every card that you can play wins, so your nil is lost: use up the {card}, "
    "a likely bag.",
    "no low one": "Throw the {card}: you have no really low {suit} to duck with, "
    "while the {kept} guards your {its_suit}s.",
    "throw a danger": "{Suit}s are a danger to your nil, "
    "so get rid of the {card} while it cannot win.",
    "nil throws high": "The {card} could break your nil later, "
    "so get rid of it while it cannot win.",
    "nil discards": "Throw your highest {suit} while it cannot win, for the sake of your nil.",
    "nil does not trump": (
        "Trumping with the {other} would win the {trick}, and break your nil.",
        "Trumping with the {other} could win the {trick}, and break your nil.",
        "Trumping with the {other} could win the {trick}, and break your nil.",
    ),
    "nil ducks high": (
        "The {other} would break your nil, so duck with your highest {suit} that loses.",
        "The {other} would endanger your nil, so duck with your highest {suit} that loses.",
        "The {other} would endanger your nil, so duck with your highest {suit} that loses.",
    ),
    "must duck": "Duck: the {other} would win the {trick}, and break your nil.",
    "stay under": "Duck: the {other} would beat the {best}, and put your nil at risk.",
    "nil sheds high": "Shed your highest {suit} that loses to the {best}, "
    "and keep {lower} for your nil.",
    "nil sheds high, trumped": "This {trick} has been trumped, "
    "so your nil can safely shed its highest {suit}.",
    "be overtaken": "You cannot duck, so play low and hope to be beaten.",
    "be overtrumped": "You have only spades, so trump with the lowest and hope to be overtrumped.",
    "partner may cover": "Risk the {card} now, while partner may cover it, "
    "and keep {lower} to duck with.",
    "cannot duck": "You cannot get under the {best}, so play the {card} while it may be beaten, "
    "and keep {lower}.",
    "will be covered": (
        "",
        "The {card} should be beaten now, and could break your nil if you kept it.",
        "{Number} {suit}s still out beat the {card}, "
        "so lose it now and keep the {kept} to duck with later.",
    ),
    "nobody can lead it": "Your {named} is safe, since nobody else can lead {suits}.",
    "has guards": (
        "",
        "Your {named} has a low card to guard it.",
        "Your {named} has low cards to guard it.",
    ),
    "shed under a trump": "This {trick} has been trumped, so shed the {card} while it cannot win.",
    "shed high": "Shed the {card} under the {best}, and keep the {kept} to duck with.",
    "dead suit": "Nobody else can lead {its_suit}s, "
    "so the {card} is a greater danger than the {other}.",
    "twin stays": "Throw the {card}: "
    "throwing the {other} would still leave you the top {its_suit}.",
    "throw the top": "No {suit} still out beats the {card}, so throw it while it cannot win.",
    "throw high": "Get rid of the {card} now, while it cannot win.",
    "may be cut": "{who} is out of {its_suit}s and may trump the {other}, "
    "so the {card} is the greater danger.",
    "throw and keep": "Part with the {card}, and keep the {other} to duck with later.",
    "throw a risk": "Throw the {card}, since {suit}s could win you an unwanted {trick} later.",
}
