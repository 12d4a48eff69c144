/** Every key in the store. */
export const KEYS = {
  revision: (table: string): string => `revision:${table}`,
  record: (table: string): string => `table:${table}`,
  roster: (table: string): string => `roster:${table}`,
  ships: (table: string): string => `ship:${table}:`,
  ship: (table: string, ship: string): string => `ship:${table}:${ship}`,
  journal: (table: string): string => `journal:${table}:`,
  entry: (table: string, revision: number): string => `journal:${table}:${String(revision).padStart(10, '0')}`,
  steps: (table: string): string => `step:${table}:`,
  step: (table: string, revision: number): string => `step:${table}:${String(revision).padStart(10, '0')}`,
  channelList: 'channel:',
  /** A DM is listed under no server. */
  channel: (server: string | undefined, table: string): string => `channel:${server ?? ''}:${table}`,
  presence: (server: string): string => `presence:${server}`,
  serverRevision: (server: string): string => `revision:server:${server}`,
  server: (server: string): string => `server:${server}`,
  fleet: (server: string, fleet: string): string => `fleet:${server}:${fleet}`,
  campaignRevision: (table: string): string => `revision:campaign:${table}`,
  campaign: (table: string, part: string): string => `campaign:${table}:${part}`,
  dueList: 'due:',
  due: (at: number, table: string): string => `due:${String(at).padStart(14, '0')}:${table}`,
};
