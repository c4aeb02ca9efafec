/** @type {import('../courses.js').Manual} */
export const MANUAL = {
  variants: { plain: '2017 edition', 'new-persons': 'With New Persons', 'first-edition': '2007 edition' },
  kinds: { action: 'Action cards and sectors', person: 'Persons', message: 'Messages', spot: 'Markets' },
  cover: { picture: 'city', text: 'Paris for three. Each player has one borough, and the cathedral belongs to all.' },
  summary: [
    'You head a family in medieval Paris, and look after one borough. Whoever has the most prestige after nine rounds wins.',
    {
      text: 'Every round goes the same way:',
      steps: [
        'Choose three action cards, by keeping one and passing the others on.',
        'Play two of them. Most put a cube in one sector of your borough, which pays you in coins, cubes or prestige. The fuller the sector, the more it pays.',
        'Hire one of three persons for a coin, if you like.',
        'Suffer the plague: the rats on those three persons come to your borough. More than 9 rats cost you prestige and a cube.',
      ],
    },
    'You will always be short of something. You need cubes to play cards, coins to hire, and the Hospital against the rats, and none of those is prestige.',
    { when: { new_persons: true }, text: 'With New Persons, the nine grey persons are drawn from 27, so every game rewards something else.' },
  ],
  chapters: [
    {
      title: 'Your borough',
      blocks: [
        { picture: 'borough', text: 'Your seven sectors, your cubes in the cathedral, and your rat track.' },
        'You begin with 3 coins, no prestige and no rats. Of your 14 cubes, 4 are in your supply, ready to be played. The other 10 are in your reserve, and must be earned first.',
        'Your borough has seven sectors, which only you can use. A cube that you put in one stays there from round to round.',
        'You also have a trusted friend. Once he is in a sector, he counts there like a cube. Where these rules say “piece”, they mean a cube or the friend.',
      ],
    },
    {
      title: 'A round',
      blocks: [
        { picture: 'calendar', text: 'The nine rounds. The cathedral pays out after every third.' },
        {
          steps: [
            'Three persons are turned up: two brown and one grey. Their rats, added up, are this round’s plague, so you know it from the start.',
            'Everybody chooses three cards, at the same time.',
            'From the start player on, everybody plays one card, and then everybody plays a second. The third is discarded unseen.',
            'In the same order, everybody may hire a person.',
            'The plague spreads. Then the next player becomes the start player.',
          ],
        },
        'Three rounds make a period. After each period, the action cards and the brown persons are shuffled anew.',
      ],
    },
    {
      title: 'Choosing cards',
      blocks: [
        { picture: 'hand', text: 'Three cards, of which you play two. A card’s colour only shows whose deck it came from.' },
        'You have a deck of nine different cards, and draw three of them each round. So you see each of your cards once in a period.',
        'Keep one of the three, and pass two to the next player. Of the two that you are passed, keep one and pass the other on. The last card that you are passed is yours as well.',
      ],
    },
    {
      title: 'Playing cards',
      blocks: [
        {
          text: 'Seven cards name a sector. Put a cube from your supply there, and the sector acts. The new cube already counts.',
          points: [
            'Cloister School: for each piece there, move a cube from your reserve to your supply.',
            'Bank: take a coin for each piece there.',
            'Residence: gain 1 prestige for each piece there.',
            'Carriage House: drive up to one step for each piece there, and perhaps take a message.',
            'Hotel: choose a gift, which is a coin, a cube or a rat fewer.',
            'Park: remove one rat. From then on, every two pieces there add 1 to each of your gains of prestige.',
            'Hospital: remove one rat. From then on, each piece there takes 1 off every round’s plague.',
          ],
        },
        { when: { edition: '2017' }, text: 'With three or more pieces, the Hotel gives two gifts.' },
        { when: { edition: '2007' }, text: 'With four or more pieces, the Hotel gives two gifts.' },
        'The Trusted Friend card needs no cube. Move your friend to another sector, and that sector acts. The ninth card is Notre Dame, which has a chapter of its own.',
        'If your supply is empty, a card takes one of your cubes from another sector or from the cathedral. You may also play any card for no effect.',
        { when: { edition: '2017' }, text: 'There are only 25 coins. If they run out, an opponent who has the most coins pays what is missing. If you alone have the most, you go without.' },
        { when: { edition: '2007' }, text: 'In this edition the coins never run out.' },
      ],
    },
    {
      title: 'The carriage and the messages',
      blocks: [
        { picture: 'city', text: 'The messages lie on the markets. A padlock marks a colour that you cannot take yet.' },
        'Your carriage starts in the middle of your borough. One step takes it along a street to the next market, in any borough. Carriages never block each other.',
        {
          text: 'You may take the message on the market where you stop. Messages are never replaced. Each borough starts with these four:',
          points: ['1 prestige and a coin', '2 prestige and a cube', '3 prestige and a rat fewer', '4 prestige'],
        },
        'A message has the colour of its borough. You need one of every colour before you take a second of any, and so on. A colour that has left the board no longer holds you back.',
        'With two players, two neutral boroughs add their messages. The streets are our own stand-in for the printed map.',
      ],
    },
    {
      title: 'The cathedral',
      blocks: [
        'The Notre Dame card puts a cube in the cathedral. With it you must give 1, 2 or 3 coins, and gain 1, 3 or 6 prestige at once.',
        'After rounds 3, 6 and 9, the cubes in the cathedral share a prize equally, rounded down. It is 6, 8, 10 or 12 prestige with two, three, four or five players. The cubes then go back to their owners’ reserves.',
        'For example, with four players you have two cubes there and a rival has one. Each cube earns 3 of the 10 prestige: 6 for you, and 3 for your rival.',
      ],
    },
    {
      title: 'Hiring persons',
      blocks: [
        { picture: 'persons', text: 'This round’s persons with their rats, and those still to come.' },
        'Once in each round you may pay a coin to hire one of the three persons, who helps you at once. Several players can hire the same one. Without a coin, you are not asked.',
        'The six brown persons come once in every period. Each grey person comes only once in the game, and most give prestige for something that you have built up. You can see which are still to come, and prepare for them.',
        { when: { new_persons: true }, text: 'With New Persons, the three grey persons of each period are drawn from nine. Everybody sees from the start which they are, but not their order within a period.' },
        'The number of rats on each person is our own stand-in for the printed one.',
      ],
    },
    {
      title: 'The plague',
      blocks: [
        { picture: 'rats', text: 'The rat shows where you stand. A dashed ring shows where this round’s plague would take you.' },
        'At the end of each round, add up the rats on all three persons, whether you hired one or not. Take off 1 for each piece in your Hospital, and move your rat by the result. With a strong Hospital it can move back.',
        'Exactly 9 rats are safe. If you would pass 9, you stay on 9, lose 2 prestige, and return a cube from your fullest sector to your reserve. Among equally full sectors you choose. Your friend is never lost, and prestige never falls below 0.',
        'If you hired the Doctor, this round’s rats count as 0 for you, and your Hospital still works.',
      ],
    },
    {
      title: 'Who wins',
      blocks: [
        'The game ends when the cathedral has paid out after round 9. The most prestige wins; nothing else is scored.',
        'If players are level on prestige, each adds up their coins and the cubes in their supply, and the higher sum wins. If that is level too, they share the win.',
        { when: { open_scores: false }, text: 'In this game, you see only your own prestige until the end. Every gain is still told in the log.' },
        { when: { general: true }, text: 'Prestige is shown to everybody, unless the host chooses to keep the totals secret until the end.' },
      ],
    },
  ],
};
