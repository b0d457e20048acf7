"""Redraws the README's screenshots, the icons and the link preview: python -m tests.pictures"""

from playwright.sync_api import sync_playwright

from spades.game.scoring import Standing
from tests.browser.hosting import CHROMIUM, ROOT, Host
from tests.browser.table import Table
from tests.games import dealt, played, profile_of
from web.builder.deck import app_icon


def mid_hand():
    """South, last to the second trick."""
    for seed in range(100):
        hand = played(dealt(seed, standing=Standing((243, 196), (3, 6)), dealer=2))
        hand = hand.rewound(11)
        if hand.turn == 0 and not any(bid.nil for bid in hand.bids) and len(hand.legal) > 3:
            return profile_of(hand, partner="expert")
    raise AssertionError


def main():
    profile = mid_hand()
    seen = profile.settings._replace(tips_seen=("follow", "trump", "lead", "bags"))
    shots = {
        "docs/table.png": (1280, 800, 1),
        "docs/phone.png": (390, 800, 2),
        "web/pictures/preview.jpg": (1200, 630, 1),
    }
    with Host() as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**CHROMIUM)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{app_icon()}')
            page.screenshot(path=ROOT / f"web/pictures/icon-{size}.png")
        for path, (width, height, scale) in shots.items():
            size = {"width": width, "height": height}
            page = browser.new_page(
                viewport=size, device_scale_factor=scale, service_workers="block"
            )
            table = Table(page, host.address).open(profile._replace(settings=seen))
            if "phone" in path:
                table.press("hint")
                page.wait_for_selector("[data-hint]")
                page.mouse.move(0, 0)
            page.screenshot(path=ROOT / path, animations="disabled")


if __name__ == "__main__":
    main()
