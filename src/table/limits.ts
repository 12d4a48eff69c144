const KIB = 1024;
const MIB = 1024 * KIB;

/** What keeps one server from filling the disk. `docs/limits.md` adds them up. */
export const STORAGE_LIMITS = {
  tables: 500,
  campaigns: 25,
  /** Of those, for one member who does not have Manage Channels. */
  memberTables: 50,
  memberCampaigns: 5,
  /** Channels that play on one table besides its own. */
  links: 50,
  logEntries: 20_000,
  logBytes: 10 * MIB,
  /** Undo steps above this size share the budget below. The depth of undo is enough to bound the rest. */
  smallStepBytes: 32 * KIB,
  largeStepsBytes: 10 * MIB,
  /** A game but for its ships, which have limits of their own. */
  pendingBytes: 256 * KIB,
  campaignBytes: 8 * MIB,
  reportTurns: 200,
  reportBytes: 32 * MIB,
  draws: 2000,
  /** How long a server's games wait for the bot to be invited back. */
  graceDays: 30,
};
