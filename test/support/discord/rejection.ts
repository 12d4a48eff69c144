/** An error response, in Discord's shape. One that a test has not injected is a violation. */
export class Rejection extends Error {
  constructor(status, code, message, headers = {}) {
    super(message);
    this.headers = headers;
    this.status = status;
    this.code = code;
  }
}

/** A rejection that is no fault of the bot's, and so no violation. */
export class Refused extends Rejection {}

export function requireValid(problems) {
  if (problems.length > 0) throw new Rejection(400, 50035, `Invalid Form Body: ${problems.join('; ')}`);
}
