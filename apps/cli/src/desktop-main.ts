#!/usr/bin/env node
import { run } from './run.ts';

await run(['desktop', ...process.argv.slice(2)]);
