import { cpSync, rmSync } from 'node:fs';
import { SHIPPED_MODES } from '../src/shipped-modes.ts';

rmSync(SHIPPED_MODES, { recursive: true, force: true });
cpSync(new URL('../../../configs/', import.meta.url), SHIPPED_MODES, { recursive: true });
