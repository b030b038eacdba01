export { modeToYaml, parseModeYaml } from './mode-yaml.ts';
