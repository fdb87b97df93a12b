"""Changes of terrain (R23)."""

from chase.core.choice.question import GM
from chase.core.table.base import Table
from chase.rules.range_band.constants import LOST, Band
from chase.rules.range_band.state.chase import ChaseState
from chase.rules.range_band.terrain.types import Terrain


def set_ground(table: Table, chase: ChaseState, ground: Terrain) -> None:
    """Change the terrain outright, ending any dead end or debris."""
    chase.ground, chase.before_debris, chase.tight_rounds = ground, None, 0
    update_terrain(table, chase)


def start_debris(table: Table, chase: ChaseState) -> None:
    if chase.ground.clutters_to and not chase.ground.clears_to:
        chase.before_debris = chase.ground
        _change_ground(table, chase, chase.scenario.terrain_named(chase.ground.clutters_to))


def toggle_debris(table: Table, chase: ChaseState) -> None:
    if not chase.ground.clears_to:
        start_debris(table, chase)
        return
    cleared = chase.before_debris or chase.scenario.terrain_named(chase.ground.clears_to)
    chase.before_debris = None
    _change_ground(table, chase, cleared)


def _change_ground(table: Table, chase: ChaseState, ground: Terrain) -> None:
    chase.ground = ground
    if chase.tight_rounds and terrain_now(chase) is chase.terrain:
        table.tell(
            "terrain ahead", GM, "Past the dead end, the terrain is now {terrain}", terrain=ground
        )
    update_terrain(table, chase)


def terrain_now(chase: ChaseState) -> Terrain:
    if chase.tight_rounds and chase.ground.narrows_to:
        return chase.scenario.terrain_named(chase.ground.narrows_to)
    return chase.ground


def update_terrain(table: Table, chase: ChaseState) -> None:
    """Pairs beyond the new maximum come to it, and nobody escapes by that."""
    old, new = chase.terrain, terrain_now(chase)
    if new is old:
        return
    chase.terrain = new
    for pair in [
        pair for vehicle in chase.active for pair in vehicle.pairs.values() if pair.a is vehicle
    ]:
        if pair.band is LOST:
            if new.limit != old.limit:
                pair.bring_to(Band(min(old.limit + 1, new.limit)))
        elif pair.band > new.limit:
            pair.bring_to(new.limit)
    chase.usual_band = min(chase.usual_band, new.limit)
    text = "The terrain is now {terrain}, with a maximum range of {limit}"
    table.tell("terrain", GM, text, terrain=new, limit=str(new.limit))
