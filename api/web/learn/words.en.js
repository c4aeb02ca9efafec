// The words around every game's manual and guide.

export const WORDS = {
  guide: 'Guide',
  understood: 'Got it',
  explain: 'Explain this decision',
};
