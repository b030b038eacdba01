// Gives the companion your app's own controls as its screen. It needs no pixels, model or native module.
import { cascadeEngine, createCompanion, finderModel, type Screens } from '@screen-companion/core';

const screens: Screens = {
  capture: async () => [
    {
      screen: { index: 0, x: 0, y: 0, width: 800, height: 600, scale: 1 },
      treeIsComplete: true,
      tree: async () => [
        { role: 'heading', text: 'Invoice', box: { x: 20, y: 20, width: 200, height: 30 } },
        { role: 'button', text: 'Export', box: { x: 680, y: 20, width: 100, height: 30 } },
      ],
    },
  ],
};

const companion = createCompanion({ engine: cascadeEngine({ model: finderModel() }), screens });
companion.on((event) => {
  if (event.type === 'point') console.log(`Draw the pointer at ${event.target.x},${event.target.y}`);
});
companion.start({ consent: true });
console.log((await companion.ask('How do I export this?')).responseText);
await companion.close();
