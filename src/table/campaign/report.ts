import { z } from 'zod';
import { mapDataSchema } from '../../rules/warpwar/atlas.js';
import { hexSchema } from '../../rules/warpwar/hex.js';
import { rollSchema } from '../journal.js';
import { versionSchema } from '../record.js';

/** A turn in Discord markdown. Its events are not kept, or each would become a stored format. */
const reportTextSchema = z.strictObject({
  headline: z.string(),
  sections: z.array(z.strictObject({ name: z.string(), value: z.string() })),
  battles: z.array(
    z.strictObject({ hex: hexSchema, title: z.string(), summary: z.string(), rounds: z.array(z.string()) }),
  ),
});

export type ReportText = z.infer<typeof reportTextSchema>;

/** What one player was told at the end of one turn. Turn 0 is the opening position. */
export const reportSchema = z.strictObject({
  version: versionSchema,
  dispatch: reportTextSchema,
  atlas: mapDataSchema,
});

export type StoredReport = Omit<z.infer<typeof reportSchema>, 'version'>;

/** The whole galaxy at the end of one turn, for the referee and for everyone once the campaign is over. */
export const surveySchema = z.strictObject({ version: versionSchema, atlas: mapDataSchema });

const drawSchema = rollSchema.omit({ number: true });

export type Draw = z.infer<typeof drawSchema>;

/** The referee's own dice: the galaxy's, or one turn's order of movement. */
export const drawRecordSchema = drawSchema.extend({ version: versionSchema });
