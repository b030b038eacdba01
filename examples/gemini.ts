// Talks to Gemini with only `core` and `gemini` installed: no native module and no model on this machine.
import { createCompanion } from '@screen-companion/core';
import { geminiEngine } from '@screen-companion/gemini';

const engine = geminiEngine({ apiKey: process.env.GEMINI_API_KEY ?? '', baseUrl: process.env.BASE_URL });
const companion = createCompanion({ engine });
companion.approve(companion.unapproved()); // Once the user has read each `disclosure` and agreed.
companion.start({ consent: true });
console.log((await companion.ask('What does git rebase do?')).responseText);
await companion.close();
