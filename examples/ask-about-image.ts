// Answers a question about a screenshot on this machine, with no key and no network.
import { openCompanion } from '@screen-companion/node';

const [image = 'screenshot.png', question = 'Where is the Save button?'] = process.argv.slice(2);
const { companion, close } = await openCompanion({ image, engine: 'on-device', speech: 'none' });
companion.start({ consent: true });
const { responseText, targets } = await companion.ask(question);
console.log(responseText);
for (const { label, x, y } of targets) console.log(`${label} is at ${x},${y}`);
await close();
