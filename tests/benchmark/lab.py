"""The balance lab: what a fight costs under each bot, how that grows, and a search."""

import gc
from statistics import geometric_mean

import chase
from chase.analysis import simulate
from tests.benchmark.strength import UNTUNED_SHIPS, momentum_duel, wing_fight
from tests.benchmark.timing import bundled, cpu_time, multiplied, python, unit, wall_time

FIGHTS = 400
"""About as many as it takes to know a win rate to ±5 points."""


def cost(scenario, bot, fights=FIGHTS):
    """Units for each vehicle in each round, with set-up and all that the bot must learn."""
    bots = dict.fromkeys(scenario.sides, bot)
    gc.collect()  # Or a short run may pay for the garbage of those before it.
    seconds, report = cpu_time(lambda: simulate(scenario, fights, bots=bots))
    return seconds / report.vehicle_rounds / unit()


def warship(hands):
    """A ship with this many named gunners and as many turrets, against six foes that last."""
    data = chase.load_scenario("party").data()
    ship, picket, _ = data["vehicles"]
    turret = ship["weapons"][1] | {"count": hands, "damage": "6dx2 burn"}
    crew = [{"name": f"Gunner {n}", "gunner": 11 + n % 4} for n in range(hands)]
    ship |= {"goal": "fight", "crew": crew, "weapons": [turret], "hp": 2000, "condition": {}}
    picket |= {"count": 6, "hp": 20_000, "mook": False, "formation": None}
    vehicles = [ship, {key: it for key, it in picket.items() if it is not None}]
    return chase.read_scenario(data | {"vehicles": vehicles, "maneuvers": [], "round_limit": 5})


def one_by_one(scenario):
    data = scenario.data()
    data["vehicles"] = [
        vehicle | {"name": f"{vehicle['name']} {number + 1}", "count": 1}
        for vehicle in data["vehicles"]
        for number in range(vehicle["count"])
    ]
    return chase.read_scenario(data)


def in_flights(flights):
    """`mirror`, with this many formations of four a side."""
    data = chase.load_scenario("mirror").data()
    data["vehicles"] = [
        vehicle | {"name": name, "formation": name, "count": 4}
        for vehicle in data["vehicles"]
        for name in (f"{vehicle['name']} flight {number + 1}" for number in range(flights))
    ]
    return chase.read_scenario(data)


def simulation():
    sizes = ((1, 5000), (20, 100), (200, 8))
    costs = [cost(multiplied("mirror", count), "quick", fights) for count, fights in sizes]
    yield "quick, mirror with 1, 20 and 200 a side", ", ".join(f"{it:.0f}" for it in costs)
    for rules, generated in (("range-band", wing_fight), ("momentum", momentum_duel)):
        scenarios = [*bundled(rules).values(), *map(generated, UNTUNED_SHIPS[:5])]
        for bot in ("quick", "smart"):
            costs = [cost(scenario, bot) for scenario in scenarios]
            spread = f"{min(costs):,.0f} to {max(costs):,.0f}"
            yield f"{bot}, {rules}", f"{geometric_mean(costs):,.0f} units ({spread})"


def growth():
    few, many = (cost(warship(hands), "smart", 20) for hands in (15, 60))
    yield "smart with 60 gunners, against 15", f"{many / few:.1f} times"
    fleet = multiplied("mirror", 175)
    counted, listed = (cost(it, "smart", 2) for it in (fleet, one_by_one(fleet)))
    yield "smart with 350 vehicles one by one, against by count", f"{listed / counted:.1f} times"
    few, many = (cost(in_flights(flights), "smart", 160 // flights) for flights in (5, 80))
    yield "smart for each of 640 vehicles in formations, against 40", f"{many / few:.1f} times"


def searches():
    for name, field, side in (("party", "Picket", "party"), ("border-run", "Jackal", "party")):
        solve = ("--solve", f"{field}.count=1..24", "--target", f"{side}=0.7")
        seconds, _ = wall_time(lambda n=name, s=solve: python("-m", "chase", "simulate", n, *s))
        yield f"solve {name} for up to 24 foes", f"{seconds:.1f} s"
        seconds, _ = wall_time(lambda n=name: python("-m", "chase", "simulate", n))
        yield f"simulate {name} to ±5 points", f"{seconds:.1f} s"
