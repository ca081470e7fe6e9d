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

export const MAX_DEPTH = 1000;
