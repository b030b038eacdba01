export { type ManualClock, manualClock, settled } from './clock.ts';
export { type RigOptions, startedRig, testRig } from './rig.ts';
export {
  scriptedMicrophone,
  scriptedSpeaker,
  scriptedTranscriber,
  scriptedVoice,
  silenceFor,
  speechFor,
} from './scripted-audio.ts';
export { type ScriptedReply, scriptedModel } from './scripted-model.ts';
export { captureOf, type Page, scriptedScreens } from './scripted-screens.ts';
