import { z } from 'zod';

/** Ids are digits, and a name cannot be a bare number, so an id can stand wherever a name can. */
export const ID_DIGITS = 12;
export const ID_PATTERN = new RegExp(`^\\d{${ID_DIGITS}}$`);
export const idSchema = z.string().regex(ID_PATTERN);
