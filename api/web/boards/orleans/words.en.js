// What the board says of events, closed places, corpses, the doctor, indulgences and its symbols.

export const NAMES = {
  farmer: 'Farmer', boatman: 'Boatman', craftsman: 'Craftsman', trader: 'Trader', knight: 'Knight', scholar: 'Scholar', monk: 'Monk',
  own_farmer: 'Your own farmer', technology: 'Technology',
  grain: 'Grain', cheese: 'Cheese', wine: 'Wine', wool: 'Wool', brocade: 'Brocade',
};

export const SYMBOLS = {
  coin: { name: 'Coins', text: 'Each coin scores a point at the end.' },
  development: { name: 'Development', text: 'Each development point is a step. Reaching or passing a space gives what it shows. At the end, each station and citizen scores your status.' },
  status: { name: 'Status', text: 'Status rises along the development track, and multiplies your stations and citizens.' },
  citizen: { name: 'Citizen', text: 'Each citizen scores your status at the end.' },
  station: { name: 'Station', text: 'Each built station scores your status. Whoever alone has built most gains a citizen at the end.' },
  merchant: { name: 'Merchant', text: 'He travels by Ship and Wagon, and your Guildhall builds in the town where he stands.' },
  road: { name: 'By road', text: 'Your merchant moves along a road to the next town.' },
  water: { name: 'By water', text: 'Your merchant moves along a waterway to the next town.' },
  sack: { name: 'Draws', text: 'The number on a bag says how many tiles are drawn from it.' },
  tile: { name: 'Place tile', text: 'A new place for your board, from the stack that it shows.' },
  start: { name: 'Start player', text: 'The player with the hour glass acts first in this round. It moves on after each round.' },
};

export const CENSUS = 'The census, at the start of each round: whoever is alone in front here gains a coin. With three or more players, whoever is alone in last place pays one, or is tortured.';

/** @type {Record<Api['OrleansObstacle']['kind'], {stamp: string, reason: (parts: {cause: string}) => string}>} a stamp must fit across a place */
export const OBSTACLES = {
  event: { stamp: 'Closed this round', reason: ({ cause }) => `This round’s event, ${cause}, forbids it.` },
  plague_card: { stamp: 'Closed by plague', reason: ({ cause }) => `A plague card says: “${cause}.”` },
  supply: { stamp: 'None left', reason: () => 'The supply has run out of what it would give.' },
  track_ended: { stamp: 'Track finished', reason: () => 'The last step of its track has been reached.' },
  no_villager: { stamp: 'Nobody to recruit', reason: () => 'No boatman, craftsman or trader can be recruited.' },
  no_route: { stamp: 'No route here', reason: () => 'No such route leaves the merchant’s town. He must first travel another way.' },
  no_station: { stamp: 'No station left', reason: () => 'No unbuilt station is left.' },
  town_taken: { stamp: 'Town is taken', reason: () => 'A station already stands in the merchant’s town. He must first travel to a free one.' },
  no_coin: { stamp: 'Needs a coin', reason: () => 'It costs a coin, and there is none to pay with.' },
  no_deed: { stamp: 'No deed fits', reason: () => 'No deed has room for the followers who stand here.' },
};

export const EVENTS = {
  later: 'Events that may still come',
  listed: 'The events that may still come are listed at the foot of the board, below the place tiles.',
  last: 'No event follows this one.',
};

export const PLACE = {
  blocked: (/** @type {{place: string, spaces: string}} */ { place, spaces }) => `${place}, cannot be used as things stand, ${spaces}`,
};

export const CORPSES = {
  about: 'A corpse fits no place, uses up a draw, and blocks a market space. Each one on your market or in your bag costs 1 point at the end. '
    + 'Playing an indulgence rids you of those on your market. At the end of a round you may sweep them into your bag, which frees the spaces but lets you draw them again.',
  title: (/** @type {{points: number}} */ { points }) => (points === 0 ? 'No corpses' : `Corpses: −${points} pts`),
  where: (/** @type {{market: number, bag: number}} */ { market, bag }) => `${market} on the market, ${bag}\u00a0in the bag`,
  none: 'Events will bring them',
  fee: 'A plague card charges 1 coin a round while any lie on the market.',
};

export const DOCTOR = {
  about: 'The doctor is an extra worker who needs no draw and no market space. He fills a space for any follower, even a monk’s, but never enters the Town Hall. '
    + 'When his place is used, he comes home for the next round. In the Infirmary he fetches an indulgence.',
  hint: 'The doctor fills a space for any follower, and comes home when that place is used.',
  title: 'The doctor',
  home: 'At home. Fills any follower’s space.',
  quarantined: 'In quarantine this round',
  working: (/** @type {{place: string}} */ { place }) => `At work: ${place}`,
  awaited: (/** @type {{round: number}} */ { round }) => `Arrives at the end of round ${round}`,
};

export const GOALS = {
  heading: 'Indulgences',
  gist: 'Play one for its points, and to clear your market of corpses.',
  playable: 'You can play it now',
  outOfReach: 'Out of reach for now',
  distance: (/** @type {{moves: number}} */ { moves }) => `Moves to get there: ${moves}`,
  there: 'Your merchant is there',
  comeBack: 'Leave and come back',
  tally: (/** @type {{name: string, have: number, need: number}} */ { name, have, need }) => `${name}: ${have} of ${need}`,
  /** @type {Record<Api['OrleansTallied'], string>} */
  tallied: {
    coins: 'Coins', goods: 'Goods', stations: 'Stations', inland_stations: 'Such stations', status: 'Status', farmer_steps: 'Farmer steps', technology: 'Technology',
    tiles: 'Place tiles', citizens: 'Citizens', monks: 'Monks', track_steps: 'Nearest track', deed_spaces: 'Fullest deed',
  },
};
