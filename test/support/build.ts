import { execSync } from 'node:child_process';

/** End-to-end tests run the compiled program, so it is built before any test starts. */
export default function build() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
