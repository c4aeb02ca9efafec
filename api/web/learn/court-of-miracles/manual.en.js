/** @type {import('../courses.js').Manual} */
export const MANUAL = {
  variants: { plain: 'The Court of Miracles' },
  kinds: { rogue: 'Rogues', neighbourhood: 'Neighbourhoods', line: 'Renown Square', track: 'The King', card: 'Plot cards' },
  cover: { picture: 'city', text: 'Five neighbourhoods with three spots each, and Renown Square.' },
  summary: [
    'You lead a guild of beggars and thieves in old Paris. The first player with 6 renown wins. Each neighbourhood that you hold is 1 renown, and so is each line that you buy on Renown Square.',
    {
      text: 'On your turn:',
      steps: [
        'Put one of your rogues face down on a free spot, and take what the spot shows.',
        'Take that neighbourhood’s action, if you like. You may also play one plot card.',
        'Wherever three rogues now stand, they are turned up for a standoff. The strongest player takes the neighbourhood.',
      ],
    },
    'Nobody else knows which rogue you placed, so a weak one can bluff. Meanwhile the King walks towards the Scaffold and causes standoffs on his way. If he gets there, the most renown wins.',
  ],
  chapters: [
    {
      title: 'Your guild',
      blocks: [
        { picture: 'tray', text: 'Your reserve of rogues, each with its strength, your coins and your plot cards.' },
        'You begin with three rogues in your reserve: two Henchmen of strength 1, and a Beggar of strength 0. A fourth, your Right-Hand, waits on Renown Square.',
        'You also get one plot card. The first player starts with 1 coin, the second with 2, and all others with 3.',
        'The others see your coins and where your rogues stand, but not which rogues they are, nor your cards.',
        'The spots’ rewards, the King’s track, all plot cards, the mix in the bag and four rogues’ strengths are our own stand-ins, so this game plays differently from the box.',
      ],
    },
    {
      title: 'Your turn',
      blocks: [
        { picture: 'neighbourhoods', text: 'Each neighbourhood has its action under its name, and three spots with their rewards. A banner shows who holds it.' },
        {
          steps: [
            'Put a rogue from your reserve face down on any free spot. You cannot pass. If your reserve is empty, move one of your rogues to a free spot instead.',
            'Take the spot’s reward: coins, plot cards, or steps for the King.',
            'You may take the neighbourhood’s action. If you do, whoever holds that neighbourhood gets a coin from the bank, even if that is you.',
            'Any standoffs are fought, and the next player’s turn begins.',
          ],
        },
        {
          text: 'These are the five actions:',
          points: [
            'Tavern: look at a rogue from the bag. Keep it in place of one in your reserve, or turn it away. The one that you do not keep leaves the game.',
            'Les Halles: buy a line of Renown Square.',
            'Rue de l’Égyptienne: move anybody’s rogue to a free spot, except the one that you just placed. It earns nothing there.',
            'Grand Court: take 2 coins.',
            'Le Châtelet: draw a plot card.',
          ],
        },
      ],
    },
    {
      title: 'Standoffs',
      blocks: [
        { picture: 'standoff', text: 'The board keeps the latest standoff on show.' },
        'At the end of a turn, there is a standoff in each neighbourhood that holds three rogues. The King’s Wrath or a card can cause one with fewer. If several are due, the player whose turn it is chooses their order.',
        {
          steps: [
            'The rogues there are turned up. A rogue that is alone wins without being shown, but must be shown to use its power.',
            'The owner of a Swordsman may pay 2 coins to give him strength 3.',
            'Each player adds up their rogues’ strength, and the highest total wins. In a tie, the winner is the tied player whose rogue stands furthest left.',
            'The other rogues’ powers act. A Beggar, for example, gets a coin from the winner.',
            'The winner takes the neighbourhood, and whoever held it loses that renown. Holding it gives no advantage in the fight.',
            'All the rogues there go back to their owners’ reserves.',
          ],
        },
        'So that nobody has to wait, standing orders usually decide about your Swordsman and Courtesan in another player’s turn. Cards that you earn in a standoff are drawn when your next turn begins.',
      ],
    },
    {
      title: 'Renown Square',
      blocks: [
        { picture: 'square', text: 'Each of the five lines shows its price, its bonus, and who has bought it.' },
        'After placing a rogue in Les Halles, you may buy one line. It is worth 1 renown that is never lost, and gives its bonus at once. One bonus is your Right-Hand, a fourth rogue with strength 2.',
        'Everybody can buy each line once, in any order. There are only five, so you need at least one neighbourhood to reach 6 renown.',
      ],
    },
    {
      title: 'Plot cards',
      blocks: [
        { picture: 'quay', text: 'The deck and its discards, the bag of recruits, and the Seine for rogues that have left the game.' },
        'You may play one card in each of your turns: before you place, after the spot’s reward, or after the action. It can be one that you have just drawn.',
        'A hand holds four cards. Before you draw, you may discard as many as you are about to draw.',
      ],
    },
    {
      title: 'The King',
      blocks: [
        { picture: 'king', text: 'The King’s way from the Louvre to the Scaffold. The large spaces are his Wrath.' },
        'Some spots, lines and cards move the Penniless King. When he reaches a Wrath space, he stops for the rest of the turn, and causes a standoff in the neighbourhood that it shows. On some Wrath spaces, the player who moved him chooses the neighbourhood.',
        'That standoff is fought even if only one rogue is there, which is the cheapest way to take a neighbourhood. With no rogue there, nothing changes.',
      ],
    },
    {
      title: 'Who wins',
      blocks: [
        { picture: 'guilds', text: 'Each guild’s renown, coins and cards, and what you know of its rogues.' },
        'You win the moment that you have 6 renown.',
        'If the King reaches the Scaffold first, the game ends at once, even in the middle of a turn, and the most renown wins. If players are level, the one who holds more neighbourhoods wins. If that is level too, they share the win. Coins and cards never count.',
        'A game that has lasted 300 turns is scored in the same way.',
      ],
    },
  ],
};
