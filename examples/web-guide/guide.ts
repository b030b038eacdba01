import { geminiEngine } from '@screen-companion/gemini';
import { startCompanion, tokenFrom } from '@screen-companion/web';

/** Filled in by the server. With no Gemini, the finder answers in the page. */
declare const GEMINI: { baseUrl?: string } | false;

const companion = startCompanion({
  engine: GEMINI ? geminiEngine({ ...GEMINI, apiKey: tokenFrom('/token') }) : undefined,
  microphoneWorkletUrl: '/microphone.js',
});

document.querySelector('#tour')?.addEventListener('click', () =>
  companion.guide([
    { say: 'Start by adding an endpoint.', pointAt: 'Add endpoint', doneWhen: { visible: 'New endpoint' } },
    { say: 'Check the address, then save it.', pointAt: 'Save', doneWhen: { gone: 'New endpoint' } },
    { say: 'If the secret ever leaks, replace it here.', pointAt: 'Rotate secret' },
  ]),
);

// The page's own behaviour.
document.querySelector('form')?.addEventListener('submit', () => {
  const item = document.createElement('li');
  item.textContent = document.querySelector('input')?.value ?? '';
  document.querySelector('#endpoints')?.append(item);
});
