"""What the range-band terms mean, for someone who has not read the rules."""

_POSITION = {
    "range": "How far apart two vehicles are, as a band from Close to Remote. Farther is harder "
    "to hit, and past the terrain's last band contact is lost.",
    "band": "One step of range. They run Close, Short, Medium, Long, Extreme, and on to Remote.",
    "Close": "The nearest band: no penalty to hit, and near enough to ram.",
    "Short": "The second band: −3 to hit.",
    "Medium": "The third band: −7 to hit. It is the nearest at which a vehicle can Hide.",
    "Long": "The fourth band: −11 to hit.",
    "Extreme": "The fifth band: −15 to hit.",
    "Distant": "The sixth band: −19 to hit.",
    "Beyond Visual": "The seventh band: −23 to hit, and nothing fires without a sensor lock.",
    "Remote": "The farthest band: −27 to hit.",
    "out of contact": "Too far apart to shoot. An evader that ends a round so has escaped.",
    **dict.fromkeys(("no contact", "lose contact"), "Past the terrain's last band: no shots."),
    "breaks contact": "It gets too far away to be shot at, which is how an evader escapes.",
    "chase roll": "Each pilot's roll at the round's end: skill, Handling and speed. Whoever makes "
    "theirs by more wins the contest, even if both fail.",
    "Quick Contest": "Both roll, and whoever succeeds by more, or fails by less, wins.",
    **dict.fromkeys(
        ("outflies", "outdrives", "outsails", "outruns"),
        "Wins the contest of chase rolls. That strips the loser's Advantage; a win by 5 or more "
        "also buys a band or Advantage, and by 10 or more, two such gains.",
    ),
    "win by 5": "In the odds: the chance of winning the chase roll by enough to take a band or "
    "Advantage.",
    "on target": "In the odds: the chance that your roll to hit succeeds, before any defense.",
    "contact": "In the odds: the chance that your ram or sideswipe connects.",
    "be rammed": "In the odds: the chance that a foe's ram connects this round.",
    "be forced": "In the odds: the chance that a foe's sideswipe connects this round.",
    "be boarded": "In the odds: the chance that a foe gets aboard this round.",
    "be disabled": "In the odds: the chance of failing the roll to keep going, or to stay awake.",
    "shake off": "In the odds: the chance of winning the chase roll, which ends a foe's Advantage.",
    "Advantage": "On the foe's tail: you declare last, act first, and pick the face to hit. You "
    "lose it by losing a chase roll to them.",
    "Matched Speed": "Advantage, and better: your guns add their Acc and ignore the foe's speed.",
    "static": "Not racing this round. Its chase roll has no speed bonus, and a moving foe gets a "
    "free band.",
    "free band": "A vehicle that moves may shift one band against a static foe, win or lose.",
    "pursue": "Fly at the foe, showing your front, to close the range.",
    "evade": "Fly away, showing your back, to open the range. Only turrets and rear guns bear.",
    "shows": "The face that a vehicle turns to its foes. Armor is often thinner at the back.",
    "collision range": "Near enough to ram or sideswipe: the speed bonus must be greater than the "
    "band's penalty.",
    "scenery": "Somewhere to hide or to lose a chaser. The terrain, an opportunity, a Lucky Break "
    "or the GM provides it.",
    "opportunity": "A stroke of chance that, for this round, allows a maneuver that needs scenery.",
    "obstacle": "Something in the way this round. Stop to go around it, or stunt past it, shoot "
    "it or plow through it.",
    "formation": "Vehicles that fly as one: the leader declares and makes one chase roll for all.",
    "cover": "A member of a formation takes an attack that was meant for another.",
}
_MANEUVERS = {
    "Move and Attack": "Fly and shoot, without the weapon's Acc unless the pilot is an Ace.",
    "stunt": "A control roll at a penalty that you choose. Each −2 risked is +1 on the chase "
    "roll; failing is a wipeout.",
    "Stunt Escape": "A stunt while evading. With scenery, a chaser must match it or be static.",
    "Mobility Pursuit": "A shortcut that the foe cannot take: +5 on the chase roll.",
    "Mobility Escape": "Going where a chaser cannot follow, which leaves it static.",
    "Hide": "Win the chase roll to escape or to ambush. Lose it, and you are found at Close range.",
    "sideswipe": "The Force maneuver. If it connects, the target must roll to keep control.",
    "ram": "A deliberate collision. Both vehicles take damage, and both roll to keep control.",
    "Emergency Action": "Recovering from a close call, at −5 on the chase roll.",
    "High-G": "A turn so hard that it gives +1 to a dodge or a stunt. The pilot then rolls HT, or "
    "loses FP.",
    "afterburner": "A faster mode of flight, often with worse Handling.",
    "stall": "A vehicle with a stall speed must keep moving, so it cannot use Attack.",
}
_ROLLS = {
    "rolled": "Three dice, and low is good: a roll succeeds at or under the sum before it. Always, "
    "3 and 4 succeed, and 17 and 18 fail.",
    "critical": "A very good or very bad roll. A critical hit cannot be dodged.",
    "control roll": "Skill plus Handling, to keep the vehicle in hand. Failing is a wipeout.",
    "wipeout": "A failed control roll. A narrow failure is a close call, and a bad one a wreck.",
    "wreck": "A bad wipeout, which puts the vehicle out of the chase.",
    "Control": "The number to roll at or under on a control roll: skill plus Handling.",
    "Chase": "The number that a chase roll starts from: skill, Handling and the speed bonus.",
    "Piloting": "The skill of whoever flies it, for chase rolls, control rolls and dodges.",
    "close call": "It nearly crashed, so next round it can only take Emergency Action or Stop.",
    "Handling": "How nimble a vehicle is. It adds to chase rolls, control rolls and dodges.",
    "dodge": "Half the pilot's skill plus Handling. Success avoids one hit of a burst, and one "
    "more for each point to spare.",
    "jam": "Electronic warfare in place of a dodge, against a missile.",
    "decoy": "+2 to dodge or jam one missile. There are only so many.",
    "Acc": "A weapon's Accuracy. It adds to hit only with steady aim: on Attack, with Matched "
    "Speed, or for an Ace on Move and Attack.",
    "lock": "Sensors have the target: a bonus to hit.",
    "ECM": "A vehicle's jamming gear, which makes locks and missiles less sure.",
    "rapid fire": "A bonus to hit for many shots. The better the roll, the more of them hit.",
    "deceptive": "A trickier shot: each −2 to hit is −1 to the target's dodge.",
    "near miss": "An explosive that just misses, or is just dodged, does a third of its damage.",
    "Ace": "A pilot who shoots while maneuvering, adds Acc on Move and Attack, and dodges better "
    "in a stunt.",
    "Gunslinger": "As an Ace, but with a hand weapon.",
    "Daredevil": "+1 on stunts, rams and sideswipes, where a critical failure is rolled again.",
    "Luck": "Roll twice more and keep the best, or make an attacker keep the worst.",
    "Lucky Break": "Spent to find the scenery that a maneuver needs.",
}
_MODIFIERS = {
    "roll-off": "Between pilots who are equally quick, dice settle who declares first.",
    "speed": "The speed bonus. It adds to a chase roll, and a shot takes the worse of it and the "
    "range as a penalty.",
    "size": "The Size Modifier: a larger target is easier to hit.",
    "size class": "Big guns are clumsy against a much smaller target.",
    "half speed": "A missile ignores the range, and suffers half of the target's speed bonus.",
    "half skill": "A dodge starts from half of the pilot's skill.",
    "half EW": "Jamming a missile starts from half of the Electronic Warfare skill.",
    "EW": "Electronic Warfare: the skill for jamming.",
    "risk": "The penalty that the pilot chose for a stunt. Each −2 is +1 on the chase roll.",
    "rough": "Terrain that makes every control roll harder.",
    "computer": "A targeting computer: +2 to hit.",
    "air burst": "An explosive need only go off nearby, so it is easier to hit with.",
    "interference": "The terrain or the weather upsets sensors and missiles.",
    "Bulk": "How unwieldy a hand weapon is, in a moving vehicle.",
    "on the move": "The penalty for firing a hand weapon from a moving vehicle.",
    "escaping": "+1 to dodge, for a vehicle that evades while it holds Advantage.",
    "G protection": "+2 to stand a High-G turn.",
    "strain": "−4 for each earlier success at giving that system more power.",
    "vitals": "A harder shot, at the parts where damage does the most injury.",
}
_CREW = {
    "power": "A Mechanic or Electrician roll, to boost the engines, guns, evasion or screen.",
    "repair": "A hard roll by someone aboard, to get a broken system working.",
    "heal": "In the odds: the chance that the First Aid roll succeeds. It works once on a wound.",
    "command": "A Leadership roll, which helps one person's next roll, or hinders it on a failure.",
    **dict.fromkeys(
        ("assist", "improvise", "help"),
        "A roll that adds to the vehicle's next one if it succeeds, and takes from it if not.",
    ),
    "point-defense": "This turret is on watch, and gets a shot at a missile that is about to hit.",
    "consciousness": "At 0 HP or less, a person rolls HT each round or passes out.",
    "station": "The weapon that someone aboard is at. Anyone but the pilot has one action a round.",
    "takes aim": "Their next shot with that weapon adds its Acc, or +2 if it would anyway.",
    "point defense": "A turret on watch gets a shot at a missile that is about to hit.",
    "coordinate": "A Tactics roll, for +2 on the chase roll, +1 to dodge or +2 to hit.",
    "scan": "A Sensors roll. On a success, that side sees the foe's figures from then on.",
    "reserves": "Spare power. Each try at boosting the engines, guns, evasion or screen uses one.",
    "jump": "An escape into hyperspace: some rounds of plotting, and then a Navigation roll.",
    "caught": "Grabbed, boarded or run to ground by a foe, and so out of the chase.",
}
_DAMAGE = {
    "HP": "Hit points. At 0 a vehicle must roll each round to keep going; far below, to survive.",
    "HT": "Health: how sturdy a vehicle or a person is.",
    "FP": "A person's fatigue points. Below a third they dodge worse, and at 0 must roll to act.",
    "DR": "Damage resistance: the armor that each hit must get through.",
    "screen": "A force screen soaks up damage before the armor does. It refills each round.",
    "damage": "What a hit deals, before the screen and the armor. The attacker rolls it.",
    "injury": "The HP that a hit takes off, after the screen and the armor.",
    "major wound": "One hit that takes more than half of full HP. It calls for a roll on the "
    "damage table, or puts a mook out.",
    "damage table": "Rolled by a vehicle that has taken a major wound or a critical hit, to see "
    "what else breaks.",
    "keep going": "At 0 HP or less, a vehicle rolls HT before it acts each round, or is disabled.",
    "survival": "Each time that HP fall another full total below 0, a vehicle rolls HT or is "
    "destroyed.",
    "spun out": "Out of the chase after a bad wipeout, with nothing to crash into.",
    "disabled": "Out of the chase, but in one piece.",
    "mook": "A minor foe, which is out at its first major wound.",
    "damaged controls": "−2 on chase rolls, control rolls and dodges, until repaired.",
    "dead engine": "The vehicle is static until someone aboard restores its power.",
    "damaged weapons": "Half of its weapons are out, until repaired.",
    "screen down": "Its force screen is out, until repaired.",
    "hole in armor": "Attackers can aim at the hole, at −5, to ignore its armor.",
    "about to explode": "It blows up when it has acted next round. Its crew can still eject.",
}

TERMS = _POSITION | _MANEUVERS | _ROLLS | _MODIFIERS | _CREW | _DAMAGE


def is_damage(mark: str) -> bool:
    """Whether a mark on the board is something broken, or someone out of action."""
    return mark in _DAMAGE or mark.endswith(" out")
