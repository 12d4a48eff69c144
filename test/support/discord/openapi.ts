import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

/** The path of Discord's OpenAPI description, from its discord-api-spec repository. Tests skip without it. */
export const OPENAPI = process.env.DISCORD_OPENAPI;

/** Gives a function that lists how a request's body differs from the description. */
export function loadOpenApi() {
  const { paths, components } = JSON.parse(readFileSync(OPENAPI, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });
  ajv.addSchema({ paths, components }, 'discord');
  return ({ method, path, body }) => {
    const template = Object.keys(paths).find((each) => path.match(`^/api/v10${each.replace(/{\w+}/g, '[^/]+')}$`));
    const steps = ['paths', template, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`discord#/${pointer}`);
    return validate(body) ? [] : [`${method} ${template}: ${ajv.errorsText(validate.errors)}`];
  };
}
