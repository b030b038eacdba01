export { type ManualClock, manualClock, settled } from './clock.ts';
export { memoryStore } from './memory-store.ts';
export { testMode } from './modes.ts';
export { type RigOptions, startedRig, testRig } from './rig.ts';
export {
  scriptedMicrophone,
  scriptedSpeaker,
  scriptedTranscriber,
  scriptedVoice,
  silenceFor,
  speechFor,
} from './scripted-audio.ts';
export { type ScriptedReply, scriptedModel, wordsOf } from './scripted-model.ts';
export { captureOf, type Page, scriptedScreens } from './scripted-screens.ts';
