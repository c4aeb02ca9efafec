// Written by api/web-tests/learn-samples.js.

/** @type {import('../../courses.js').Sample} */
export const SAMPLE = {
  view: {
    ruleset: "notre-dame",
    round: 4,
    rounds: 9,
    phase: "actions",
    start_seat: 0,
    persons: [{"person":"monk","rats":1},{"person":"minstrel","rats":1},{"person":"guild_master","rats":2}],
    plague: 4,
    rat_limit: 9,
    brown_deck: {"cards":[{"person":"hostess","rats":3},{"person":"money_lender","rats":1},{"person":"doctor","rats":2},{"person":"fool","rats":0}],"in_order":false},
    grey_deck: {"cards":[{"person":"beggar_king","rats":3},{"person":"lawyer","rats":0},{"person":"lady_of_the_court","rats":1},{"person":"mayor","rats":1},{"person":"carpenter","rats":2}],"in_order":false},
    coin_pool: null,
    cathedral: {"prize":8,"cubes":0,"share":0},
    boroughs: [{"colour":"red","owner":0,"markets":[{"market":{"borough":"red","spot":"centre"},"message":null},{"market":{"borough":"red","spot":"inner_left"},"message":"cube"},{"market":{"borough":"red","spot":"inner_right"},"message":null},{"market":{"borough":"red","spot":"outer_left"},"message":"heal"},{"market":{"borough":"red","spot":"outer_right"},"message":null}]},{"colour":"yellow","owner":1,"markets":[{"market":{"borough":"yellow","spot":"centre"},"message":null},{"market":{"borough":"yellow","spot":"inner_left"},"message":null},{"market":{"borough":"yellow","spot":"inner_right"},"message":"coin"},{"market":{"borough":"yellow","spot":"outer_left"},"message":"cube"},{"market":{"borough":"yellow","spot":"outer_right"},"message":"heal"}]},{"colour":"green","owner":2,"markets":[{"market":{"borough":"green","spot":"centre"},"message":null},{"market":{"borough":"green","spot":"inner_left"},"message":"prestige"},{"market":{"borough":"green","spot":"inner_right"},"message":null},{"market":{"borough":"green","spot":"outer_left"},"message":"cube"},{"market":{"borough":"green","spot":"outer_right"},"message":"coin"}]}],
    players: [{"seat":0,"colour":"red","prestige":6,"coins":4,"supply":2,"reserve":7,"rats":6,"rats_after_plague":8,"park_bonus":0,"sectors":[{"sector":"school","cubes":1,"friend":false},{"sector":"bank","cubes":0,"friend":false},{"sector":"residence","cubes":2,"friend":false},{"sector":"carriage_house","cubes":1,"friend":false},{"sector":"hotel","cubes":0,"friend":false},{"sector":"park","cubes":0,"friend":false},{"sector":"hospital","cubes":1,"friend":true}],"cathedral_cubes":0,"carriage":{"borough":"red","spot":"outer_right"},"messages":[{"colour":"red","kind":"coin"}],"wanted_colours":["yellow","green"],"hired":[],"played":[],"hand_size":3,"hand":[{"action":"hospital","colour":"red"},{"action":"notre_dame","colour":"green"},{"action":"carriage_house","colour":"yellow"}],"offer":[],"deck":["school","residence","carriage_house","hotel","notre_dame","trusted_friend"],"decision":{"type":"play"}},{"seat":1,"colour":"yellow","prestige":16,"coins":1,"supply":1,"reserve":8,"rats":7,"rats_after_plague":10,"park_bonus":1,"sectors":[{"sector":"school","cubes":1,"friend":false},{"sector":"bank","cubes":0,"friend":false},{"sector":"residence","cubes":0,"friend":false},{"sector":"carriage_house","cubes":0,"friend":false},{"sector":"hotel","cubes":0,"friend":false},{"sector":"park","cubes":3,"friend":false},{"sector":"hospital","cubes":1,"friend":false}],"cathedral_cubes":0,"carriage":{"borough":"yellow","spot":"inner_left"},"messages":[{"colour":"yellow","kind":"prestige"}],"wanted_colours":["red","green"],"hired":[],"played":[],"hand_size":3,"hand":null,"offer":null,"deck":null,"decision":null},{"seat":2,"colour":"green","prestige":27,"coins":1,"supply":0,"reserve":11,"rats":7,"rats_after_plague":10,"park_bonus":0,"sectors":[{"sector":"school","cubes":0,"friend":false},{"sector":"bank","cubes":0,"friend":false},{"sector":"residence","cubes":0,"friend":false},{"sector":"carriage_house","cubes":2,"friend":false},{"sector":"hotel","cubes":0,"friend":false},{"sector":"park","cubes":1,"friend":false},{"sector":"hospital","cubes":0,"friend":true}],"cathedral_cubes":0,"carriage":{"borough":"green","spot":"inner_right"},"messages":[{"colour":"red","kind":"prestige"},{"colour":"green","kind":"heal"}],"wanted_colours":["yellow"],"hired":[],"played":[],"hand_size":3,"hand":null,"offer":null,"deck":null,"decision":null}],
  },
  terms: [
    {"kind":"action","id":"hotel","name":"Hotel","text":"Place a cube here (from the board, if your supply is empty), then choose a gift: a coin, a cube or a rat fewer. With 4 or more pieces here, choose two.","assumed":false},
  ],
  dropped: [],
};
