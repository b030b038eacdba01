// Gives a model a tool of your own, in a mode that allows it. BASE_URL is any OpenAI-compatible server.
import { openAiCompatibleModel } from '@screen-companion/ai-sdk';
import { parseMode } from '@screen-companion/config';
import { cascadeEngine, createCompanion, defineTool } from '@screen-companion/core';
import * as z from 'zod';

const orderStatus = defineTool({
  name: 'order_status',
  description: 'Says where an order is.',
  parameters: z.object({ order: z.string() }),
  run: ({ order }) => ({ order, status: 'shipped' }),
});
const support = parseMode({
  name: 'support',
  activation: { voice_phrases: ['help with an order'], button_label: 'Orders', cli_alias: 'orders' },
  vision_mode: 'pull',
  system_prompt_overlay: 'Help with orders. Look an order up before you say where it is.',
  tools_allow: ['order_status'],
});

const { MODEL = 'llama3.2', BASE_URL = 'http://localhost:11434/v1', API_KEY } = process.env;
const model = openAiCompatibleModel({ model: MODEL, baseUrl: BASE_URL, apiKey: API_KEY });
const companion = createCompanion({ engine: cascadeEngine({ model }), tools: [orderStatus] });
companion.approve(companion.unapproved()); // Once the user has read each `disclosure` and agreed.
companion.start({ consent: true });
await companion.activate(support, { quiet: true });
console.log((await companion.ask('Where is order 1042?')).responseText);
await companion.close();
