"""What each server would work out anew. The process that forks servers imports this once."""

import gc

import app.cli.hosting
import app.web.server  # noqa: F401
from app.i18n.messages import LANGUAGES, translate
from app.paths import TEMPLATES
from app.web.render.templates import template

for language in LANGUAGES:
    translate(language, "phase-1")
for path in TEMPLATES.rglob("*.*"):
    template("en", path.relative_to(TEMPLATES).as_posix())
gc.freeze()
