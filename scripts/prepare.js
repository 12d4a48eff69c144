// npm runs this to build a checkout, before packing one, and in the clone that it makes of a git URL.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { name, packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

/** Runs npm on this folder, without the flags of a global install that may have started this script. */
function npm(command) {
  const inherited = Object.entries(process.env).filter(
    ([variable]) => !/^npm_config_(global|location|include|allow_scripts|dry_run)$/i.test(variable),
  );
  // Standard output belongs to the npm that is waiting: npm pack prints its tarball's name there.
  execSync(`npm ${command}`, { env: Object.fromEntries(inherited), stdio: ['ignore', 2, 2] });
}

/**
 * `npm install --global GIT_URL` links the package's place to its temporary clone, unpacks through the link, and then
 * deletes the clone (https://github.com/npm/cli/issues/6984). This puts a folder back, on the second of npm's two
 * calls, which is the one without _PACOTE_NO_PREPARE_. It relies on `bundleDependencies` in package.json: npm unpacks
 * a package with a bundle before its dependencies, which would otherwise be unpacked while their folder is moved.
 */
function unlinkClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: firstCall } = process.env;
  if (!prefix || firstCall || !basename(process.cwd()).startsWith('git-clone')) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (!existsSync('node_modules')) npm('ci --omit=dev --ignore-scripts');
rmSync('dist', { recursive: true, force: true });
if (existsSync('node_modules/typescript')) npm('run --silent build');
else
  npm(`exec --yes --package=typescript@${packages['node_modules/typescript'].version} --call "npm run --silent build"`);
// npm does not do this itself in a global install from git.
chmodSync(packages[''].bin[name], 0o755);
unlinkClone();
