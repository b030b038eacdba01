import { copyFileSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);
const folder = new URL('../assets/overlay/', import.meta.url);

mkdirSync(folder, { recursive: true });
copyFileSync(
  resolve('@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf'),
  new URL('Inter-Medium.ttf', folder),
);
copyFileSync(resolve('@expo-google-fonts/inter/LICENSE_FONT'), new URL('Inter-LICENSE.txt', folder));
