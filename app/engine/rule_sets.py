"""Every rule set, by the name that forms, commands, records and the database know it by."""

from collections.abc import Mapping

from .powder import POWDER
from .rules import CLASSIC, Rules

RULE_SETS: Mapping[str, Rules] = {rules.name: rules for rules in (CLASSIC, POWDER)}
