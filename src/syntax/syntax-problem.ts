/** Text that cannot be read. The message never quotes the text, which may be a secret. */
export class SyntaxProblem extends Error {
  constructor(
    message: string,
    /** Into the text that was parsed. */
    readonly offset: number,
  ) {
    super(message);
  }
}

/** A document that is past a limit of size. If it is a list, its items may each be within it. */
export class TooLarge extends SyntaxProblem {
  constructor() {
    super('it is larger than 32 MB or 500,000 values, the limit for one document', 0);
  }
}
