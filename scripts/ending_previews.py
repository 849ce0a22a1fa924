"""Take each ending's link preview from its picture: python -m scripts.ending_previews"""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from app.paths import STATIC
from tests.support import chromium

MAX_BYTES = 45_000
# Fine hatching is what a JPEG pays most for, and a slight blur costs less than its artefacts do.
CROPPED = """<body style="margin: 0; overflow: hidden">
<img style="width: 100vw; height: 100vh; object-fit: cover; filter: blur(.6px); scale: 1.01"
 src="data:image/svg+xml;base64,{}">"""


def best_that_fits(page) -> bytes:
    for quality in range(80, 10, -2):
        shot = page.screenshot(type="jpeg", quality=quality)
        if len(shot) < MAX_BYTES:
            return shot
    raise SystemExit(f"A preview doesn't fit in {MAX_BYTES} bytes.")


with sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page(viewport={"width": 720, "height": 378})
    for picture in sorted(STATIC.glob("endings/*.svg")):
        page.set_content(CROPPED.format(b64encode(picture.read_bytes()).decode()))
        picture.with_suffix(".jpg").write_bytes(best_that_fits(page))
