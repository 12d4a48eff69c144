import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { clearServer } from '../../src/discord/cleanup.js';
import { verifyAudit } from '../../src/fairness/verify.js';
import { RevisionConflict } from '../../src/store/errors.js';
import { KEYS } from '../../src/store/keys.js';
import { playerAt } from '../../src/table/permissions.js';
import { readPresence, writePresence } from '../../src/table/presence.js';
import { sqliteSite } from '../support/backup.js';
import { limitTo } from '../support/kept.js';
import { storedRecord } from '../warpwar/support/campaign.js';

const names = async (gm) => (await gm.game()).ships.map(({ name }) => name);
const secretOf = async (gm) => (await gm.tables.read(gm.origin.table)).metadata.secret;
const CAMPAIGN = ['/campaign create deadline:24h', '/campaign start'];

/** Kestrel and Raptor are backed up, at revision 3 or more, and Merlin comes afterwards. */
async function playedOn(...lines) {
  const site = sqliteSite();
  await site.gm.run('/ship add Kestrel', '/roll 2d6', '/ship add Raptor', ...lines);
  await site.backup();
  await site.gm.run('/ship add Merlin');
  return site;
}

async function unchangedBy(site, options) {
  const before = await site.contents();
  const said = await site.restore(site.file, options);
  expect(await site.contents()).toEqual(before);
  return said;
}

test('a table that has been played since is left alone, with the way to replace it', async () => {
  expect(await unchangedBy(await playedOn())).toMatch(/Left alone.*1 table\.\n {2}table table\n.*--replace.*--only ID/);
});

test('a replaced table moves its revision on, and its log, undo and redo work', async () => {
  const { gm, restore, file } = await playedOn();
  expect(await restore(file, { replace: true })).toContain('Replaced: 1 table.');
  expect([await names(gm), (await gm.tables.read('table')).revision]).toEqual([['Kestrel', 'Raptor'], 5]);
  const log = (await gm.run('/log')).plain;
  expect(log).toMatch(/The host: Restored this table/);
  expect([log.includes('Raptor'), log.includes('Merlin')]).toEqual([true, false]);
  await gm.run('/undo', '/undo', '/redo');
  expect(await names(gm)).toEqual(['Kestrel']);
});

test('an action that read the table before a restore cannot write over it', async () => {
  const { gm, restore, file } = await playedOn();
  const table = await gm.tables.read('table');
  await restore(file, { replace: true });
  const late = gm.tables.commit(
    table,
    { line: 'Late.' },
    { player: playerAt(gm.origin.member, table), names: {}, pinged: [], action: 'test', ships: [], marks: [] },
  );
  await expect(late).rejects.toBeInstanceOf(RevisionConflict);
  expect(await names(gm)).toEqual(['Kestrel', 'Raptor']);
});

test('a secret that was revealed since is never used again, and both audits hold', async () => {
  const { gm, restore, file } = await playedOn();
  const revealed = await secretOf(gm);
  await gm.run('/fair reveal');
  expect(await restore(file, { replace: true })).toContain('Given a new dice secret: 1 table.');
  expect(await secretOf(gm)).not.toBe(revealed);
  const verdictOf = ({ files }) => verifyAudit(JSON.parse(files[0].data), undefined);
  expect(verdictOf(await gm.press(await gm.run('/fair show'), 'Last audit file'))).toMatchObject({
    problems: [],
    // Each ship rolled for its crew.
    rolls: 3,
  });
  expect(verdictOf(await gm.run('/roll d6', '/roll d6', '/fair reveal'))).toMatchObject({ problems: [], rolls: 2 });
});

test('an empty store cannot tell what was revealed, so it keeps the secrets unless asked', async () => {
  const [from, kept, renewed] = [await playedOn(), sqliteSite(), sqliteSite()];
  expect(await kept.restore(from.file)).toContain('/fair reveal');
  await renewed.restore(from.file, { newSecrets: true });
  expect(await secretOf(kept.gm)).toBe(await secretOf(from.gm));
  expect(await secretOf(renewed.gm)).not.toBe(await secretOf(from.gm));
  expect(await renewed.gm.journal()).toHaveLength(4);
});

test.each([[[]], [['/ship add Newcomer']]])('a deleted table, then %j, comes back only by name', async (lines) => {
  const site = await playedOn(...CAMPAIGN);
  await site.gm.press(await site.gm.run('/table delete'), 'Delete everything');
  await site.gm.run(...lines);
  for (const options of [{}, { replace: true }, { only: 'table' }])
    expect(await unchangedBy(site, options)).toContain('as deleted since the backup: 1 table, 1 campaign.');
  await site.restore(site.file, { replace: true, only: 'table' });
  expect(await names(site.gm)).toEqual(['Kestrel', 'Raptor']);
  expect(await storedRecord(site.gm)).toBeDefined();
});

test('--only touches no other table or server, and refuses an id that the backup lacks', async () => {
  const { gm, backup, restore, file } = await playedOn('/fleet save name:First');
  await gm.at('other').run('/ship add Wasp');
  await backup();
  await gm.at('other').run('/ship add Gnat', '/fleet save name:Second');
  await gm.run('/undo');
  await restore(file, { replace: true, only: 'table' });
  expect([await names(gm), await names(gm.at('other'))]).toEqual([
    ['Kestrel', 'Raptor', 'Merlin'],
    ['Wasp', 'Gnat'],
  ]);
  expect(await gm.adapter.keys('fleet:')).toHaveLength(2);
  await restore(file, { replace: true, only: 'server' });
  expect(await gm.adapter.keys('fleet:')).toHaveLength(1);
  await expect(restore(file, { only: 'tabel' })).rejects.toThrow('has no table or server tabel');
});

test.each([
  ['torn', (adapter) => adapter.set('table:table', '{"vers')],
  ['lost', (adapter) => adapter.delete('table:table')],
])("a table whose record is %s is put back, and its campaign's later play stays", async (_, spoil) => {
  const { gm, restore } = await playedOn(...CAMPAIGN);
  await gm.run('/order build PD5 B3');
  const campaign = await storedRecord(gm);
  await spoil(gm.adapter);
  expect(await restore()).toContain('Damaged, so put back as backed up: 1 table.');
  expect([await names(gm), await storedRecord(gm)]).toEqual([['Kestrel', 'Raptor'], campaign]);
});

test.each([KEYS.entry('table', 2), KEYS.step('table', 3), KEYS.revision('table')])(
  'a damaged %s is mended with no play lost',
  async (key) => {
    const { gm, restore } = await playedOn();
    const journal = await gm.journal();
    await gm.adapter.set(key, 'oops');
    expect(await restore()).toContain('Mended, with no play lost: 1 table.');
    expect([await names(gm), await gm.journal()]).toEqual([['Kestrel', 'Raptor', 'Merlin'], journal]);
    await gm.run('/undo', '/undo');
    expect(await names(gm)).toEqual(['Kestrel']);
  },
);

test("a newer release's record is left alone, and a damaged copy replaces nothing", async () => {
  const site = await playedOn();
  const sound = await site.adapter.get('table:table');
  await site.adapter.set('table:table', '{"version":999}');
  expect(await unchangedBy(site)).toContain('newer release');
  await site.adapter.set('table:table', 'null');
  await site.backup();
  await site.adapter.set('table:table', sound);
  expect(await unchangedBy(site, { replace: true, only: 'table' })).toContain('the copy in the backup is damaged');
  const other = sqliteSite();
  await other.restore(site.file);
  await expect(other.gm.tables.read('table')).rejects.toMatchObject({ problem: 'damaged' });
});

test('a lost campaign is restored beside a table that has been played since', async () => {
  const [from, to] = [await playedOn(...CAMPAIGN), sqliteSite()];
  await to.gm.run('/ship add Newcomer');
  expect(await to.restore(from.file)).toContain('Restored: 1 campaign.');
  expect([await names(to.gm), await storedRecord(to.gm)]).toEqual([['Newcomer'], await storedRecord(from.gm)]);
});

test('a replaced campaign has its old deadline alone, and new dice', async () => {
  const { gm, restore, file } = await playedOn(...CAMPAIGN);
  const [due, record] = [await gm.adapter.keys('due:'), await storedRecord(gm)];
  await gm.run('/campaign deadline 2h');
  await restore(file, { replace: true });
  expect([await gm.adapter.keys('due:'), await storedRecord(gm)]).toEqual([due, { ...record, attempt: 2 }]);
});

test('the host is told of a replaced campaign that had ended', async () => {
  const { gm, restore, file } = await playedOn(...CAMPAIGN);
  const asked = await gm.run('/campaign end');
  await gm.press(asked, asked.labels[0]);
  expect(await restore(file, { replace: true })).toContain('Had ended since the backup: 1 campaign.');
});

test("a server's fleets are restored where the bot has only noted its presence, which stays", async () => {
  const [from, to] = [await playedOn('/fleet save name:Picket'), sqliteSite()];
  await writePresence(from.gm.tables.store, 'server', { bot: 'old', leftAt: 1 });
  await writePresence(to.gm.tables.store, 'server', { bot: 'new' });
  await to.restore(await from.backup());
  await to.gm.at('other').run('/fleet load name:Picket');
  expect(await readPresence(to.gm.tables.store, 'server')).toEqual({ version: 3, bot: 'new' });
});

test('a table of the first format can be replaced after later play, and still undone to its start', async () => {
  const { gm, restore } = sqliteSite();
  const file = fileURLToPath(new URL('../releases/backup-1.jsonl', import.meta.url));
  const aces = gm.at('aces');
  await restore(file);
  await aces.run('/ship add Merlin');
  expect(await restore(file, { replace: true })).toContain('Replaced: 1 table.');
  while (!(await aces.say('/undo')).refused);
  expect(await names(aces)).toEqual([]);
});

async function confirm(gm, line) {
  const asked = await gm.run(line);
  const answer = await gm.press(asked, asked.labels[0]);
  expect(answer.refused).toBe(false);
}

async function resolveTurn(gm) {
  const { turn } = (await storedRecord(gm)).campaign;
  const asked = await gm.run('/campaign resolve');
  if ((await storedRecord(gm)).campaign.turn === turn) await gm.press(asked, asked.labels[0]);
  expect((await storedRecord(gm)).campaign.turn).toBe(turn + 1);
}

test("a deleted table's campaign does not come back over the next one", async () => {
  const site = await playedOn(...CAMPAIGN);
  await confirm(site.gm, '/table delete');
  await site.gm.run(...CAMPAIGN);
  expect(await unchangedBy(site, { replace: true })).toContain('as deleted since the backup: 1 table, 1 campaign.');
  await site.adapter.set('campaign:table:now', 'oops');
  expect(await unchangedBy(site)).toContain('as deleted since the backup: 1 table, 1 campaign.');
  expect(await site.restore(site.file, { replace: true, only: 'table' })).not.toContain('Had ended');
});

test('a deleted table does not come back over a later one that is damaged', async () => {
  const site = await playedOn();
  await confirm(site.gm, '/table delete');
  await site.gm.run('/ship add Newcomer');
  await site.adapter.set('table:table', '{"vers');
  expect(await unchangedBy(site)).toContain('as deleted since the backup: 1 table.');
});

test.each([{ logEntries: 4 }, { logBytes: 1500 }])(
  'a damaged table whose log has outrun the backup, at %j, is not taken for a deleted one',
  async (limits) => {
    limitTo(limits);
    const { gm, restore } = await playedOn();
    await gm.run(...Array(12).fill('/roll d6'));
    await gm.adapter.set('table:table', '{"vers');
    expect(await restore()).toContain('Damaged, so put back as backed up: 1 table.');
    await gm.run('/roll d6', '/undo');
    expect(await names(gm)).toEqual(['Kestrel']);
  },
);

test('the host is told of a replaced campaign that had ended and made way for another', async () => {
  const { gm, restore, file } = await playedOn(...CAMPAIGN);
  await confirm(gm, '/campaign end');
  await gm.run('/campaign create replace:true');
  expect(await restore(file, { replace: true })).toContain('Had ended since the backup: 1 campaign.');
});

test.each([
  ['before', 'another turn', resolveTurn],
  ['kept', 'another turn', resolveTurn],
  ['survey:1', 'a rollback', (gm) => confirm(gm, '/campaign rollback').then(() => resolveTurn(gm))],
])("a campaign's damaged %s is mended, but not with a copy from before %s", async (part, _, playOn) => {
  const site = await playedOn(...CAMPAIGN);
  const key = KEYS.campaign('table', part);
  await resolveTurn(site.gm);
  await site.backup();
  await site.gm.run('/order build PD5 B3');
  await site.adapter.set(key, 'oops');
  expect(await site.restore()).toContain('Mended, with no play lost: 1 campaign.');
  await playOn(site.gm);
  await site.adapter.set(key, 'oops');
  expect(await unchangedBy(site)).not.toContain('Mended');
});

test('a server that was cleared gets its fleets back, and its tables only by name', async () => {
  const { gm, restore } = await playedOn('/fleet save name:Picket');
  await clearServer({ tables: gm.tables, stop: new AbortController().signal }, 'server');
  expect(await restore()).toMatch(/Restored: 1 server\..*as deleted since the backup: 1 table\./s);
});
