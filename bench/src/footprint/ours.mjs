import { createCompanion } from '@screen-companion/core';
import { geminiEngine } from '@screen-companion/gemini';

const [baseUrl, apiKey] = process.argv.slice(2);
let readyMs;
const speaker = {
  async play() {
    readyMs ??= performance.now();
  },
  stop() {},
};

const companion = createCompanion({ engine: geminiEngine({ apiKey, baseUrl }), speaker });
companion.approve(companion.unapproved());
companion.start({ consent: true });
await companion.ask('Hello?');
console.log(JSON.stringify({ readyMs, rssBytes: process.memoryUsage.rss() }));
await companion.close();
