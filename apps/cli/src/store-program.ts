import { Argument, type Command } from 'commander';
import { withJson } from './flags.ts';

/** Adds a subcommand. `list` is what its parent does when it is given none. */
function subcommand(parent: Command, usage: string, description: string): Command {
  return withJson(parent.command(usage, { isDefault: usage === 'list' })).description(description);
}

function addHistory(program: Command): void {
  const history = program.command('history').description('list, show, search or delete transcripts');
  const load = () => import('./commands/history.ts');
  subcommand(history, 'list', 'list the sessions').action(async (flags) => (await load()).list(flags));
  subcommand(history, 'show <session>', 'print one; the start of its id is enough').action(
    async (id, flags) => (await load()).show(id, flags),
  );
  subcommand(history, 'search <text...>', 'print the matching lines').action(async (words, flags) =>
    (await load()).search(words.join(' '), flags),
  );
  subcommand(history, 'delete [session...]', 'delete sessions')
    .option('--all', 'delete every session')
    .action(async (ids, flags) => (await load()).remove(ids, flags));
}

function addNotes(program: Command): void {
  const notes = program.command('notes').description('list, show, search or delete notes');
  const load = () => import('./commands/notes.ts');
  subcommand(notes, 'list', 'list the notes').action(async (flags) => (await load()).list(flags));
  subcommand(notes, 'show <note>', 'print one').action(async (name, flags) =>
    (await load()).show(name, flags),
  );
  subcommand(notes, 'search <text...>', 'print the matching notes').action(async (words, flags) =>
    (await load()).search(words.join(' '), flags),
  );
  subcommand(notes, 'delete <note...>', 'delete notes').action(async (names, flags) =>
    (await load()).remove(names, flags),
  );
}

function addSettings(program: Command): void {
  const settings = program.command('settings').description('show or change settings, or store a key');
  const load = () => import('./commands/settings.ts');
  subcommand(settings, 'list', 'print every setting').action(async (flags) => (await load()).list(flags));
  subcommand(settings, 'get <name>', 'print one').action(async (name, flags) =>
    (await load()).get(name, flags),
  );
  subcommand(settings, 'set <name> <value>', 'change one').action(async (name, value, flags) =>
    (await load()).set(name, value, flags),
  );
  subcommand(settings, 'unset <name>', 'put one back to its default').action(async (name, flags) =>
    (await load()).set(name, undefined, flags),
  );
  settings
    .command('key')
    .description("read a provider's key from standard input into the keychain")
    .addArgument(new Argument('<provider>').choices(['gemini', 'openai', 'elevenlabs']))
    .option('--delete', 'remove it instead')
    .action(async (provider, flags) => (await import('./commands/key.ts')).key(provider, flags));
}

function addConsent(program: Command): void {
  const consent = program.command('consent').description('show, give or withdraw consent for a destination');
  const load = () => import('./commands/consent.ts');
  subcommand(consent, 'list', 'list what you have agreed to').action(async (flags) =>
    (await load()).list(flags),
  );
  consent
    .command('allow <id>')
    .description('agree to one; asks in the terminal')
    .action(async (id) => (await load()).allow(id));
  consent
    .command('revoke <id>')
    .description('withdraw one')
    .action(async (id) => (await load()).revoke(id));
}

function addHandoff(program: Command): void {
  const handoff = program.command('handoff').description('list, add or remove items from connected apps');
  const load = () => import('./commands/handoff.ts');
  subcommand(handoff, 'list', 'list the queue').action(async (flags) => (await load()).list(flags));
  subcommand(handoff, 'add [provider]', 'queue an item')
    .option('--provider <name>', 'such as slack, discord or gmail')
    .option('--title <text>', 'what it is')
    .option('--snippet <text>', 'its first words')
    .option('--sender <name>', 'who it is from')
    .option('--link <url>', 'where it opens')
    .option('--event <json>', 'a whole event, as ingest_event takes it')
    .action(async (provider, flags) => (await load()).add({ provider, ...flags }));
  subcommand(handoff, 'delete [id...]', 'remove items')
    .option('--all', 'empty the queue')
    .action(async (ids, flags) => (await load()).remove(ids, flags));
}

/** The commands that read and change the workspace. */
export function addStoreCommands(program: Command): void {
  for (const add of [addHistory, addNotes, addSettings, addConsent, addHandoff]) add(program);
}
