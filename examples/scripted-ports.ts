// Tests against a real companion, with a scripted screen and model in place of devices and a network.
import { startedRig } from '@screen-companion/core/testing';

const { companion, events } = startedRig({
  page: { lines: ['Invoice', 'Export'] },
  replies: ['Press Export. [POINT:40,67:Export]'],
});
const { targets } = await companion.ask('How do I get a PDF?');
console.log(targets[0]?.source, targets[0]?.box);
console.log(events.map((event) => (event.type === 'state' ? `(${event.state})` : event.type)).join(' '));
await companion.close();
