// The words around every game's manual and guide.

export const WORDS = {
  noSuchGame: 'There is no such game here.',
  howToPlay: (/** @type {{game: string}} */ { game }) => `How to play ${game}`,
  variants: 'Ways to play',
  summary: 'In a minute',
  rules: 'The full rules',
  contents: 'Chapters',
  terms: 'Every piece, explained',
  assumed: 'Values that are our stand-ins',
  assumedWhy: 'We do not know these printed values, so the game uses our own. An asterisk marks them on the board.',
  tapPictures: 'The pictures show an example game. Tap anything in them to have it explained.',
  options: 'This game is played with',
  invitation: 'Learn by playing',
  promise: 'Play against an easy bot, while a guide explains each kind of decision when it first comes up. There is no clock and no rating, and you can stop at any time.',
  start: 'Start a guided game',
  signUp: 'Sign up for a guided game',
  logIn: 'I have an account',
  toGuidedGame: 'Learn in a guided game',
  you: 'You',
  rivals: ['Agnès', 'Bertrand'],
  guide: 'Guide',
  understood: 'Got it',
  explain: 'Explain this step',
};

/** @type {Record<string, import('./courses.js').Lesson>} the guide's topics that are the same in every game */
export const COMMON_TOPICS = {
  confirm: {
    title: 'Confirm your move',
    text: 'Nothing counts until you confirm, so you can go back and try something else. Then the bot moves.',
  },
  onward: {
    title: 'You know the basics',
    text: 'Play on to the end, or leave whenever you like: this game has no clock. The guide speaks up if something new comes, and the full rules are under More.',
  },
};
