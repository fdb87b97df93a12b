/**
 * The protocol's shapes. chase/host/protocol/messages.py defines them.
 *
 * @typedef {[number, number]} Point Metres east and north, or pixels right and down.
 * @typedef {string | number | boolean} Value
 * @typedef {Record<string, Value>} Details
 *
 * @typedef {{ label: string, share: number, value: number | null, full: number | null,
 *   shown: string }} Gauge
 * @typedef {{ name: string, seat: string, station: string, out: boolean, played_by: string,
 *   gauges: Gauge[], marks: string[], stats: Record<string, string> }} Crew
 * @typedef {{ least: number, most: number, heading: number, hits: string,
 *   hits_at: number | null }} Reach
 * @typedef {{ name: string, side: string, group: string, pilot: string, fate: string,
 *   doing: string, target: string, facing: string, gauges: Gauge[], marks: string[],
 *   stats: Record<string, string>, position: Point | null, heading: number | null,
 *   length: number | null, reach: Reach | null, flown_by: string, shape: string,
 *   crew: Crew[], arcs: Arc[], formation: string, leads: boolean }} Piece
 * @typedef {{ weapon: string, bearing: number, width: number, ranges: number[] }} Arc
 * @typedef {{ path: Point[], heading: number, hits: string, then: Point[], then_hits: string,
 *   spots: { at: Point, given: Details }[] }} Preview
 * @typedef {{ a: string, b: string, band: number, edge: "neutral" | "advantaged" | "matched",
 *   holder: string, contact: boolean }} Link
 * @typedef {{ bands: string[], penalties: number[], limit: number, usual: number,
 *   links: Link[] }} Ladder
 * @typedef {{ name: string, kind: string, box: [number, number, number, number] }} Area
 * @typedef {{ round: number, setting: string, pieces: Piece[], notes: string[],
 *   ladder: Ladder | null, areas: Area[] | null }} Board
 *
 * @typedef {{ name: string, kind: "choice" | "number" | "flag" | "text", summary: string,
 *   default: Value | null, required: boolean, choices: string[], barred: Record<string, string>,
 *   low: number, high: number, step: number, penalty: boolean, bare: boolean,
 *   only_with: Record<string, string[]>, lowered_by: Record<string, Record<string, number>> }} Param
 * @typedef {{ name: string, summary: string, params: Param[], barred: string,
 *   warning: string, at_once: boolean }} Option
 * @typedef {{ option: string, answer: string, given: Details,
 *   chances: Record<string, number>, shown: Record<string, string>, notes: string[],
 *   warnings: string[], preview: Preview | null }} Odds
 * @typedef {{ assumption: string, odds: Odds[], brief: boolean }} Forecast
 * @typedef {{ answer: string, words: string, why: string }} Hint
 * @typedef {{ count: number, sides: number }} Dice
 * @typedef {{ id: string, round: number, actor: string, side: string, topic: string, text: string,
 *   options: Option[], barred: Option[], dice: Dice | null, person: string | null,
 *   key: string }} Prompt
 * @typedef {{ key: string, actor: string, person: string | null, side: string, topic: string,
 *   ready: boolean, words: string, prompt: Prompt | null }} Upcoming
 *
 * @typedef {{ dice: string, total: number, faces: number[], terms: Record<string, number>,
 *   hidden: string[], target: number | null }} Roll
 * @typedef {{ round: number, kind: string, actor: string, side: string, text: string,
 *   person: string, roll: Roll | null, outcome: string, secret: string }} GameEvent
 * @typedef {{ kind: string, actor: string, target: string, value: Value | null,
 *   injury: number | null }} Cue
 * @typedef {{ round: number, kind: string, text: string, side: string, outcome: string,
 *   vehicles: string[], turning_point: string, complete: boolean, cues: Cue[],
 *   person: string, places: number[] }} Beat
 * @typedef {{ winner: string | null, how: string, rounds: number }} Result
 *
 * @typedef {{ title: string, description: string, gm: boolean, yours: string[], board: Board,
 *   dice?: string, secrecy?: string, waiting_for: string | null, prompt: Prompt | null,
 *   forecast: Forecast | null, commands: Option[], can_undo: boolean, undo: string,
 *   people: string[], sides: string[], same_for: string[], upcoming: Upcoming[],
 *   result: Result | null,
 *   orders: Record<string, Record<string, string>>, news_from: number, whose?: string,
 *   frame?: import("./story/frames.js").Frame | null }} View
 *   Only a replay has `whose` and a `frame`, which is null before its first beat.
 *
 * @typedef {{ op: "look" | "answer" | "command" | "undo" | "hint" | "odds" | "supply" | "choose"
 *   | "withdraw" | "go-on", who?: string,
 *   prompt?: string | null, text?: string, faces?: number[], cursor?: string | null }} Request
 * @typedef {{ ok: boolean, error: { kind: string, message: string, legal: string[] } | null,
 *   view: View, prompt_id: string | null, events: { start: number, items: GameEvent[] },
 *   beats: { start: number, items: Beat[] },
 *   recap?: string | null, glossary?: Record<string, string> | null,
 *   cursor: string, hint: Hint | null, odds?: Forecast | null }} Reply
 *
 * @typedef {object} Transport
 * @property {(request: Request) => Promise<Reply>} send
 *   Rejects, with a message fit to show, when the game cannot be reached.
 * @property {(listener: (reply?: Reply) => void) => () => void} subscribe
 *   Calls the listener whenever the game may have changed. Returns a way to stop.
 */

export {};
