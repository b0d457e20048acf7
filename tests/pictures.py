"""Redraws the README's screenshots, the icons and the link preview: python -m tests.pictures"""

from base64 import b64decode

from playwright.sync_api import sync_playwright

from spades.game.deals import seeded, shuffled_deal
from tests.browser.hosting import CHROMIUM, ROOT, Host
from tests.browser.table import Table
from tests.games import BLUNDER, dealt, finished_match, game_of, played, profile_of, profile_with
from web.builder.deck import app_icon


def mid_match():
    """Three hands in, South is last to the fifth trick and has a choice."""
    for seed in range(100):
        game = game_of(played(dealt(seed)), partner="expert")
        for number in range(3):
            deal = shuffled_deal(game.rules.cards, seeded(f"{seed} {number}"))
            game = game.next_hand(deal)
            game = game.with_hand(played(game.hand))
        hand = game.hand.rewound(len(game.hand.actions) - 33)
        if hand.turn == 0 and hand.taken.count(0) < 2 and 1 < len(hand.legal) < 6:
            return profile_with(game.with_hand(hand))
    raise AssertionError


def won_match():
    """A close one."""
    for seed in range(100):
        game = finished_match(seed)
        hand, ours, theirs = game.hand, *game.match.standing.scores
        if game.match.winner == 0 and 0 < ours - theirs < 120 and hand.scored()[0].made:
            return profile_with(game)
    raise AssertionError


def main():
    profile = mid_match().setting(tips_seen=("follow", "trump", "lead", "bags"))
    with Host() as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**CHROMIUM)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{app_icon()}')
            page.screenshot(path=ROOT / f"web/pictures/icon-{size}.png")
        page = browser.new_page(service_workers="block")
        table = Table(page, host.address).open(profile)

        def picture(path, width, height, scale=1):
            page.mouse.move(0, 0)
            size = {"width": width, "height": height}
            table.devtools.send(
                "Emulation.setDeviceMetricsOverride",
                size | {"deviceScaleFactor": scale, "mobile": False},
            )
            kind = {"format": "jpeg" if path.endswith("jpg") else "png"}
            (ROOT / path).write_bytes(
                b64decode(table.devtools.send("Page.captureScreenshot", kind)["data"])
            )

        picture("web/pictures/preview.jpg", 1200, 630)
        table.press("hint")
        page.wait_for_selector("[data-hint]")
        picture("docs/table.jpg", 1280, 800)
        picture("docs/phone.jpg", 390, 800, 2)
        table.open(won_match())
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        picture("docs/won.jpg", 390, 800, 2)
        table.open(profile_of(BLUNDER)).press("review")
        page.wait_for_selector("#review .verdict:has-text('Expert did')", timeout=300_000)
        page.wait_for_selector("#review[aria-busy=false]")
        page.click("#decision-7 button")
        page.wait_for_selector("#judged:has-text('A♦')")
        picture("docs/review.png", 1280, 800)


if __name__ == "__main__":
    main()
