// Why a request failed. The page gives only a cause, and the app puts it into the player's language.

/** An error with one of the causes that `bridge.py` knows, and a value for its sentence. */
export class Refusal extends Error {
  constructor(reason, detail = "") {
    super(reason);
    this.reason = reason;
    this.detail = detail;
  }
}

/** The cause and its detail, as the bridge takes them, for any error that a request ended in. */
export function describeFailure(error) {
  return error instanceof Refusal
    ? [error.reason, error.detail]
    : ["other", error.message || error.name];
}
