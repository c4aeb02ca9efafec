// Written by api/web-tests/learn-samples.js.

/** @type {import('../../courses.js').Sample} */
export const SAMPLE = {
  view: {
    ruleset: "notre-dame",
    round: 6,
    rounds: 9,
    phase: "actions",
    start_seat: 1,
    persons: [{"person":"minstrel","rats":1},{"person":"monk","rats":1},{"person":"lawyer","rats":0}],
    plague: 2,
    rat_limit: 9,
    brown_deck: {"cards":[],"in_order":false},
    grey_deck: {"cards":[{"person":"lady_of_the_court","rats":1},{"person":"mayor","rats":1},{"person":"carpenter","rats":2}],"in_order":false},
    coin_pool: 19,
    cathedral: {"prize":8,"cubes":1,"share":8},
    boroughs: [{"colour":"red","owner":0,"markets":[{"market":{"borough":"red","spot":"centre"},"message":null},{"market":{"borough":"red","spot":"inner_left"},"message":null},{"market":{"borough":"red","spot":"inner_right"},"message":null},{"market":{"borough":"red","spot":"outer_left"},"message":"heal"},{"market":{"borough":"red","spot":"outer_right"},"message":"cube"}]},{"colour":"yellow","owner":1,"markets":[{"market":{"borough":"yellow","spot":"centre"},"message":null},{"market":{"borough":"yellow","spot":"inner_left"},"message":"cube"},{"market":{"borough":"yellow","spot":"inner_right"},"message":null},{"market":{"borough":"yellow","spot":"outer_left"},"message":"coin"},{"market":{"borough":"yellow","spot":"outer_right"},"message":null}]},{"colour":"green","owner":2,"markets":[{"market":{"borough":"green","spot":"centre"},"message":null},{"market":{"borough":"green","spot":"inner_left"},"message":null},{"market":{"borough":"green","spot":"inner_right"},"message":"coin"},{"market":{"borough":"green","spot":"outer_left"},"message":"cube"},{"market":{"borough":"green","spot":"outer_right"},"message":null}]}],
    players: [{"seat":0,"colour":"red","prestige":13,"coins":3,"supply":0,"reserve":6,"rats":6,"rats_after_plague":7,"park_bonus":0,"sectors":[{"sector":"school","cubes":2,"friend":false},{"sector":"bank","cubes":0,"friend":true},{"sector":"residence","cubes":2,"friend":false},{"sector":"carriage_house","cubes":1,"friend":false},{"sector":"hotel","cubes":1,"friend":false},{"sector":"park","cubes":1,"friend":false},{"sector":"hospital","cubes":1,"friend":false}],"cathedral_cubes":0,"carriage":{"borough":"yellow","spot":"inner_right"},"messages":[{"colour":"yellow","kind":"prestige"}],"wanted_colours":["red","green"],"hired":[],"played":[],"hand_size":3,"hand":[{"action":"trusted_friend","colour":"red"},{"action":"park","colour":"green"},{"action":"school","colour":"yellow"}],"offer":[],"deck":[],"decision":{"type":"play"}},{"seat":1,"colour":"yellow","prestige":31,"coins":2,"supply":0,"reserve":10,"rats":7,"rats_after_plague":9,"park_bonus":1,"sectors":[{"sector":"school","cubes":0,"friend":false},{"sector":"bank","cubes":0,"friend":false},{"sector":"residence","cubes":2,"friend":false},{"sector":"carriage_house","cubes":0,"friend":true},{"sector":"hotel","cubes":0,"friend":false},{"sector":"park","cubes":2,"friend":false},{"sector":"hospital","cubes":0,"friend":false}],"cathedral_cubes":0,"carriage":{"borough":"green","spot":"inner_left"},"messages":[{"colour":"red","kind":"coin"},{"colour":"green","kind":"prestige"}],"wanted_colours":["yellow"],"hired":[],"played":[{"action":"residence","colour":"red"}],"hand_size":2,"hand":null,"offer":null,"deck":null,"decision":null},{"seat":2,"colour":"green","prestige":25,"coins":1,"supply":0,"reserve":7,"rats":9,"rats_after_plague":11,"park_bonus":1,"sectors":[{"sector":"school","cubes":2,"friend":false},{"sector":"bank","cubes":1,"friend":false},{"sector":"residence","cubes":0,"friend":false},{"sector":"carriage_house","cubes":1,"friend":true},{"sector":"hotel","cubes":0,"friend":false},{"sector":"park","cubes":2,"friend":false},{"sector":"hospital","cubes":0,"friend":false}],"cathedral_cubes":1,"carriage":{"borough":"yellow","spot":"outer_right"},"messages":[{"colour":"red","kind":"prestige"},{"colour":"yellow","kind":"heal"},{"colour":"green","kind":"heal"}],"wanted_colours":["red","yellow","green"],"hired":[],"played":[{"action":"bank","colour":"yellow"}],"hand_size":2,"hand":null,"offer":null,"deck":null,"decision":null}],
  },
  terms: [
  ],
  dropped: [],
};
