const COMPUTER = 'computer';

/** The computer owns ships as a user does, under one id for each side that it plays. */
export function computerFor(side: string | undefined): string {
  return side === undefined ? `${COMPUTER}:` : `${COMPUTER}:${side}`;
}

export function isComputer(owner: string | undefined): boolean {
  return owner?.startsWith(`${COMPUTER}:`) ?? false;
}
