/** The book or the input has errors, and the message says which. The command exits 1, with no stack trace. */
export class Failure extends Error {}

/** The command was called wrongly. It exits 2. */
export class Misuse extends Error {}
