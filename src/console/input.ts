import { readFileSync, writeFileSync } from 'node:fs';
import { clearLine, cursorTo } from 'node:readline';
import { createInterface, type Interface } from 'node:readline/promises';
import type { Completions } from './complete.js';

// History is a convenience, so a file that cannot be read or written must not stop a game.

/** The latest line first, as readline keeps them. */
function loadHistory(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

function saveHistory(path: string, history: readonly string[]): void {
  try {
    writeFileSync(path, history.join('\n'), { mode: 0o600 });
  } catch {
    // The session's own history still works.
  }
}

const HISTORY_LINES = 500;

interface Keyboard {
  prompt(): string;
  complete(line: string): Promise<Completions>;
  historyFile: string;
}

/** A line of input. `echo` goes before it when it has to be printed for its answer to make sense. */
interface InputLine {
  text: string;
  echo: string | undefined;
}

function closingOnSigterm(input: Interface): Interface {
  process.once('SIGTERM', () => input.close());
  return input;
}

export async function* scriptLines(): AsyncGenerator<InputLine> {
  const input = closingOnSigterm(createInterface({ input: process.stdin, crlfDelay: Infinity }));
  try {
    for await (const text of input) yield { text, echo: '> ' };
  } finally {
    input.close();
  }
}

function openTerminal({ complete, historyFile }: Keyboard): Interface {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    history: loadHistory(historyFile),
    historySize: HISTORY_LINES,
    completer: complete,
  });
  terminal.on('history', (history) => saveHistory(historyFile, history));
  // As in a shell, Ctrl-C abandons a half-typed line.
  terminal.on('SIGINT', () => {
    if (terminal.line === '') return terminal.close();
    terminal.write(null, { ctrl: true, name: 'e' });
    terminal.write(null, { ctrl: true, name: 'u' });
  });
  return closingOnSigterm(terminal);
}

/** Pasted lines all show before the first is answered, so each is echoed again above its own answer. */
export async function* keyboardLines(keyboard: Keyboard): AsyncGenerator<InputLine> {
  const terminal = openTerminal(keyboard);
  let open = true;
  let waiting = 0;
  let pasted = false;
  terminal.on('line', () => waiting++).once('close', () => (open = false));
  const prompt = (): void => {
    terminal.setPrompt(keyboard.prompt());
    if (open && waiting === 0) terminal.prompt(true);
  };
  try {
    prompt();
    for await (const text of terminal) {
      pasted ||= waiting > 1;
      if (terminal.terminal) {
        // The unfinished last line of a paste comes back with the prompt.
        cursorTo(process.stdout, 0);
        clearLine(process.stdout, 0);
      }
      yield { text, echo: pasted ? keyboard.prompt() : undefined };
      pasted &&= waiting > 1;
      waiting--;
      prompt();
    }
    console.log();
  } finally {
    terminal.close();
  }
}
