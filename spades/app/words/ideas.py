"""A teacher's sentence for each idea in coach/ideas/.

{card} is the card advised and {other} the one that it is set against; {suit}s and {its_suit}s are
theirs. {lower} is what is held below the card, and {best} is winning the trick. {who}, {named},
{kept} and {number} come with the idea. Several sentences are for a number of none, one and more.
"""

Sentences = dict[str, str | tuple[str, str, str]]

_TO_WIN: Sentences = {
    "give a ruff": "Partner is out of {suit}s, and may be able to trump this.",
    "answer the signal": "Partner played high-low in {suit}s, and may be able to trump this one.",
    "try for a ruff": (
        "",
        "Only one {suit} is still out, so partner may be able to trump this.",
        "Only {number} {suit}s are still out, so partner may be able to trump this.",
    ),
    "sure winner": "Nothing still out can beat the {card}, so take the {trick}.",
    "draw trumps": "No spade still out beats the {card}, so it wins and draws trumps too.",
    "cash it": "No {suit} still out beats the {card}. Cash it before somebody can trump {suit}s.",
    "top card": "No {suit} still out beats the {card}, so use it before {suit}s get trumped.",
    "partner discards": "No {suit} still out beats the {card}, and partner, who has none, "
    "can discard on it.",
    "win or force": "The {card} is the top {suit}, so {who}, who has none, "
    "must spend a spade to beat it.",
    "top or trumped": (
        "Nobody else has a {suit}, so the {card} wins or costs somebody a spade.",
        "No {suit} still out beats the {card}, so it wins or costs somebody a spade.",
        "No {suit} still out beats the {card}, so it wins or costs somebody a spade.",
    ),
    "draws a spade": "Nobody else has a {suit}, so an opponent will probably spend a spade on it.",
    "partner trumps it": "Nobody else has a {suit}, so partner may well trump this and win.",
    "unless trumped": (
        "Nobody else has a {suit}, so the {card} wins unless it is trumped.",
        "No {suit} still out beats the {card}, so it wins unless it is trumped.",
        "No {suit} still out beats the {card}, so it wins unless it is trumped.",
    ),
    "partner may trump": "Partner has still to play and may be able to trump, so save the {other}.",
    "lead short": (
        "",
        "Lead your last {suit}, so that you can trump {suit}s.",
        "You have only two {suit}s. Lead one, so that you can trump them sooner.",
    ),
    "knock out": "Force out the {first}, and your {second} will be the top {suit}.",
    "build a winner": "Force out the {either}, so that your other {suit}s may win later.",
    "avoid a ruff": "Stay off {its_suit}s: {who} is out of them, and could trump.",
    "force a trump": "{who} is out of {suit}s and may spend a spade on this, "
    "which helps your {kept} later.",
    "few out": (
        "No {its_suit} is still out, so the {other} may well be trumped.",
        "Only one {its_suit} is still out, so the {other} may well be trumped.",
        "Only {number} {its_suit}s are still out, so the {other} may well be trumped.",
    ),
    "led to its death": "Led now, the {other} could simply lose to the {either}.",
    "under the top": "Leading the {other} under your {named} may give that {trick} away.",
    "top spade can wait": "The {other} can wait: it wins whenever you play it.",
    "top can wait": "The {other} can wait to capture a high {its_suit}.",
    "sequence": "With the {named} beside it, the {card} can force out a higher {suit} at no cost.",
    "drive out": "The {card} may force out a higher spade, and that helps your {kept}.",
    "let them lead it": "Your {named} does better if another player leads {its_suit}s.",
    "lead trumps": "Draw some trumps first, so that your {kept} is less likely to be trumped.",
    "fewer trumps": "A round of spades leaves the other side fewer to trump with.",
    "may be left": (
        "",
        "Keep the {other}: only one {its_suit} is still out, so it may become a winner.",
        "Keep the {other}: only {number} {its_suit}s are still out, so it may become a winner.",
    ),
    "long trumps": "You have {number} spades. Drive out the higher ones, so that the rest can win.",
    "keep trumps": (
        "",
        "Keep your spade to win a later {trick}.",
        "Keep your spades to win later {tricks}.",
    ),
    "keep a chance": "Keep the {other}, which may win once the {named} {have} gone.",
    "may win later": "The {other} may still win a later {trick}.",
    "lead low": "Lead a smaller {suit}, and keep the {kept} to win once the {named} {have} gone.",
    "lead safely": "You have no high {suit} to lose, so this lead gives little away.",
    "lead long": "You have {number} {suit}s, "
    "so the others will soon run out and have to spend spades.",
    "spare card": "The {card} is unlikely ever to win, so you can spare it.",
    "high-low": "Play high-low from your two {suit}s, "
    "to tell partner that you can trump the third.",
    "partner's trick": "Partner is winning with the {best}, so save the {other}.",
    "partner so far": "Partner's {best} is winning so far, so leave it and save the {other}.",
    "low under partner": "Partner is winning with the {best}, so play your lowest {suit}.",
    "just over partner": "You have to beat partner's {best}, so do it cheaply and save the "
    "{other}.",
    "take over": "Partner bid nil, so partner's {tricks} do not count for your bid. Take this one.",
    "make sure": "Partner's {best} could still be beaten, so go over it.",
    "make sure with the top": "Partner's {best} could still be beaten. "
    "Go up with the {card}, which no {suit} still out beats.",
    "low, keep the best": "Play low: partner has still to play, and your {named} can win later.",
    "take the lead": (
        "Partner is winning, but your side should win more with you on lead.",
        "Partner is winning, but take over the lead, so that you can cash your {named}.",
        "Partner is winning, but take over the lead, so that you can cash your {named}.",
    ),
    "trump to be sure": "Partner's {best} could still be beaten, so trump it.",
    "trump in": "You are out of {led}s, so trump the {best}.",
    "overtrump": "You are out of {led}s too, so overtrump the {best}.",
    "trump low": "A lower trump should be enough here, so save the {other}.",
    "trump cheaply": "Trump low, and save the {other} for a later {trick}.",
    "trump high": "{who} is out of {led}s too, and could overtrump the {other} more easily.",
    "trump high in case": "{who} may have no {led}s either, and could overtrump the {other} more "
    "easily.",
    "take it": "You play last and can beat the {best}, so take the {trick}.",
    "take it cheaply": "You play last, so beat the {best} as cheaply as you can.",
    "win cheaply": "The {card} is enough to win this {trick}, so save the {other}.",
    "go up": "Try for the {trick}: in {suit}s, only the {named} can beat the {card}.",
    "force the top": "The {card} may win, or else force out the {either}.",
    "third hand high": "Play high in third seat, so that the last player cannot win cheaply.",
    "second hand": "Play low in second seat: partner plays last, and you keep the {other}.",
    "make them pay": "Go over the {best}, so that it does not win cheaply.",
    "make them trump": "{who} is out of {led}s. Go high, so that beating it costs {who} a spade.",
    "would be trumped": "{who} is out of {led}s and plays after you, so the {other} may be wasted.",
    "may be overtrumped": (
        "No {led} is still out, so the {other} may well be overtrumped. Save it.",
        "Only one {led} is still out, so the {other} may well be overtrumped. Save it.",
        "With only {number} {led}s still out, the {other} may well be overtrumped. Save it.",
    ),
    "would be overtrumped": "{who} is out of {led}s too, and may overtrump the {other}, "
    "so save it.",
    "second hand low": "Play low: the {other} would probably be beaten, "
    "and partner has still to play.",
    "second hand low, few": "Play low: the {other} could lose to the {either}, "
    "and partner has still to play.",
    "would be beaten, few": "The {other} could lose to the {either}, so save it for later.",
    "would be beaten": "The {other} would probably be beaten, so do not waste it.",
    "leave it to partner": "Partner has still to play and may well win this {trick}, "
    "so save the {other}.",
    "finesse": "The {card} will probably be enough, and then you still have the {named}.",
    "wins later": "The {other} should win a later {trick} anyway, so part with the {card} now.",
    "keep length": "Do not trump yet: your spades should win more if you keep them all.",
    "wins any time": "The {other} is sure of a {trick} whenever you play it, so keep it for later.",
    "cannot win": "You cannot beat the {best}, so play your lowest {suit}.",
    "lower loser": "The {other} would not beat the {best} either, so save it.",
    "make a void": "Discard a {suit}, so that you can trump {suit}s sooner.",
    "throw the last": "Throw your last {suit}, so that you can trump {suit}s.",
    "top stays": "Try the {card} first, and keep the {other} to win the next {suit} {trick}.",
    "keep a guard": "Keep the {other} to play under the {named}, so that your {kept} survives.",
    "keep a winner": "Give up the {card}, and keep the {other} to win a later {trick}.",
    "keep the top": "Keep the {other}: no {its_suit} beats it, so later it wins or draws a spade.",
    "throw a loser": "Discard the {card}, which is unlikely ever to win.",
    "top and a ruff": "The {card} is the top {suit}, and partner, who has none, "
    "can trump if need be.",
    "keep the top back": "Your {kept} can wait. "
    "Try first for an extra {trick} with the {card}, which only the {either} beats.",
    "cost a trump": "{who} is out of {suit}s, "
    "so this lead may draw a spade and costs you only the {card}.",
    "low from the top": "You can afford a low lead here, "
    "and keep the {kept} to capture a high {suit}.",
    "to partner's spades": "Lead a spade to partner, who bid {partners_bid}, "
    "has won {partners_won}, and probably holds good ones.",
    "to partner": "Partner bid {partners_bid}, "
    "so give partner's high cards a chance to win this {trick}.",
    "would be trumped now": "The {other} can wait: {who} is out of {its_suit}s, "
    "and could trump it.",
    "thin suit": (
        "",
        "Only one {its_suit} is still out, so a {its_suit} lead may well be trumped.",
        "Only {number} {its_suit}s are still out, so a {its_suit} lead may well be trumped.",
    ),
    "only suit": "You can lead only {suit}s, so start with the lowest and keep the better ones.",
    "give up the lead": "Give up the lead with the {card}, and let the others lead to you.",
    "partner's trick, trump": "Partner is winning with the {best}, so do not waste a trump.",
    "partner so far, trump": "Partner's {best} is winning so far, so keep your {spades}.",
    "trump before they do": "An opponent may well trump partner's {best}, so trump it first.",
    "make sure with the best": "Partner's {best} could easily be beaten, so play high.",
    "enough for now": "The {card} already beats the {best}, so keep the {other} for later.",
    "better later": "Let this {trick} go: "
    "the {other} is likelier than the {card} to win a later one.",
    "likelier later": "Keep the {other}, which is likelier than the {card} to win a later {trick}.",
    "try for it": "Go over the {best}, and try for the {trick}.",
    "won anyway, plain": "You play last, and win this {trick} with either card.",
    "not yet": "Throw the {card}, and keep your {spades} for later {tricks}.",
    "harder to beat": "Play high, so that the next player cannot win with a small {suit}.",
    "keep an exit": "The {other} would win too, but keep it in case you want to give up the lead.",
    "towards partner": "Lead the {card}, and let partner try for the {trick}.",
    "partner is out too": "Partner is out of {led}s too, and may trump this, so save the {other}.",
    "spare for the trump": "{who} is out of {suit}s and may trump, so lead one that you can spare.",
    "now the top": "The {other} will be the top {its_suit} after this {trick}.",
    "throw a spare": "You can spare the {card}, since you hold another just as good.",
    "top can wait, plain": "The {other} can wait for a later round.",
    "hope for partner": "A set needs every {trick}, so hope that your side wins this one.",
}

_TO_LOSE: Sentences = {
    "lead a loser": (
        "",
        "Try to lose this {trick}: one higher {suit} is still out.",
        "Try to lose this {trick}: {number} higher {suit}s are still out.",
    ),
    "lose it early": "Play the {card} while it can still be beaten, or it may win {a_bag}.",
    "fatal lead": "The {other} would probably win, and break your nil. "
    "Lead a card that should lose.",
    "lose and keep": (
        "",
        "Lose the {card} while a higher {suit} is out, and keep the {kept} to duck with.",
        "Lose the {card} while {number} higher {suit}s are out, and keep the {kept} to duck with.",
    ),
    "trump high, keep low": "Trump with the {card}, and keep the {other}, which is easier to lose.",
    "surer to lose": "The {card} is surer than the {other} to lose this {trick}.",
    "last of the suit": "Nobody else has a {suit}, so somebody may well trump the {card}.",
    "be overtrumped": "You have only spades, so trump with the lowest and hope to be overtrumped.",
    "may be beaten": "Nothing still out in {suit}s beats the {other}, but the {card} may yet lose.",
    "let them trump": "{who} is out of {suit}s, and may trump this for you.",
    "may be trumped": "Somebody may well trump the {card}, and rid you of a winner.",
    "win now": "Use up the {card} now, and keep the {other} to lose a later {trick}.",
    "shed high": "Shed your highest {suit} under the {best}, and keep the {kept} to duck with.",
    "shed under a trump": "This {trick} has been trumped, so shed your highest {suit} safely.",
    "throw high": "Get rid of the {card} now, while it cannot win.",
    "throw and keep": "Part with the {card}, and keep the {other} to duck with later.",
    "throw a risk": "Throw the {card}, since {suit}s could win you an unwanted {trick} later.",
    "may be cut": "{who} is out of {its_suit}s and may trump the {other}, "
    "so the {card} is the greater danger.",
    "dead suit": (
        "Nobody else can lead {its_suit}s, so the {card} is a greater danger than the {other}.",
        "Only one {its_suit} is still out, so the {card} is a greater danger than the {other}.",
        "",
    ),
    "duck": "Duck under the {best}, and let this {trick} go.",
    "leave the lead": "This {trick} is partner's already, so leave it.",
    "under partner": "Stay under partner's {best}: an opponent may still take this {trick}.",
    "spare partner": "Do not trump partner's {best}: an opponent may still take this {trick}.",
    "do not trump": "Do not trump: discard, and let this {trick} go.",
    "duck high": "Duck with your highest {suit} that loses to the {best}.",
    "won anyway": "This {trick} is {yours} anyway, so use up the {card} before it wins {a_bag}.",
    "won with either": "Either card wins this {trick}, "
    "so use up the {card} before it wins {a_bag}.",
    "likely won with either": "Either card will probably win this {trick}, "
    "so use up the {card} before it wins {a_bag}.",
    "likely won anyway": "This {trick} is probably {yours} anyway, "
    "so use up the {card} before it wins {a_bag}.",
    "be overtaken": "You cannot get under the {best}, so play low and hope to be beaten.",
    "lose a trump": "Lose the {card} now, or you may have to trump with it later.",
    "lead for partner": "Lead the {card}, and give partner a chance to win the {trick}.",
    "cash and stop": "Take one now with the top {suit}, and keep the {other} to duck with later.",
    "win or shed": "The {card} wins one that you need, or is beaten and cannot become {a_bag}.",
    "leave partner": "Partner is winning with the {best}, so leave it.",
    "partner's turn": "Partner has still to play, so leave this {trick} for partner to win.",
    "undertrump": "Shed the {card} safely under the {best}, "
    "or it may win an unwanted {trick} later.",
    "likelier bag": "Part with the {card}, "
    "which is likelier than the {other} to win {a_bag} later.",
    "lowest of all": "Every {suit} still out beats the {card}, so it is your safest lead.",
    "no way out": "You have no {suit} below the {named} to duck with, "
    "so lead the {card} while it can still be beaten.",
    "nil is lost": "Every card that you can play wins, so your nil is lost. "
    "Use up the highest, which could win {a_bag} later.",
    "shed high, not the top": "Shed your highest {suit} that loses to the {best}, "
    "and keep the {kept} to duck with.",
    "sure loser": "Every {suit} still out beats the {card}, so it should lose this {trick}.",
    "trump to lose it": "Trump with the {card} now and hope to be overtrumped, "
    "or it may win {a_bag} later.",
}

_AROUND_A_NIL: Sentences = {
    "stay under": "Duck: the {other} would beat the {best}, and put your nil at risk.",
    "must duck": "Duck: the {other} would win the {trick}, and break your nil.",
    "nil ducks high": (
        "The {other} would break your nil. Duck with your highest {suit} that loses.",
        "The {other} would endanger your nil. Duck with your highest {suit} that loses.",
        "The {other} would endanger your nil. Duck with your highest {suit} that loses.",
    ),
    "throw a danger": "{Suit}s are a danger to your nil, "
    "so get rid of the {card} while it cannot win.",
    "nil does not trump": (
        "Trumping with the {other} would win the {trick}, and break your nil.",
        "Trumping with the {other} could win the {trick}, and break your nil.",
        "Trumping with the {other} could win the {trick}, and break your nil.",
    ),
    "nil throws high": "The {card} could break your nil later, "
    "so get rid of it while it cannot win.",
    "has guards": "Your {named} has low cards to guard it.",
    "nobody can lead it": "Your {named} can wait, since nobody else has any {suits}.",
    "lead a danger": "The {card} could break your nil later, "
    "so lead it while it can still be beaten.",
    "free discard": "Partner has no {suit}s, so the nil is safe and can discard on this.",
    "cover with the top": "No {suit} still out beats the {card}, "
    "so partner can shed a high one under it.",
    "lead high to cover": (
        "",
        "Lead high to cover partner's nil: only one {suit} still out is higher.",
        "Lead high to cover partner's nil: only {number} {suit}s still out are higher.",
    ),
    "easier to duck": (
        "",
        "One {suit} still out is below the {card}, so partner's nil has some room to duck it.",
        "{Number} {suit}s still out are below the {card}, "
        "so partner's nil can duck it more easily than the {other}.",
    ),
    "should be covered": "Partner's nil should be safe on this {suit} lead.",
    "best cover": "Your highest {suit} is the easiest for partner's nil to duck.",
    "safe, keep cover": "Partner's nil is safe on this {trick}. "
    "Keep the {other} to cover {its_suit}s later.",
    "safe, keep cover, all": "Partner's nil is safe on this {trick}. "
    "Keep your higher {its_suit}s to cover it later.",
    "partner must hold": "Only partner can hold the {named}, "
    "so a {its_suit} lead endangers the nil.",
    "safe, keep a trump": "Partner's nil is safe on this {trick}, "
    "so save the {other} to cover it later.",
    "keep cover": "Keep the {other} to cover partner's nil in {its_suit}s later.",
    "no cover needed": "Partner has no {suit}s, so the {card} is not needed to cover the nil.",
    "trump for later": "Keep the {other}: you may need it to cover partner's nil.",
    "void to cover": "Run out of {suit}s, so that you can trump them to cover partner's nil.",
    "overtake the nil": "Partner's {best} is winning, so go over it to save the nil.",
    "cover cheaply": "The {card} is enough to cover partner's {best}, so save the {other}.",
    "cannot cover": "You cannot cover partner's {best}, so play your lowest {suit}.",
    "partner is out": "Partner has no {led}s, so the nil needs no cover here. Save the {other}.",
    "they must cover": "An opponent will probably have to beat partner's {best}, "
    "so save the {other}.",
    "high enough": "The {card} should be enough to cover partner's nil, so save the {named}.",
    "covered already": (
        "The {best} should be enough to cover partner's nil, so save the {other}.",
        "Partner can probably duck or discard under the {best}, "
        "so save the {other} to cover the nil later.",
        "{Number} {led}s still out are below the {best}, "
        "so partner's nil can probably duck it. Save the {other}.",
    ),
    "trump to cover": "Partner's nil has still to play. Once you trump, "
    "partner can safely play any {led}.",
    "cover ahead": "Partner's nil has still to play, so go high: "
    "the {card} is easier to duck than the {named}.",
    "cover enough": "Partner's nil has still to play. "
    "The {card} is easier to duck than the {named}, and you keep higher cover.",
    "risk to keep cover": "Trust partner to duck the {best}, and keep the {other} to cover later.",
    "lead to cover": "Take this {trick}, so that you can choose a safe lead for partner's nil.",
    "lead low at the nil": (
        "Lead low at {who}'s nil: every {suit} still out is higher.",
        "Lead low at {who}'s nil: only one {suit} still out is lower.",
        "Lead low at {who}'s nil: only {number} {suit}s still out are lower.",
    ),
    "harder to duck": (
        "Every {suit} still out beats the {card}, so {who}'s nil cannot duck it.",
        "Only one {suit} still out is below the {card}, so {who}'s nil may be unable to duck it.",
        "Only {number} {suit}s still out are below the {card}, "
        "so {who}'s nil may be unable to duck it.",
    ),
    "no free discard": "{who}'s nil has no {its_suit}s, so leading one gives it a free discard.",
    "nothing shed": "Attack {who}'s nil in {suit}s, "
    "where it has had no chance yet to shed a high card.",
    "shed already": "Partner was free to shed a high {suit} and played only the {named}, "
    "so the nil should be safe.",
    "weak suit": "{who}'s nil is likelier to be caught in {suit}s than in {its_suit}s.",
    "few to duck with": (
        "",
        "Only one {suit} is still out, and it is higher, so {who}'s nil may have to win.",
        "Only {number} {suit}s are still out, so {who}'s nil may have no low one to duck with.",
    ),
    "easy shed": "Under the {other}, {who}'s nil could safely shed a high {its_suit}.",
    "low one later": "Lead the {card} first, "
    "and keep the {named} to catch {who}'s nil when fewer high {suit}s can rescue it.",
    "save a low card": "Keep the {other}: leading it later may force {who}'s nil to win.",
    "out of the way": "Get rid of the {card}, so that it cannot overtake {who}'s nil later.",
    "save an entry": "Keep the {other} to win the lead, so that you can attack {who}'s nil.",
    "leave the nil": "{who} bid nil and is winning with the {best}, so do not beat it.",
    "stay low": "Stay low: {who}'s nil has still to play, and could safely duck under the {other}.",
    "stay out": "Do not trump: {who}'s nil has still to play, and may have to win.",
    "lead at the nil": "{who}'s nil is safe on this {trick}, "
    "so win it and attack with the next lead.",
    "win to attack": "{who}'s nil should escape this {trick} anyway, "
    "so take it and attack with the next lead.",
    "try for the lead": "{who}'s nil is safe on this {trick}, "
    "so try to win it and attack with the next lead.",
    "win high, keep low": "The {other} would win too, but keep {lower} to lead at {who}'s nil.",
    "safe, save an entry": "{who}'s nil is safe on this {trick}. "
    "Keep the {other} to win the lead later, and attack it then.",
    "pass a danger": "{Suit}s are a danger to your nil, so give partner the {card}.",
    "pass high": "High cards and spades are the hardest for a nil to lose.",
    "pass low": "Low cards are easy for partner's nil to lose, "
    "and you keep your high ones to cover.",
    "safe under the top": "No {suit} still out beats the {card}, "
    "so partner's nil is safe under it.",
    "no room under it": "Every {its_suit} still out beats the {other}, "
    "so partner's nil could not duck it.",
    "partner is short": (
        "",
        "Only one {suit} is still out, so partner's nil can probably discard on this.",
        "Only {number} {suit}s are still out, so partner's nil can probably discard on this.",
    ),
    "save low cards": "Keep your lower {its_suit}s: "
    "leading them later may force {who}'s nil to win.",
    "strip the cover": "{who} is out of {suit}s, "
    "and may spend a spade that could have covered the nil.",
    "overtake to attack": "Partner is winning, but take over the lead, "
    "so that you can attack {who}'s nil.",
    "little room under it": "The {other} is so low that partner's nil might have to beat it.",
    "void to cover, lead": "Partner should escape this {trick}, "
    "and once your {suit}s are gone you can trump them to cover the nil.",
    "high first": "Lead the {card} first, "
    "and save the {other} until {who}'s nil has used up some low cards.",
    "may have to beat it": "Lead the {card}, which {who}'s nil may have to beat.",
    "go high, keep low": "{who}'s nil is safe on this {trick}, "
    "so play high and keep {lower} to lead at it.",
    "drop high, keep low": "Drop the {card} under the {best}, "
    "and keep {lower} to lead at {who}'s nil.",
    "just enough": "The {card} beats the {best}, "
    "and gives {who}'s nil less room to duck than the {other}.",
    "may have to beat it, high": "{who}'s nil may hold the {either}, "
    "and have no lower {suit} to duck with.",
    "over the nil, keep low": "You must beat {who}'s nil anyway, "
    "so play high and keep {lower} to lead at it.",
    "stay lowest": "Stay low: {who}'s nil has still to play, and may be forced to win.",
}

IDEAS = _TO_WIN | _TO_LOSE | _AROUND_A_NIL
