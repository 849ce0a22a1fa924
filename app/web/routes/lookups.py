"""What a player looks up during a game: the decks, the chart and earlier phases."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from app.engine.refused import Refused
from app.rooms.table import Table, table_for
from app.web.dependencies import VisitDep

router = APIRouter()


@router.get("/r/{room}/decks")
async def decks(visit: VisitDep, withheld: bool = False) -> Response:
    # On a shared screen, either player may be the one who looks.
    table = table_for(visit.room, "") if visit.room.opponent == "here" else visit.table()
    return visit.pages.show("decks.html", table=_unless_withheld(table, withheld))


@router.get("/r/{room}/chart")
async def chart(visit: VisitDep, withheld: bool = False) -> Response:
    return visit.pages.show("chart.html", table=_unless_withheld(visit.table(), withheld))


def _unless_withheld(table: Table, withheld: bool) -> Table:
    """A page that is still playing a reveal asks for sheets without the state of the game."""
    return table._replace(view=None) if withheld else table


@router.get("/r/{room}/rules")
async def rules(visit: VisitDep) -> Response:
    """The room's rules can change at a rematch, while its page stays open."""
    return RedirectResponse(f"{visit.visitor.base}/rules?rules={visit.room.rules.name}", 303)


@router.get("/r/{room}/phases/{turn}")
async def earlier_phase(visit: VisitDep, turn: int) -> Response:
    table = visit.table()
    if not (table.view and 1 <= turn < table.view.turn):
        raise Refused("no-page")
    return visit.pages.show("phase.html", table=table, turn=turn)
