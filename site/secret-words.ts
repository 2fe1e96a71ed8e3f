/** The words of the two boxes in which a secret is typed, for the player and the reading pages alike. */
export const SECRET_WORDS = {
  riddle: { label: 'secret', confirm: 'confirm', wrong: 'wrongSecret' },
  number: { label: 'secretNumber', confirm: 'turnToSecretNumber', wrong: 'wrongSecretNumber' },
} as const;
